//! How judges spell their inputs and word their answers.
//!
//! A [`Format`] only reads a case and words an answer. Only this module knows about `Problem k:`,
//! `-1`, and cells versus moves. Each judge has one file, which holds all that is known about it.

pub mod advent;
pub(crate) mod alphabets;
pub mod atcoder;
pub mod baekjoon;
pub(crate) mod bare;
pub mod batch;
pub mod cases;
pub mod cses;
mod digits;
pub mod hackerrank;
#[doc(hidden)]
pub mod judge;
pub mod leetcode;
mod marks;
pub mod matrix;
pub mod merge_point;
pub mod obstacle;
pub mod uva;
pub mod wall_break;
pub mod wording;

use crate::merge_point::Floor;
use crate::obstacle::Course;
use crate::scan::{Scanned, Scanner};
use crate::wall_break::Trip;
use judge::Judge;
use matrix::TripOptions;
use wording::Wording;

/// Every format of `obstacle`, the default first.
pub const OBSTACLE: &[Format<Course>] = &[
    obstacle::BATCH,
    uva::UVA929,
    hackerrank::EULER083,
    leetcode::LEETCODE2290,
    leetcode::LEETCODE3286,
    matrix::MATRIX,
    advent::AOC2021_15,
];

/// Every format of `wall-break`, the default first.
pub const WALL_BREAK: &[Format<Trip>] = &[
    wall_break::BATCH,
    baekjoon::BOJ2206,
    baekjoon::BOJ14442,
    leetcode::LEETCODE1293,
    cses::CSES1193,
    atcoder::ARC005C,
    atcoder::ABC007C,
    matrix::WALL_MATRIX,
];

/// Every format of `merge-point`, the default first.
pub const MERGE_POINT: &[Format<Floor>] =
    &[merge_point::BATCH, leetcode::LEETCODE296, leetcode::LEETCODE317, matrix::FLOOR_MATRIX];

/// How an input tells where its cases end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Framing {
    /// A `0` follows the last case.
    Terminated,
    /// The number of cases comes first.
    Counted,
    /// There is one case.
    Single,
    /// Cases follow one another until the input ends.
    Open,
}

/// A way to spell the cases and answers of problem `P`.
pub struct Format<P> {
    /// Its name after `--format`.
    pub name: &'static str,
    /// Where its cases end.
    pub framing: Framing,
    /// What its answers look like.
    pub wording: Wording,
    read: fn(&mut Scanner, &mut P, &TripOptions) -> Scanned<()>,
    /// Makes a second case out of each one that is read, unless that would be too large.
    sequel: Option<fn(&P) -> Option<P>>,
    #[doc(hidden)]
    pub judge: Judge,
}
