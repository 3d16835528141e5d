//! The batch loop.

use std::io::{BufWriter, Read, Write};

pub use super::cases::Error;
use super::cases::{Cases, Rest};
use super::{AnySolver, Case, Format};
use crate::Cpu;

impl Format {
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
        let mut solver = AnySolver::new(self, Cpu::Best);
        let mut text = Vec::new();
        let outcome =
            Cases::new(self, input, rest).for_each(&mut Case::default(), |number, case| {
                text.clear();
                self.wording.write_prefix(number, &mut text);
                self.wording.write_answer(solver.answer(self, case), &solver.routes, &mut text);
                output.write_all(&text).map_err(Error::Write)
            });
        output.flush().map_err(Error::Write).and(outcome)
    }
}
