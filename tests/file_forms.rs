//! Files as people really save and type them give the clean file's answers.

use itertools::Itertools;

use crate::common::{PROGRAMS, format, formats, pairs, run, sample, utf16, words};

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
    texts.extend([
        format!("```text\n{clean}```\n"),
        format!("Input:\n{clean}\nOUTPUT:\n1 2 3\n"),
        format!("Sample Input 1\n{clean}Sample Output 1\nProblem 1: 0\n"),
    ]);
    let windows = clean.replace('\n', "\r\n");
    texts
        .into_iter()
        .map(Vec::from)
        .chain([utf16(&windows, u16::to_le_bytes), utf16(&windows, u16::to_be_bytes)])
        .collect()
}

#[test]
fn every_format_takes_every_form() {
    for format in formats() {
        let pair = sample(format);
        for form in forms(&pair.input) {
            let outcome = run(&words(format), &form);
            assert_eq!(
                outcome.stdout,
                pair.expected,
                "{:?}: {outcome:?}",
                String::from_utf8_lossy(&form)
            );
            outcome.answers();
        }
    }
}

#[test]
fn batches_take_each_layout_and_any_ending() {
    for program in PROGRAMS {
        for pair in pairs(format(program)).into_iter().filter(|pair| !pair.expected.is_empty()) {
            let words = || pair.input.split_whitespace();
            let unterminated = pair.input.trim_end().strip_suffix('0').unwrap().into();
            let padded = pair.input.replace(' ', ",,").replace('\n', ",,,\n");
            for form in [
                words().join(" "),
                words().join("\n"),
                unterminated,
                padded,
                format!("{}0\n0 0\n", pair.input),
            ] {
                assert_eq!(
                    run(program, &form).answers(),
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
        ("obstacle --format matrix", "12,\n34,\n", "46\n"),
        ("obstacle --format matrix", "\"12\",3.0\n4.000000e+00,5.6E1\n", "71\n"),
        (
            "obstacle --format leetcode2290",
            "Example 1:\n\nInput: grid = [[0,1],[1,0]]\nOutput: 1\n\nExample 2:\nInput: grid = [[0]]",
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
        ("obstacle", "2\n1 2 3 4\n2 1 2 3 4 1 5", "Problem 1: 7\nProblem 2: 7\nProblem 3: 5\n"),
        ("obstacle", "2\n1000000000 999999999\n0999999998 7\n", "Problem 1: 2000000005\n"),
        ("obstacle --format matrix", ",,\n,1,5,\n,3,4,\n,,\n", "8\n"),
        ("obstacle --format matrix", "int grid[2][2] = {{1, 2}, {3, 4}};", "7\n"),
        ("obstacle --format matrix", "array([[ 1, 20],\n       [ 3,  4]])", "8\n"),
        ("obstacle --format matrix", "[[1. 2.]\n [3. 4.]]", "7\n"),
        ("obstacle --format matrix", "x,2,3\n4,5,6\n", "-1\n"),
        ("obstacle --format matrix", "x,y\n4,x\n2,3\n", "9\n"),
        ("obstacle --format matrix", "1X8\n8x1\n811\n", "19\n"),
        ("obstacle --format matrix", "inf\n1\n2\n", "-1\n"),
        ("obstacle --format matrix --from 2,0", "1\ninf\n2\n", "2\n"),
        ("obstacle --format matrix", "array([[  1.,  inf],\n       [300.,   4.]])", "305\n"),
        ("obstacle --format matrix", "[[1, \"X\"], [2, Infinity], [3, 4]]", "10\n"),
        ("obstacle --format matrix", "\"\",\"V1\",\"V2\"\n\"1\",1,Inf\n\"2\",255,3\n", "259\n"),
        ("obstacle --format matrix --from 1,0 --to 0,3", "X X X 1\n5 6 7 8\n", "27\n"),
        ("obstacle --format matrix --from 1,0 --to 0,2", "inf\tinf\tinf\n5\t6\t7\n", "-1\n"),
        ("obstacle --format matrix", "Map 3\n1 2 3\n4 5 6\n", "12\n"),
        ("obstacle --format matrix", "# 2 3\n1 2 3\n4 5 6\n", "12\n"),
        (
            "obstacle --format matrix",
            "// costs\nint[][] GRID =\n{\n  {1, 2},\n  {3, 4},\n};\n",
            "7\n",
        ),
        ("wall-break --format matrix --breaks 0", "0.0 1.0 0.0\n0.0 0.0e+00 0.0\n", "3\n"),
        ("wall-break --format matrix", "# a maze\n#S#\n#.E\n", "2\n"),
        ("wall-break --format matrix", "# # S\nE . .\n", "3\n"),
        ("wall-break --format matrix --from 0,2 --to 0,0 --breaks 0", "0 1 0\n0 0 0\n", "4\n"),
        ("wall-break --format matrix --breaks 2", "[['S','#'],\n['#','#'],\n['#','E']]", "3\n"),
        ("wall-break --format matrix --to 0,0", ".#S\n", "2\n"),
        (
            "wall-break --format leetcode1293",
            "/*\n * Input: grid = [[0,1],\n *   [1,0]], k = 1\n * Output: 2\n */",
            "2\n",
        ),
        ("wall-break --format leetcode1293", "# Testcase Example:  '[[0,1],[1,0]]\\n1'\n", "2\n"),
        (
            "wall-break --format leetcode1293",
            "// @lcpr case=start\n// [[0,1],[1,0]]\\n1\\n\n// @lcpr case=end\n",
            "2\n",
        ),
        (
            "wall-break --format leetcode1293",
            "input:\n[[0]]\n1\noutput:\n0\n\ninput:\n[[0,0]]\n1\noutput:\n1\n",
            "0\n1\n",
        ),
        (
            "wall-break --format leetcode1293",
            "**Input:** `grid = [[0,1],[1,0]]`, `k = 1`\n**Output:** 2",
            "2\n",
        ),
        ("merge-point --format matrix", "X1x\n1.#\n", "2 at 0 1\n"),
        ("merge-point", "2 4\n1xM1\n.m.#\n0\n", "Problem 1: 5 at 0 0\n"),
    ] {
        assert_eq!(run(words, input).answers(), expected, "{words}: {input:?}");
    }
}
