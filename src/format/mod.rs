//! How judges spell their inputs and word their answers.
//!
//! A [`Format`] only reads a case and words an answer. Only this module knows about `Problem k:`,
//! `-1`, and cells versus moves.

pub(crate) mod answers;
pub mod baekjoon;
pub mod batch;
pub mod cases;
pub mod leetcode;
pub mod matrix;
pub mod merge_point;
pub mod obstacle;
pub mod uva;
pub mod wall_break;
pub mod wording;

use crate::scan::{Scanned, Scanner};
use wording::Wording;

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
    /// A line that holds one of these bytes is no title.
    data: &'static [u8],
    read: fn(&mut Scanner, &mut P) -> Scanned<()>,
}
