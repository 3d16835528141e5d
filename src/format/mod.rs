//! How judges spell their inputs and word their answers.
//!
//! A [`Format`] only reads a case and words an answer. Only this module knows about `Problem k:`,
//! `-1`, and cells versus moves.

pub(crate) mod answers;
pub mod baekjoon;
pub mod cases;
pub mod leetcode;
pub mod matrix;
pub mod merge_point;
pub mod obstacle;
pub mod uva;
pub mod wall_break;
pub mod wording;

use std::io::{self, Read, Write};

use crate::problem::Problem;
use crate::scan::fault::Fault;
use crate::scan::{Scanned, Scanner};
use answers::Answers;
use cases::{Cases, Rest};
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

/// Why a batch stopped early.
#[derive(Debug)]
pub enum Error {
    /// The input has a mistake.
    Input(Box<Fault>),
    /// The input could not be read.
    Read(io::Error),
    /// The answers could not be written.
    Write(io::Error),
}

impl std::fmt::Display for Error {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        match self {
            Self::Input(fault) => fault.fmt(f),
            Self::Read(error) => write!(f, "cannot read the input: {error}"),
            Self::Write(error) => write!(f, "cannot write the answers: {error}"),
        }
    }
}

impl std::error::Error for Error {}

impl<P: Problem> Format<P> {
    /// Solves every case of `input` on this thread, and writes the answers to `output`.
    ///
    /// # Errors
    ///
    /// At the first mistake in the input, after writing the answers to the good cases before it.
    ///
    /// ```
    /// use gridwalk::format::{cases::Rest, obstacle::BATCH};
    ///
    /// let mut output = Vec::new();
    /// BATCH.solve_all(&mut &b"2\n1 2\n3 4\n0\n"[..], &mut output, Rest::Checked)?;
    /// assert_eq!(output, b"Problem 1: 7\n");
    /// # Ok::<(), gridwalk::format::Error>(())
    /// ```
    pub fn solve_all(
        &self,
        input: &mut dyn Read,
        output: &mut dyn Write,
        rest: Rest,
    ) -> Result<(), Error> {
        let mut cases = Cases::new(self, input, rest);
        let (mut case, mut solver) = (P::default(), P::Solver::default());
        let mut answers = Answers::new(output);
        let outcome = loop {
            match cases.read(&mut case) {
                Ok(Some(number)) => {
                    self.wording.write(number, case.answer(&mut solver), &mut answers.text)
                }
                Ok(None) => break answers.confirm().map_err(Error::Write),
                Err(error) => break Err(error),
            }
            if !cases.in_doubt() {
                answers.confirm().map_err(Error::Write)?;
            }
        };
        answers.flush().map_err(Error::Write).and(outcome)
    }
}
