//! Baekjoon's two wall-breaking problems. Both go from corner to corner, and count cells.

use crate::format::{
    Format, Wording,
    judge::{Limit::*, *},
};

/// A problem's own limits, with the allowances for slower languages.
pub const fn judge(time: u32, memory: u32) -> Judge {
    Judge {
        name: "Baekjoon",
        seconds: [Known(time), Known(time), Assumed(2 * time + 1), Known(3 * time + 2)],
        megabytes: [
            Known(memory),
            Known(memory),
            Assumed(2 * memory + 16),
            Assumed(2 * memory + 32),
        ],
        cpp_standard: 17,
        needs_main_class: true,
    }
}

pub const BOJ2206: Format = Format {
    name: "boj2206",
    title: "Baekjoon 2206",
    help: "\"R C\" and packed rows; K is 1; counts cells, not moves",
    framing: Framing::Single,
    header: &[&[Field::Rows, Field::Cols]],
    body: Body::Packed,
    wording: Wording::Cells,
    hint: Hint::InsteadOfDefault,
    bounds: Bounds::walls(1..=1000, EndRule::OpenCorners, |_, _| 1..=1),
    judge: judge(2, 192),
    short: short!("boj2206", "hadlock", "input"),
    ..super::batches::TRIPS
};

pub const BOJ14442: Format = Format {
    name: "boj14442",
    title: "Baekjoon 14442",
    help: "\"R C K\" and packed rows; counts cells, not moves",
    header: &[&[Field::Rows, Field::Cols, Field::Breaks]],
    hint: Hint::Always,
    bounds: Bounds::walls(1..=1000, EndRule::OpenCorners, |_, _| 1..=10),
    judge: judge(2, 512),
    short: short!("boj14442", "hadlock", "input"),
    ..BOJ2206
};
