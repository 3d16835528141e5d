//! Reading an input case by case, and deciding whether it adds up.

use std::io::Read;

use super::{Error, Format, Framing};
use crate::scan::{self, Fault, Scanner};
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
        let outcome = self.read_case(case);
        match self.scanner.take_failure() {
            Some(error) => Err(Error::Read(error)),
            None => outcome.map_err(|fault| Error::Input(self.blame(fault))),
        }
    }

    #[inline]
    fn read_case(&mut self, case: &mut P) -> scan::Result<Option<u64>> {
        self.scanner.problem = self.count + 1;
        if self.count == 0 {
            self.begin()?;
        }
        let is_over = match self.format.framing {
            Framing::Terminated => self.take_terminator()?,
            Framing::Counted | Framing::Single => self.count == self.total,
            Framing::Open => {
                self.scanner.skip_titles(self.format.is_data);
                self.scanner.find_word().is_none()
            }
        };
        if is_over {
            return self.end().map(|()| None);
        }
        self.scanner.find_word();
        (self.format.read)(&mut self.scanner, case)?;
        self.count += 1;
        Ok(Some(self.count))
    }

    fn begin(&mut self) -> scan::Result<()> {
        self.scanner.skip_titles(self.format.is_data);
        if self.scanner.find_word().is_none() {
            return Err(self.scanner.expected("a case"));
        }
        if self.format.framing == Framing::Counted {
            self.total = self.scanner.number("the number of cases", 0..=u64::MAX)?;
            self.scanner.end_header();
        }
        Ok(())
    }

    /// Whether the cases end here. Only an input that is free of doubt may omit its terminator.
    #[inline]
    fn take_terminator(&mut self) -> scan::Result<bool> {
        match self.scanner.find_word() {
            None if self.in_doubt() => Err(self.scanner.expected("the terminating 0")),
            None => Ok(true),
            Some(b'0') => Ok(self.take_zero()),
            Some(_) => Ok(false),
        }
    }

    fn take_zero(&mut self) -> bool {
        let word = self.scanner.word(16);
        let zeros = word.iter().take_while(|&&byte| byte == b'0').count();
        let is_zero = zeros == word.len();
        if is_zero {
            self.scanner.take(zeros);
        }
        is_zero
    }

    fn end(&mut self) -> scan::Result<()> {
        let terminated = self.format.framing == Framing::Terminated;
        if self.rest == Rest::Ignored && (!self.in_doubt() || self.scanner.at_line_end()) {
            return Ok(());
        }
        while self.scanner.find_word().is_some() {
            if self.in_doubt() || !terminated || !self.take_zero() {
                let last = if terminated { "the terminating 0" } else { "the last case" };
                return Err(self.scanner.expected(format!("nothing after {last}")));
            }
        }
        Ok(())
    }

    /// After a doubt, a fault is most likely its consequence, unless both are on one line.
    #[cold]
    fn blame(&self, fault: Box<Fault>) -> Box<Fault> {
        let doubt = self.scanner.doubt.clone();
        doubt.filter(|doubt| doubt.position.line != fault.position.line).unwrap_or(fault)
    }
}
