//! A bare grid is answered only if it has one reading.

use itertools::Itertools;
use proptest::prelude::*;
use proptest::sample::select;

use crate::common::{format, generated, run, seeded, solved};

fn solve(name: &str, text: &str) -> Option<Vec<u8>> {
    solved(format(name), text.as_bytes()).ok()
}

/// What an export puts above the cells and to the left of them.
#[derive(Clone, Copy, Debug)]
enum Export {
    Plain,
    Titled,
    Names,
    Numbers,
    NamesAndIndex,
    NumbersAndIndex,
    QuotedNamesAndRowNames,
    NamedIndexFromOne,
    NamesOneShort,
}

impl Export {
    const ALL: [Self; 9] = [
        Self::Plain,
        Self::Titled,
        Self::Names,
        Self::Numbers,
        Self::NamesAndIndex,
        Self::NumbersAndIndex,
        Self::QuotedNamesAndRowNames,
        Self::NamedIndexFromOne,
        Self::NamesOneShort,
    ];

    fn write(self, cells: &[Vec<u32>], separator: &str) -> String {
        let names = (0..cells[0].len()).map(|col| format!("c{col}")).join(separator);
        let numbers = (0..cells[0].len()).join(separator);
        let top = match self {
            Self::Plain => String::new(),
            Self::Titled => "Sample Input 1".into(),
            Self::Names | Self::NamesOneShort => names,
            Self::Numbers => numbers,
            Self::NamesAndIndex => format!("{separator}{names}"),
            Self::NumbersAndIndex => format!("{separator}{numbers}"),
            Self::QuotedNamesAndRowNames => format!("\"\"{separator}{names}"),
            Self::NamedIndexFromOne => format!("id{separator}{names}"),
        };
        let left = |row: usize| match self {
            Self::Plain | Self::Titled | Self::Names | Self::Numbers => None,
            Self::NamesAndIndex | Self::NumbersAndIndex => Some(row.to_string()),
            Self::QuotedNamesAndRowNames => Some(format!("\"row, {row}\"")),
            Self::NamedIndexFromOne | Self::NamesOneShort => Some((row + 1).to_string()),
        };
        let rows = cells.iter().enumerate().map(|(row, cells)| {
            left(row).into_iter().chain(cells.iter().map(u32::to_string)).join(separator)
        });
        format!("{top}\n{}\n", rows.format("\n"))
    }

    fn labels(self) -> &'static str {
        match self {
            Self::Plain | Self::Titled => "none",
            Self::Names | Self::Numbers => "top",
            _ => "both",
        }
    }
}

/// Grids of three columns or more. Above two, `0,1` is a row to any reader.
fn grids() -> impl Strategy<Value = (&'static str, Vec<Vec<u32>>)> {
    let kinds =
        [("matrix", 3_u32), ("matrix", 400), ("wall-break-matrix", 1), ("merge-point-matrix", 1)];
    (select(kinds.to_vec()), 2..6_usize, 3..7_usize).prop_flat_map(|((name, most), rows, cols)| {
        (Just(name), proptest::collection::vec(vec![0..=most; cols], rows))
    })
}

fn separators() -> impl Strategy<Value = &'static str> {
    select(&[",", ", ", ";", " ; ", "\t", " ", "   ", "\u{A0}", ",\t"])
}

fn clean_answer(name: &str, cells: &[Vec<u32>]) -> Vec<u8> {
    solve(name, &format!("{cells:?}")).unwrap()
}

