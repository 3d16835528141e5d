//! A bad input keeps the earlier answers, gets one message, and never becomes an answer.

use itertools::Itertools;

use crate::common::{pairs, run, Outcome, FORMATS};

#[track_caller]
fn assert_refused(words: &str, input: impl AsRef<[u8]>, stdout: &str, message: &str) {
    let stderr = format!("{}: {message}\n", words.split(' ').next().unwrap());
    assert_eq!(run(words, input), Outcome { status: Some(1), stdout: stdout.into(), stderr });
}

#[test]
fn each_fault_has_its_place_and_its_cause() {
    let cost = "expected a cost from 0 to 1000000, found";
    for (case, message) in [
        ("2\n1 x\n3 4\n0\n", format!("line 4, column 3 (problem 2): {cost} \"x\"")),
        ("2\r\n1 2\r\n3 -4\r\n0\r\n", format!("line 5, column 3 (problem 2): {cost} \"-4\"")),
        ("2\n1\u{3000}1000001\n", format!("line 4, column 3 (problem 2): {cost} \"1000001\"")),
        (
            "1\n99999999999999999999999\n",
            format!("line 4, column 1 (problem 2): {cost} \"99999999999999999999\"..."),
        ),
        ("1\n\u{1B}[2J\n", format!("line 4, column 1 (problem 2): {cost} \"\\u{{1b}}\"")),
        ("2 1 2.5 3 4 0\n", format!("line 3, column 5 (problem 2): {cost} \"2.5\"")),
        (
            "3\n123\n4x6\n",
            "line 5, column 2 (problem 2): expected a cost from 0 to 9, found \"x6\"".into(),
        ),
        (
            "2\n1 2\n",
            "line 5, column 1 (problem 2): expected row 2 of 2, found the end of the input".into(),
        ),
        (
            "2\n1\n3 4\n0\n",
            "line 4, column 2 (problem 2): expected 2 cells in this row, found 1".into(),
        ),
        (
            "2\n1 2 7\n3 4\n0\n",
            "line 4, column 5 (problem 2): expected the end of the row after 2 cells, found \"7\""
                .into(),
        ),
        (
            "9\n12345678\n",
            "line 4, column 9 (problem 2): expected 9 cells in this row, found 8".into(),
        ),
        (
            "9000\n",
            "line 4, column 1 (problem 2): expected row 1 of 9000, found the end of the input"
                .into(),
        ),
        (
            "10001\n",
            "line 3, column 1 (problem 2): 10001 x 10001 is over the limit of 100000000 cells"
                .into(),
        ),
        (
            "-3\n",
            "line 3, column 1 (problem 2): expected a grid size from 1 to 100000000, found \"-3\""
                .into(),
        ),
        (
            "0\n1\n5\n",
            "line 4, column 1 (problem 2): expected nothing after the terminating 0, found \"1\""
                .into(),
        ),
    ] {
        assert_refused("obstacle", format!("1\n7\n{case}"), "Problem 1: 7\n", &message);
    }
}

