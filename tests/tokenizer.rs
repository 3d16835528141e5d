//! The vector path changes how fast an input is read, and never how.

use gridwalk::tools::generate::Recipe;
use proptest::prelude::*;
use proptest::sample::{select, Index};
use proptest::test_runner::RngSeed;

use crate::common::{recipe, FORMATS};
use crate::readers::assert_readers_agree;

const SPLICES: [&str; 16] =
    ["", " ", "\n", "\r", "\r\n", ",", "0", "9", "x", "#", "X", "]", "[", "\u{A0}", "\0", "300"];

proptest! {
    #![proptest_config(ProptestConfig { cases: 1500, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn the_readers_agree_on_damaged_inputs(
        (binary, format) in select(&FORMATS),
        rows in 1..5_u64,
        cols in select(&[1, 2, 3, 15, 16, 17, 31, 32, 33, 34, 63, 64, 65]),
        (is_packed, ending) in (any::<bool>(), select(&["\n", "\r\n", "\r", " \n", " \r\n", "  \r\n", " "])),
        edits in proptest::collection::vec((any::<Index>(), 0..2_usize, select(&SPLICES)), 0..3),
        blank in select(&[" ", " ", "\t", ", ", "   "]),
        seed: u64,
    ) {
        let recipe = recipe(binary, format).sized(if (binary, format) == FORMATS[0] { cols } else { rows }, cols);
        let rules = if is_packed { recipe.rules.clone().packed() } else { recipe.rules.clone() };
        let text = String::from_utf8(Recipe { rules, seed, ..recipe }.text()).unwrap();
        let mut bytes = text.replace(' ', blank).replace(',', if blank == ", " { blank } else { "," }).replace('\n', ending).into_bytes();
        for (place, removed, splice) in edits {
            let at = place.index(bytes.len());
            bytes.splice(at..at + removed, splice.bytes());
        }
        assert_readers_agree(&bytes);
    }
}

#[test]
fn rows_may_be_longer_than_the_buffer() {
    for (binary, format) in [
        ("obstacle", "uva929"),
        ("obstacle", "matrix"),
        ("wall-break", "boj2206"),
        ("merge-point", "leetcode317"),
    ] {
        assert_readers_agree(&recipe(binary, format).sized(3, 70_000).text());
    }
}