proptest! {
    #![proptest_config(seeded(20_000))]

    #[test]
    fn an_export_gives_the_clean_answer_or_none(
        (name, cells) in grids(), separator in separators(), export in select(&Export::ALL),
    ) {
        let text = export.write(&cells, separator);
        let counts = |row: usize, from: usize| cells[row].iter().copied().eq((from as u32..).take(cells[0].len()));
        // Numbers above a row that counts on from them are a row to any reader too.
        prop_assume!(!(matches!(export, Export::Numbers) && counts(0, cells[0].len())));
        let has_corner = separator.contains([',', ';', '\t']);
        let is_plain = match export {
            Export::Plain | Export::Titled => !counts(0, 0),
            Export::NamesAndIndex | Export::QuotedNamesAndRowNames => has_corner,
            Export::NumbersAndIndex => true,
            _ => false,
        };
        match solve(name, &text) {
            Some(answer) => prop_assert_eq!(answer, clean_answer(name, &cells), "{}", text),
            None => prop_assert!(!is_plain, "{}", text),
        }
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn labels_settle_every_doubt(
        (name, cells) in grids(), separator in separators(), export in select(&Export::ALL),
    ) {
        prop_assume!(separator.contains([',', ';', '\t']) || !matches!(export, Export::QuotedNamesAndRowNames));
        let words = format!("{} --labels {}", crate::common::words(format(name)), export.labels());
        let answer = run(&words, export.write(&cells, separator)).answers();
        prop_assert_eq!(answer.into_bytes(), clean_answer(name, &cells));
    }
}

#[test]
fn what_is_generated_is_never_refused() {
    for (size, seed) in itertools::iproduct!(["2-3x1-3", "3x2"], 0..1500) {
        let text = generated(&format!(
            "obstacle --format matrix --size {size} --max-cost 2 --seed {seed}"
        ));
        assert!(solved(format("matrix"), &text).is_ok(), "{text:?}");
    }
}

#[test]
fn each_doubt_is_named() {
    for (words, input, cause) in [
        ("obstacle", "1 000\t2 000\n3 000\t4 000\n", "separator"),
        ("obstacle", "1,2\n3 4\n", "line 2, column 3 (problem 1): this grid has two kinds"),
        ("obstacle", "[[1,5 3,0],[1,0 2,5]]", "separator"),
        ("obstacle", "10,20\n34\n", "expected 2 cells in this row, found 1"),
        ("obstacle", "5\t\t2\n3\t4\t\n", "missing"),
        ("obstacle", "5\t2\n\t\n3\t4\n", "missing"),
        ("obstacle", ",0,1\n0,5,6\n7,8,9\n", "stop counting"),
        ("obstacle", "2 3\n5 6\n7 8\n9 9\n", "size"),
        ("obstacle", "first 1\n5 6 7\n", "this title may be another"),
        ("obstacle --labels top", "[[1,2]]", "no labels"),
        ("wall-break", "0,1,2\n0,0,0\n0,1,0\n", "--labels"),
        ("wall-break", "WWW\n010\n", "line 1"),
        ("wall-break", "grid = [[0,1],[1,0]], k = 0", "--breaks"),
        ("wall-break", "0 1\n1 0\nK: 0\n", "--breaks"),
    ] {
        let outcome = run(&format!("{words} --format matrix"), input);
        outcome.assert_fails_with(cause);
        assert_eq!(outcome.stdout, "", "{input:?}");
    }
}

#[test]
fn what_has_one_reading_is_answered() {
    for (words, input, expected) in [
        ("obstacle", "\t5 6\n\t7 8\n", "19\n"),
        ("obstacle", "\t5\t6\t\n\t7\t8\n", "19\n"),
        ("obstacle", "5 6\n\n7 8\n\n1 1\n", "14\n"),
        ("obstacle", "Example 2\n1 5\n2 8\n3 1\n", "7\n"),
        ("obstacle", ",a,b\nNew York,5,6\nRome,7,8\n", "19\n"),
        ("obstacle", "   0  1\n0  5  6\n1  7  8\n", "19\n"),
        ("obstacle --labels left", "a 5 6\nb 7 8\n", "19\n"),
        (
            "obstacle",
            "{ // costs\n /* top */ {1, 1}, // cheap\n /*\n {9, 9},\n */\n {1, 1}}",
            "3\n",
        ),
        ("obstacle", "# g = [\n#  [1, 1],\n#  # [9, 9],\n#  [1, 1]]", "3\n"),
        ("wall-break", "[[0, 0],\n # [1, 1],\n [0, 0]]", "2\n"),
        ("wall-break", "0000000010\n0000000000\n", "10\n"),
        ("wall-break", "Input: S#E\n", "2\n"),
        ("merge-point", "type octile\nheight 2\nwidth 3\nmap\n1@T\n..1\n", "3 at 0 0\n"),
    ] {
        assert_eq!(
            run(&format!("{words} --format matrix"), input).answers(),
            expected,
            "{input:?}"
        );
    }
    let wide = [vec![3; 9000], vec![4; 9000]];
    for export in [Export::NumbersAndIndex, Export::NamesAndIndex, Export::Names] {
        assert_eq!(solve("matrix", &export.write(&wide, ",")), Some(b"27004\n".into()));
    }
}

#[test]
fn a_second_sample_is_not_joined_to_the_first() {
    let outcome = run("obstacle --format matrix", "Input\n5 6\nOutput\n11\nInput\n7 8\n");
    outcome.assert_fails_with("nothing after the last case");
    assert_eq!(outcome.stdout, "11\n");
}
