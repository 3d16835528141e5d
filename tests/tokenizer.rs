//! The vector paths change how fast an input is read, and never how.

use gridwalk::Cpu;
use gridwalk::format::cases::{Cases, Rest};
use gridwalk::format::{Case, Format, obstacle::BATCH};
use itertools::{Itertools, iproduct};
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::common::{formats, generated, seeded, words};
use crate::readers::assert_readers_agree;

const SPLICES: [&str; 20] = [
    "",
    " ",
    "\n",
    "\r",
    "\r\n",
    ",",
    ";",
    "0",
    "9",
    "x",
    "#",
    "X",
    "S",
    "]",
    "[",
    "\u{A0}",
    "\0",
    "300",
    ".",
    "0000000000",
];

fn endings() -> impl Strategy<Value = &'static str> {
    select(&["\n", "\n", "\r\n", "\r", " \n", ",\n", " \r\n", "  \r\n", " "])
}

fn blanks() -> impl Strategy<Value = &'static str> {
    select(&[" ", " ", "\t", ",", ";", ", ", " ,", "   ", ",,"])
}

fn edits() -> impl Strategy<Value = Vec<(Index, usize, &'static str)>> {
    proptest::collection::vec((any::<Index>(), 0..2_usize, select(&SPLICES)), 0..3)
}

/// Generates an input, spells it another way, damages it, and reads it in every way.
fn check(words: &str, blank: &str, ending: &str, edits: Vec<(Index, usize, &str)>) {
    let text = String::from_utf8(generated(words)).unwrap();
    let mut bytes = text.replace([' ', ','], blank).replace('\n', ending).into_bytes();
    for (place, removed, splice) in edits {
        let at = place.index(bytes.len());
        bytes.splice(at..at + removed, splice.bytes());
    }
    assert_readers_agree(&bytes);
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn the_readers_agree_on_one_character_cells(
        (format, is_square) in select(formats().map(|format| (words(format), format.bounds.is_square)).collect_vec()),
        rows in 1..5,
        cols in select(&[1, 2, 3, 15, 16, 17, 31, 32, 33, 34, 63, 64, 65]),
        packed in select(&["", "--packed"]),
        (blank, ending, edits, seed) in (blanks(), endings(), edits(), any::<u64>()),
    ) {
        let rows = if is_square { cols.min(17) } else { rows };
        let cols = if is_square { rows } else { cols };
        let costs = if format.contains("euler") { "--max-cost 9" } else { "" };
        check(&format!("{format} --size {rows}x{cols} --seed {seed} {packed} {costs}"), blank, ending, edits);
    }

    #[test]
    fn the_readers_agree_on_costs_of_several_digits(
        format in select(&["uva929", "matrix"]),
        size in select(&["1-3x2-40", "2x500-540", "5x2"]),
        max_cost in select(&[12, 255, 300, 99_999, 99_999_999, 200_000_000, 1_000_000_000]),
        (blank, ending, edits, seed) in (blanks(), endings(), edits(), any::<u64>()),
    ) {
        check(&format!("obstacle --format {format} --size {size} --max-cost {max_cost} --seed {seed}"), blank, ending, edits);
    }

    #[test]
    fn the_readers_agree_on_blocked_cells(
        cells in proptest::collection::vec(select(&["X", "x", "inf", "Inf", "0", "8", "254", "255", "70000"]), 150),
        odd in select(&["7", "7", "7", "XX", "X1", "1X", "nf", "iinf", "1inf", "infinity", "@", "0X7"]),
        (blank, ending, place) in (blanks(), endings(), any::<Index>()),
    ) {
        let mut cells = cells;
        *place.get_mut(&mut cells) = odd;
        assert_readers_agree(cells.chunks(50).map(|row| row.join(blank) + ending).join("").as_bytes());
    }
}

/// One number decides how many digits of its neighbours are looked at, and may lie across two blocks.
#[test]
fn one_long_cost_is_read_whole_wherever_it_lies() {
    for (digits, before) in iproduct!(4..=11, 0..140) {
        let blanks = " ".repeat(1 + before % 3);
        let long = &"100000000001"[..digits];
        let row = format!("{}77{blanks}{long}{}\n", "77 ".repeat(before / 3), " 77".repeat(30));
        assert_readers_agree(row.repeat(3).as_bytes());
    }
}

#[test]
fn rows_may_be_longer_than_the_buffer() {
    for words in [
        "obstacle --format uva929",
        "obstacle --format uva929 --max-cost 1000000000",
        "obstacle --format matrix",
        "wall-break --format boj2206",
        "merge-point --format leetcode317",
    ] {
        assert_readers_agree(&generated(&format!("{words} --size 3x70000")));
    }
}

#[test]
fn the_readers_agree_on_a_long_row_below_a_trailing_comma() {
    assert_readers_agree(b"2\n1,2,\n3,4,5,\n0\n");
    assert_readers_agree(b"1 2\n1\n4,\n4,5,\n");
}

/// Without this, the readers might agree only because the general one does all the work.
#[test]
fn the_vector_paths_take_nearly_all_of_a_regular_grid() {
    let cpus = [Some(Cpu::Best), Some(Cpu::Narrow), Some(Cpu::Portable), None];
    let kinds =
        [("batch", 9), ("batch", 9999), ("matrix", 9), ("matrix", 9999), ("leetcode2290", 1)];
    for ((name, max_cost), blank, cpu) in iproduct!(kinds, [" ", ",", ", ", "\t", ";"], cpus) {
        let text = generated(&format!("obstacle --format {name} --size 40 --max-cost {max_cost}"));
        let text = String::from_utf8(text).unwrap().replace([' ', ','], blank);
        let text = text.replace(&format!("]{blank}["), "],[");
        let mut input = text.as_bytes();
        let format = Format::find("obstacle", name).unwrap();
        let mut cases = Cases::new(format, &mut input, Rest::Checked);
        cases.scanner.use_cpu(cpu);
        cases.read(&mut Case::default()).unwrap();
        let taken = cases.scanner.vector_cells;
        assert!(
            if cpu.is_some() { taken >= 38 * 40 } else { taken == 0 },
            "{name} {blank:?}: {taken}"
        );
    }
}

/// Two characters may share a slot, and then one is left to the general reader. No common one may be.
#[test]
fn the_vector_paths_take_every_common_spelling_of_a_cell() {
    for (program, row) in [
        ("obstacle", "8,X,X,1\n"),
        ("obstacle", "300 inf x 1\n"),
        ("obstacle", "5 x 2 6\n"),
        ("wall-break", "0,1,1,0\n"),
        ("wall-break", ".#@T\n"),
        ("merge-point", "0,1,X,x\n"),
        ("merge-point", ".#@T\n"),
        ("merge-point", "0 M 1 0\n"),
    ] {
        let text = row.repeat(40);
        let mut input = text.as_bytes();
        let mut cases =
            Cases::new(Format::find(program, "matrix").unwrap(), &mut input, Rest::Checked);
        cases.read(&mut Case::default()).unwrap();
        assert!(cases.scanner.vector_cells >= 38 * 4, "{row}");
    }
}

#[test]
fn no_case_follows_the_last() {
    let mut input = &b"1 5 0 1 7 0"[..];
    let mut cases = Cases::new(&BATCH, &mut input, Rest::Ignored);
    let outcomes = [(); 3].map(|()| cases.read(&mut Case::default()).unwrap());
    assert_eq!(outcomes, [true, false, false]);
}
