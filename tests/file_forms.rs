//! Files as people really save and type them give the clean file's answers.

use itertools::Itertools;

use crate::common::{pairs, run, FORMATS};

fn utf16(text: &str, to_bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    format!("\u{FEFF}{text}").encode_utf16().flat_map(to_bytes).collect()
}

/// The forms that every format takes.
fn forms(clean: &str) -> Vec<Vec<u8>> {
    let mixed = clean
        .lines()
        .zip(["\n", "\r\n", "\r"].iter().cycle())
        .map(|(line, end)| format!("{line}{end}"))
        .join("");
    let mut texts = vec![mixed, clean.trim_end().into()];
    texts.extend(
        ["\r\n", "\r", "\n\n", " \n", " \t \r\n  ", "\u{A0}\n"].map(|end| clean.replace('\n', end)),
    );
    texts.extend(
        ["\t", ",", ";", ", ", "   ", "\u{A0}", "\u{3000}"]
            .map(|blank| clean.replace([' ', ','], blank)),
    );
    texts.extend(
        ["\u{FEFF}", "\n \n", "Sample Input\n# a note\n", "예제 입력\n"]
            .map(|start| format!("{start}{clean}")),
    );
    let windows = clean.replace('\n', "\r\n");
    texts
        .into_iter()
        .map(Vec::from)
        .chain([utf16(&windows, u16::to_le_bytes), utf16(&windows, u16::to_be_bytes)])
        .collect()
}

#[test]
fn every_format_takes_every_form() {
    for (binary, format) in FORMATS {
        let pair = pairs(binary, format)
            .into_iter()
            .find(|pair| pair.path.ends_with("sample.in"))
            .unwrap();
        for form in forms(&pair.input) {
            let outcome = run(&format!("{binary} --format {format}"), &form);
            assert_eq!(outcome.answers(), pair.expected, "{:?}", String::from_utf8_lossy(&form));
        }
    }
}

#[test]
fn batches_take_any_line_breaks_and_any_ending() {
    for binary in ["obstacle", "wall-break", "merge-point"] {
        for pair in pairs(binary, "batch").into_iter().filter(|pair| !pair.expected.is_empty()) {
            let words = || pair.input.split_whitespace();
            let wrapped = words().chunks(7).into_iter().map(|mut line| line.join(" ")).join("\n");
            let unterminated = pair.input.trim_end().strip_suffix('0').unwrap().into();
            for form in [
                words().join(" "),
                words().join("\n"),
                wrapped,
                unterminated,
                format!("{}0\n0 0\n", pair.input),
            ] {
                assert_eq!(
                    run(binary, &form).answers(),
                    pair.expected,
                    "{:?}: {form:?}",
                    pair.path
                );
            }
        }
    }
}

#[test]
fn each_spelling_gives_its_answer() {
    for (words, input, expected) in [
        ("obstacle", "2 1 2 3 4 0", "Problem 1: 7\n"),
        ("obstacle", "3\n554\n391\n327\n0\n", "Problem 1: 20\n"),
        ("obstacle", "3\n554\n3 9 1\n327", "Problem 1: 20\n"),
        (
            "obstacle",
            "1\n554\n2\n1000000 300\n254 255\n0\n",
            "Problem 1: 554\nProblem 2: 1000509\n",
        ),
        ("obstacle", "2\n5\n17\n12\n30\n0\n", "Problem 1: 47\n"),
        ("obstacle", "2\n01 02\n03 04\n00\n", "Problem 1: 7\n"),
        ("obstacle --format uva929", "2\n1 2\n3 4\n2\n1\n5\n6\n", "7\n11\n"),
        ("obstacle --format matrix", "a,b\n12,3\n4,56\n", "71\n"),
        ("obstacle --format matrix", "123\n456\n", "12\n"),
        ("obstacle --format matrix", "1\n2\n", "3\n"),
        ("obstacle --format matrix", "\"12\",3.0\n4.000000e+00,5.6E1\n", "71\n"),
        (
            "obstacle --format leetcode2290",
            "Example 1:\n\nInput: grid = [[0,1],[1,0]]\nOutput: 1\n[[0]]",
            "1\n0\n",
        ),
        ("wall-break", "2 3 1\n0 0 0 2\n.#.\n###\n0\n", "Problem 1: 2\n"),
        ("wall-break", "2 3 1 0 0 0 2 .#. ### 0", "Problem 1: 2\n"),
        ("wall-break", "1 3 99999999999999999999999\n0 0 0 2\n# # #\n0\n", "Problem 1: 2\n"),
        ("wall-break --format boj2206", "2 2\n0 1\n1 0\n", "3\n"),
        ("wall-break --format leetcode1293", "Input: grid = [[0,0],[1,0]], k = 1", "2\n"),
        (
            "wall-break --format leetcode1293",
            "grid =\n[\n [0, 1],\n [1, 0]\n]\nk =\n0\n[[0]]\n1\n",
            "-1\n0\n",
        ),
        ("merge-point", "2 4\n1xM1\n.m.#\n0\n", "Problem 1: 5 at 0 0\n"),
    ] {
        assert_eq!(run(words, input).answers(), expected, "{words}: {input:?}");
    }
}
