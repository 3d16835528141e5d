//! The default formats of `wall-break` and `merge-point`. No judge sets them.

use super::obstacle::BATCH;
use crate::format::Format;
use crate::format::alphabets::{TILES, WALLS};
use crate::format::judge::{Field::*, *};

pub const TRIPS: Format = Format {
    title: "a batch of trips",
    problem: Problem::WallBreak,
    header: &[&[Rows, Cols, Breaks], &[Start(0), End(0)]],
    alphabet: &WALLS,
    // Large enough for a distance to outgrow 12 bits.
    bounds: Bounds::walls(1..=100, EndRule::Anywhere, |rows, cols| 0..=rows * cols),
    judge: Judge::NONE,
    short: short!("wall-break", "hadlock", "input"),
    ..BATCH
};

pub const FLOORS: Format = Format {
    title: "a batch of floors",
    problem: Problem::MergePoint,
    header: &[&[Rows, Cols]],
    alphabet: &TILES,
    symbols: b"01X",
    // Those of LeetCode 317.
    bounds: Bounds::new(1..=50, 0..=2),
    judge: Judge::NONE,
    short: short!("merge-point", "meeting", "border", "input"),
    ..BATCH
};
