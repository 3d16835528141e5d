//! UVa Online Judge.

use crate::format::{Format, Wording, judge::*};

/// "Number Maze".
pub const UVA929: Format = Format {
    name: "uva929",
    title: "UVa 929",
    help: "the number of cases; for each, its rows, its columns and its costs",
    framing: Framing::Counted,
    header: &[&[Field::Rows], &[Field::Cols]],
    wording: Wording::Bare,
    bounds: Bounds::new(1..=999, 0..=9),
    judge: Judge { name: "UVa", seconds: [Limit::Assumed(3); 4], cpp_standard: 11, ..Judge::NONE },
    short: short!("uva929", "dijkstra", "buckets", "border", "input"),
    ..super::obstacle::BATCH
};
