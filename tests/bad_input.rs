//! A bad input keeps the earlier answers, gets one message, and never becomes an answer.

use itertools::{Itertools, iproduct};
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::common::{
    Outcome, PROGRAMS, format, formats, generated, run, sample, seeded, solved, words,
};

#[track_caller]
fn assert_refused(words: &str, input: impl AsRef<[u8]>, stdout: &str, message: &str) {
    let stderr = format!("{}: {message}\n", words.split(' ').next().unwrap());
    assert_eq!(run(words, input), Outcome { status: Some(1), stdout: stdout.into(), stderr });
}

#[test]
fn each_fault_has_its_place_and_its_cause() {
    let cost = "expected a cost from 0 to 1000000000, found";
    for (case, message) in [
        ("2\n1 x\n3 4\n0\n", format!("line 4, column 3 (problem 2): {cost} \"x\"")),
        ("2\r\n1 2\r\n3 -4\r\n0\r\n", format!("line 5, column 3 (problem 2): {cost} \"-4\"")),
        (
            "2\n1\u{3000}1000000001\n",
            format!("line 4, column 3 (problem 2): {cost} \"1000000001\""),
        ),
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
            "line 4, column 6 (problem 2): expected 2 cells in this row, found 3".into(),
        ),
        (
            "2\n1 2\n3 4 7\n0\n",
            "line 5, column 5 (problem 2): expected the end of the row after 2 cells, found \"7\""
                .into(),
        ),
        (
            "9\n12345678\n123456789\n",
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
            "1;12.000\n",
            "1, column 3",
            "a cost from 0 to 1000000000, found \"12.000\"".into(),
        ),
        (
            "obstacle --format matrix",
            "1;2.5\n",
            "1, column 3",
            "a cost from 0 to 1000000000, found \"2.5\"".into(),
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
    for format in formats() {
        let message = "line 1, column 1 (problem 1): expected a case, found the end of the input";
        assert_refused(&words(format), "", "", message);
    }
}

/// With no terminator, or with two, a lost or a spare 0 would let the cells add up.
#[test]
fn a_short_or_long_row_never_yields_an_answer() {
    for (program, header) in PROGRAMS.into_iter().zip(["3", "3 3 1\n0 0 2 2", "3 3"]) {
        let good = format!("{header}\n1 0 1\n0 0 0\n0 1 0\n");
        let first_answer = run(program, &good).answers();
        for (row, slipped, after) in
            iproduct!(0..3, ["0 0", "0 0 0 0"], ["", "0\n", "0\n0\n", &good])
        {
            let rows = (0..3).map(|index| if index == row { slipped } else { "0 1 0" }).join("\n");
            let outcome = run(program, format!("{good}{header}\n{rows}\n{after}"));
            let line = good.lines().count() + header.lines().count() + row + 1;
            outcome.assert_fails_with(&format!("line {line}, "));
            assert_eq!(outcome.stdout, first_answer, "{rows}\n{after}");
        }
    }
    let message = "line 4, column 4 (problem 1): expected 3 cells in this row, found 2";
    assert_refused("obstacle", "3\n1 1 1\n1 9 1\n1 1\n2\n1 1\n1 1\n0\n", "", message);
}

proptest! {
    #![proptest_config(seeded(3000))]

    /// Rows have three cells or more: a shorter one that loses or gains a cell may be a good line of
    /// a file with one cell to a line, or with all of them on one.
    #[test]
    fn no_cell_added_to_a_row_or_dropped_from_it_is_accepted(
        name in select(&["obstacle", "uva929", "wall-break", "merge-point", "boj14442", "matrix"]),
        is_packed: bool,
        (seed, row, col, is_added) in (any::<u64>(), any::<Index>(), any::<Index>(), any::<bool>()),
    ) {
        let format = format(name);
        let cases = if ["boj14442", "matrix"].contains(&name) { 1 } else { 3 };
        let packed = if is_packed { "--packed" } else { "" };
        let text = generated(&format!("{} --size 3-6 --cases {cases} --seed {seed} {packed}", words(format)));
        let text = String::from_utf8(text).unwrap().replace(',', " ");
        let mut lines = text.lines().map(String::from).collect_vec();
        let first = format.instances(text.as_bytes()).unwrap().remove(0);
        let header = format.header.len();
        let line = &mut lines[usize::from(name == "uva929") + header + row.index(first.cells.rows())];
        let gap = if line.contains(' ') { " " } else { "" };
        let mut cells = line.replace(' ', "").chars().collect_vec();
        match is_added {
            true => cells.insert(col.index(cells.len() + 1), '0'),
            false => drop(cells.remove(col.index(cells.len()))),
        }
        *line = cells.iter().join(gap);
        let outcome = solved(format, lines.join("\n").as_bytes());
        prop_assert!(outcome.is_err_and(|error| error.to_string().contains("(problem 1)")));
    }
}

#[test]
fn an_empty_field_is_a_missing_cell_in_every_format() {
    for (words, input, place) in [
        ("obstacle --format matrix", "1,,3\n4,5,\n,8,9\n", "1, column 3"),
        ("obstacle --format matrix", "1;2;3\n4;;6\n", "2, column 3"),
        ("obstacle --format matrix", "1,2,3\n4,5,\n", "2, column 5"),
        ("obstacle --format matrix", "1,2,\n4,5,6\n", "1, column 5"),
        ("obstacle --format matrix", ",1,2\n3,4,\n", "1, column 1"),
        ("obstacle --format matrix", "10, ,30\n40, 50,\n", "1, column 5"),
        ("obstacle --format matrix", "1,2\n,\n3,4\n", "2, column 1"),
        ("obstacle --format matrix", "[[1,,3],[4,,6]]", "1, column 5"),
        ("obstacle", "2\n1,,3\n4,5,\n0\n", "2, column 3"),
        ("obstacle", "3\n1,,3\n4,5,6\n7,8,9\n0\n", "2, column 3"),
        ("obstacle", "2,1,,3,4,0", "1, column 5"),
        ("wall-break", "2 2 1\n0 0 1 1\n0,0\n,0,0\n0\n", "4, column 1"),
        ("merge-point --format matrix", "1,,1\n0,X,\n", "1, column 3"),
        ("merge-point --format leetcode296", "[[1,0],[,1,0]]", "1, column 9"),
    ] {
        let message = format!("line {place} (problem 1): a cell is missing: this field is empty");
        assert_refused(words, input, "", &message);
    }
}

#[test]
fn what_is_ambiguous_or_unmarked_is_refused() {
    for (words, input, cause) in [
        ("obstacle", "3\n1 2\n3 4\n5 6\n7 8\n9 0\n", "expected 3 cells in this row, found 2"),
        ("obstacle --format matrix", "y,2,3\n4,5,6\n7,8,9\n", "found \"y\""),
        ("obstacle --format matrix", "1,-inf\n4,5\n", "found \"-inf\""),
        ("obstacle --format matrix", "10,20\n4X,5\n", "found \"4X\""),
        (
            "obstacle --format matrix --from 0,2",
            "1,3\n3,4\n",
            "--from 0,2 is outside the 2 x 2 grid",
        ),
        ("obstacle --format matrix", "NA,2\n4,5\n", "neither a row nor a header"),
        ("obstacle --format matrix", "3\n123\n456\n789\n", "size"),
        ("wall-break --format matrix", "2 3\n0 0 0\n0 0 0\n", "size"),
        ("wall-break --format matrix", "#.o#\n....\n", "line 1"),
        ("wall-break --format matrix", "S..\n...\n", "no cell marked E"),
        ("wall-break --format matrix", "S.E\n..S\n", "more than one S"),
        ("wall-break --format matrix --to 2,0", "00\n00\n", "--to 2,0 is outside the 2 x 2 grid"),
        ("wall-break --format cses1193", "1 2\nA.\n", "no cell marked B"),
        ("wall-break --format abc007c", "2 2\n0 1\n2 2\n..\n..\n", "a start row from 1 to 2"),
        (
            "wall-break --format leetcode1293",
            "grid = [[0,1]], health = 3",
            "the number of walls to break",
        ),
        ("wall-break --format leetcode1293", "[[0,1]]\n1.5", "the end of the line"),
        ("obstacle", "1\n0.99999999999999999999\n", "expected a cost"),
        ("obstacle", "1\n1e-400\n", "expected a cost"),
        ("obstacle --format aoc2021-15", "10\n11\n", "a risk from 1 to 9"),
    ] {
        let outcome = run(words, input);
        outcome.assert_fails_with(cause);
        assert_eq!(outcome.stdout, "", "{input:?}");
    }
}

#[test]
fn another_format_is_named() {
    let names = "uva929 matrix leetcode2290 boj2206 boj14442 leetcode1293 cses1193 arc005c abc007c leetcode296 leetcode317";
    for format in names.split(' ').map(format) {
        run(format.problem.name(), sample(format).input)
            .assert_fails_with(&format!("try --format {}\n", format.name));
    }
    for program in PROGRAMS {
        run(&format!("{program} --format matrix"), sample(format(program)).input)
            .assert_fails_with("try --format batch\n");
    }
}

#[test]
fn no_format_is_named_that_would_answer_another_question() {
    for (words, input) in [
        ("wall-break --format leetcode1293", "[[0,1],[1,0]]\n"),
        ("obstacle --format leetcode2290", "[[0,1],[1,0]]\n1\n"),
        ("obstacle", "[[0,1],[1,0]]\n1\n"),
        ("obstacle", "3 3\n011\n111\n110\n"),
        ("obstacle --format uva929", "3 3\n011\n111\n110\n"),
        ("wall-break --format boj14442", "2 3\n011\n110\n"),
        ("merge-point --format leetcode296", "[[1,2],[0,1]]\n"),
    ] {
        let outcome = run(words, input);
        assert!(outcome.status == Some(1) && !outcome.stderr.contains("--format"), "{outcome:?}");
    }
}
