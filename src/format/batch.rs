//! The batch loop.

use std::io::{BufWriter, Read, Write};

pub use super::cases::Error;
use super::cases::{Cases, Checkpoint, Rest};
use super::wording::Wording;
use super::Format;
use crate::problem::{Answer, Problem};
use crate::route::Route;

impl<P: Problem> Cases<'_, P> {
    /// Reads each case into `case` for `solve`, which may keep it. With an `end`, stops before the
    /// first case that starts at or past that byte, and returns where that is.
    pub(crate) fn for_each(
        &mut self,
        case: &mut P,
        end: Option<u64>,
        mut solve: impl FnMut(u64, &mut P) -> Result<(), Error>,
    ) -> Result<Option<Checkpoint>, Error> {
        while let Some(number) = self.read(case)? {
            solve(number, case)?;
            if end.is_some_and(|end| self.checkpoint().offset >= end) {
                return Ok(Some(self.checkpoint()));
            }
        }
        Ok(None)
    }
}

/// Solves one case after another, and words the answers.
#[derive(Default)]
pub(crate) struct Answerer<P: Problem> {
    pub router: P::Router,
    /// The routes of the last case, if they were needed.
    pub routes: Vec<Route>,
}

impl<P: Problem> Answerer<P> {
    /// Appends a case's answer, all but its prefix.
    #[inline]
    pub fn answer(
        &mut self,
        case: &P,
        wording: Wording,
        wants_routes: bool,
        text: &mut Vec<u8>,
    ) -> Option<Answer> {
        let answer = if wants_routes || wording == Wording::Moves {
            self.routes.clear();
            case.answer_with_routes(&mut self.router, &mut self.routes)
        } else {
            case.answer(P::solver(&mut self.router))
        };
        wording.write_answer(answer, &self.routes, text);
        answer
    }
}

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
        let mut output = BufWriter::new(output);
        let mut answerer = Answerer::default();
        let mut text = Vec::new();
        let outcome =
            Cases::new(self, input, rest).for_each(&mut P::default(), None, |number, case| {
                text.clear();
                self.wording.write_prefix(number, &mut text);
                answerer.answer(case, self.wording, false, &mut text);
                output.write_all(&text).map_err(Error::Write)
            });
        output.flush().map_err(Error::Write).and(outcome).map(|_| ())
    }
}
