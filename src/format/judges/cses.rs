//! The CSES Problem Set.

use crate::format::{Format, Wording, judge::*};
use crate::scan::alphabet::Alphabet;

/// "Labyrinth". No wall is broken, and the answer is a shortest route.
pub const CSES1193: Format = Format {
    name: "cses1193",
    title: "CSES 1193",
    help: "\"R C\" and packed rows of . and #, from A to B; K is 0; prints the route",
    alphabet: &Alphabet::new("a cell (. or #, A or B)", &[b"0.", b"1#", b"A", b"B"]),
    symbols: b".#",
    marks: Some(*b"AB"),
    wording: Wording::Moves,
    hint: Hint::Always,
    bounds: Bounds::walls(1..=1000, EndRule::Open, |_, _| 0..=0),
    judge: Judge { name: "CSES", seconds: for_all(1), megabytes: for_all(512), ..Judge::NONE },
    short: short!("cses1193", "breadth_first", "input"),
    ..super::baekjoon::BOJ2206
};