#[test]
fn the_other_problems_and_formats_name_their_faults() {
    let wall = "a cell (0 or . for open, 1 or # for a wall)";
    for (words, input, place, message) in [
        (
            "wall-break",
            "2 3 1\n0 0 2 0\n",
            "2, column 5",
            "an end row from 0 to 1, found \"2\"".into(),
        ),
        (
            "wall-break",
            "2 3 1\n0 3 0 0\n",
            "2, column 3",
            "a start column from 0 to 2, found \"3\"".into(),
        ),
        (
            "wall-break",
            "2 3 -1\n",
            "1, column 5",
            "the number of walls to break, found \"-1\"".into(),
        ),
        ("wall-break", "1 3 1\n0 0 0 0\n0 2 0\n0\n", "3, column 3", format!("{wall}, found \"2\"")),
        (
            "wall-break --format boj2206",
            "2 3\n000\n00\n",
            "3, column 3",
            "3 cells in this row, found 2".into(),
        ),
        (
            "wall-break --format boj2206",
            "1 3\n0001\n",
            "2, column 4",
            "the end of the row after 3 cells, found \"1\"".into(),
        ),
        (
            "merge-point",
            "2 0\n",
            "1, column 3",
            "a number of columns from 1 to 100000000, found \"0\"".into(),
        ),
        (
            "obstacle --format matrix",
            "1,2,3\n4,,6\n",
            "2, column 5",
            "3 cells in this row, found 2".into(),
        ),
        (
            "obstacle --format matrix",
            "a1,b\n4,6\n",
            "1, column 1",
            "a cost from 0 to 1000000, found \"a1\"".into(),
        ),
        (
            "obstacle --format matrix",
            "1;12.000\n",
            "1, column 3",
            "a cost from 0 to 1000000, found \"12.000\"".into(),
        ),
        (
            "obstacle --format matrix",
            "1;2.5\n",
            "1, column 3",
            "a cost from 0 to 1000000, found \"2.5\"".into(),
        ),
        (
            "merge-point --format leetcode317",
            "[[1,0],[0]]",
            "1, column 10",
            "2 cells in this row, found 1".into(),
        ),
        (
            "merge-point --format leetcode317",
            "[[1,3]]",
            "1, column 5",
            "0, 1 or 2, found \"3\"".into(),
        ),
        (
            "merge-point --format leetcode296",
            "[[1,0]",
            "1, column 7",
            "\"]\", found the end of the input".into(),
        ),
    ] {
        assert_refused(words, input, "", &format!("line {place} (problem 1): expected {message}"));
    }
}

#[test]
fn an_empty_input_is_refused() {
    for (binary, format) in FORMATS {
        let message = "line 1, column 1 (problem 1): expected a case, found the end of the input";
        assert_refused(&format!("{binary} --format {format}"), "", "", message);
    }
}

/// With no terminator, or with two, a lost or a spare 0 would let the cells add up.
#[test]
fn a_short_or_long_row_never_yields_an_answer() {
    for (binary, header) in
        [("obstacle", "3"), ("wall-break", "3 3 1\n0 0 2 2"), ("merge-point", "3 3")]
    {
        let good = format!("{header}\n1 0 1\n0 0 0\n0 1 0\n");
        let first_answer = run(binary, &good).answers();
        for (row, slipped, after) in
            itertools::iproduct!(0..3, ["0 0", "0 0 0 0"], ["", "0\n", "0\n0\n", &good])
        {
            // A last row with the terminator on its line is no slip.
            if (row, slipped, after) == (2, "0 0 0 0", "") {
                continue;
            }
            let rows = (0..3).map(|index| if index == row { slipped } else { "0 1 0" }).join("\n");
            let outcome = run(binary, format!("{good}{header}\n{rows}\n{after}"));
            let line = good.lines().count() + header.lines().count() + row + 1;
            assert_eq!(
                (outcome.status, &outcome.stdout),
                (Some(1), &first_answer),
                "{rows}\n{after}"
            );
            assert!(outcome.stderr.contains(&format!("line {line}, ")), "{}", outcome.stderr);
        }
    }
}

#[test]
fn free_line_breaks_must_add_up_exactly() {
    for input in ["2 1 2 3 4", "2 1 2 3 4 0 0", "2 1 2 3 4 1 5 2 0"] {
        let outcome = run("obstacle", input);
        assert_eq!((outcome.status, &*outcome.stdout), (Some(1), ""), "{input}");
    }
}

#[test]
fn another_format_is_named() {
    let sample = |(binary, format)| {
        pairs(binary, format).into_iter().find(|pair| pair.path.ends_with("sample.in")).unwrap()
    };
    for (binary, format) in FORMATS {
        let used = if format == "batch" {
            FORMATS.iter().rfind(|known| known.0 == binary).unwrap().1
        } else {
            "batch"
        };
        let outcome = run(&format!("{binary} --format {used}"), sample((binary, format)).input);
        assert!(
            outcome.stderr.ends_with(&format!("try --format {format}\n")),
            "{}",
            outcome.stderr
        );
    }
    let outcome = run("obstacle", sample(("wall-break", "leetcode1293")).input);
    assert!(
        outcome.stderr.ends_with("try wall-break --format leetcode1293\n"),
        "{}",
        outcome.stderr
    );
}
