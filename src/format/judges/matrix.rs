//! A bare grid, as people have it in a spreadsheet, a puzzle file or their own source code.

use crate::format::{
    Format, Wording,
    alphabets::{COSTS, TILES},
    judge::*,
};
use crate::scan::alphabet::Alphabet;

pub const COURSE: Format = Format {
    name: "matrix",
    title: "a bare grid",
    help: "one grid with no size line: a row to a line, or a nested list",
    framing: Framing::Single,
    header: &[],
    body: Body::Commas,
    alphabet: &COSTS.with_blocked(),
    wording: Wording::Unnumbered,
    hint: Hint::InsteadOfDefault,
    // No judge sets these. The side is that of Project Euler 83.
    bounds: Bounds::new(2..=80, 0..=9),
    judge: Judge::NONE,
    short: None,
    ..super::obstacle::BATCH
};

/// Here and on a floor, `@` and `T` are the walls and the trees of Moving AI's maps.
pub const TRIP: Format = Format {
    problem: Problem::WallBreak,
    alphabet: &Alphabet::new(TRIP_CELL, &[b"0.", b"1#@T", b"S", b"E"]),
    marks: Some(*b"SE"),
    bounds: Bounds::walls(2..=80, EndRule::Corners, |_, _| 1..=1),
    ..COURSE
};

const TRIP_CELL: &str = "a cell (0 or . for open, 1 or # for a wall, S or E)";

pub const FLOOR: Format = Format {
    problem: Problem::MergePoint,
    alphabet: &Alphabet::new(TILES.name, &[b"0.Mm", b"1", b"Xx#@T"]),
    symbols: b"01X",
    bounds: Bounds::new(2..=50, 0..=2),
    ..COURSE
};
