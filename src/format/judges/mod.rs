//! One file for each judge, with all that is known about it.

/// A short submission: the judge's own `main`, then the pieces of `reference` that it needs.
macro_rules! short {
    ($main:literal $(, $piece:literal)*) => {
        Some(concat!(
            include_str!(concat!("../../../submit/short/", $main, ".rs")),
            $("\n", include_str!(concat!("../../reference/pieces/", $piece, ".rs")),)*
        ))
    };
}

pub mod advent;
mod atcoder;
mod baekjoon;
mod batches;
mod cses;
mod hackerrank;
mod leetcode;
mod matrix;
pub mod obstacle;
mod uva;

pub const ALL: &[super::Format] = &[
    obstacle::BATCH,
    uva::UVA929,
    hackerrank::EULER083,
    leetcode::LEETCODE2290,
    leetcode::LEETCODE3286,
    matrix::COURSE,
    advent::AOC2021_15,
    batches::TRIPS,
    baekjoon::BOJ2206,
    baekjoon::BOJ14442,
    leetcode::LEETCODE1293,
    cses::CSES1193,
    atcoder::ARC005C,
    atcoder::ABC007C,
    matrix::TRIP,
    batches::FLOORS,
    leetcode::LEETCODE296,
    leetcode::LEETCODE317,
    matrix::FLOOR,
];
