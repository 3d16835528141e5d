//! HackerRank's Project Euler contest. It has Rust 1.59 and takes 50 KB, so there is no tuned file.

use crate::format::{
    Format, Wording,
    judge::{Limit::*, *},
};
use crate::grid::MAX_COST;

/// "Path sum: four ways".
pub const EULER083: Format = Format {
    name: "euler083",
    title: "HackerRank's Project Euler 83",
    help: "N, then N rows of N costs",
    framing: Framing::Single,
    wording: Wording::Bare,
    // `batch` reads all that it does.
    hint: Hint::Never,
    bounds: Bounds { is_square: true, ..Bounds::new(1..=700, 1..=MAX_COST) },
    judge: Judge {
        name: "HackerRank",
        seconds: [Known(2), Known(5), Known(4), Known(10)],
        megabytes: [Known(512), Known(512), Known(2048), Known(512)],
        ..Judge::NONE
    },
    short: short!("euler083", "dijkstra", "heap", "border", "input"),
    ..super::obstacle::BATCH
};
