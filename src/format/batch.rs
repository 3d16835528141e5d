//! Solving a whole input on one thread.

use std::io::{self, Read, Write};

use super::answers::Answers;
use super::cases::{Cases, Rest};
use super::Format;
use crate::problem::Problem;
use crate::scan::fault::Fault;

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
    /// # Ok::<(), gridwalk::format::batch::Error>(())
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
