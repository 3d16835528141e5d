//! Reading an input case by case.

use std::io::Read;

use super::batch::Error;
use super::{Format, Framing};
use crate::scan::{Scanned, Scanner};
use crate::vector::Cpu;

/// What becomes of the input after the last case and its terminator.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rest {
    /// It is read, and may hold nothing but zeros.
    Checked,
    /// It is not read, as suits a judge or a terminal.
    Ignored,
}

/// The cases of one input.
pub struct Cases<'a, P> {
    format: &'a Format<P>,
    scanner: Scanner<'a>,
    rest: Rest,
    /// Cases read so far.
    count: u64,
    /// Cases in all, where the format tells.
    total: u64,
}

impl<'a, P> Cases<'a, P> {
    /// Starts on `input`, which is read as it is needed.
    pub fn new(format: &'a Format<P>, input: &'a mut dyn Read, rest: Rest) -> Self {
        Self { format, scanner: Scanner::new(input), rest, count: 0, total: 1 }
    }

    /// Sets the instructions for regular rows, or turns that path off. The cases stay the same.
    pub fn with_cpu(mut self, cpu: Option<Cpu>) -> Self {
        self.scanner.cpu = cpu;
        self
    }

    /// Whether a line has failed to match its row. The case just read, and every later one, then
    /// stands only if [`Cases::read`] comes to the end without an error.
    pub fn in_doubt(&self) -> bool {
        self.scanner.doubt.is_some()
    }

    /// Reads the next case into `case`, and returns its number, or `None` after the last.
    ///
    /// # Errors
    ///
    /// If the input has a mistake or cannot be read. `case` is then unfit to solve.
    #[inline]
    pub fn read(&mut self, case: &mut P) -> Result<Option<u64>, Error> {
        let outcome = self.read_case(case).map_err(|fault| self.scanner.blame(fault));
        self.scanner
            .buffer
            .failure
            .take()
            .map_or(outcome.map_err(Error::Input), |error| Err(Error::Read(error)))
    }

    #[inline]
    fn read_case(&mut self, case: &mut P) -> Scanned<Option<u64>> {
        self.scanner.problem = self.count + 1;
        self.skip_preamble()?;
        let is_over = match self.format.framing {
            Framing::Counted | Framing::Single => self.count == self.total,
            Framing::Terminated => self.scanner.at_terminator(),
            Framing::Open => self.scanner.find_word().is_none(),
        };
        if is_over {
            self.check_rest()?;
            return Ok(None);
        }
        self.scanner.find_word();
        (self.format.read)(&mut self.scanner, case)?;
        self.count += 1;
        Ok(Some(self.count))
    }

    /// Skips titles, and takes the number of cases where the input starts with one.
    #[inline]
    fn skip_preamble(&mut self) -> Scanned<()> {
        if self.count == 0 || self.format.framing == Framing::Open {
            self.scanner.skip_titles(self.format.data);
        }
        if self.count == 0 && self.scanner.find_word().is_none() {
            return Err(self.scanner.expected("a case"));
        }
        if self.count == 0 && self.format.framing == Framing::Counted {
            self.total = self.scanner.number("the number of cases", 0..=u64::MAX)?;
            self.scanner.end_header();
        }
        Ok(())
    }

    /// Checks that the input adds up. After a doubt, it must have exactly one terminator.
    fn check_rest(&mut self) -> Scanned<()> {
        let is_terminated = self.format.framing == Framing::Terminated;
        if is_terminated && !self.take_terminator() && self.in_doubt() {
            return Err(self.scanner.expected("the terminating 0"));
        }
        if self.rest == Rest::Ignored && (!self.in_doubt() || self.scanner.at_line_end()) {
            return Ok(());
        }
        while self.scanner.find_word().is_some() {
            if self.in_doubt() || !self.take_terminator() {
                let last = if is_terminated { "the terminating 0" } else { "the last case" };
                return Err(self.scanner.expected(format!("nothing after {last}")));
            }
        }
        Ok(())
    }

    fn take_terminator(&mut self) -> bool {
        let is_there = self.format.framing == Framing::Terminated && self.scanner.at_terminator();
        let len = if is_there { self.scanner.word(16).len() } else { 0 };
        self.scanner.take(len);
        len > 0
    }
}
