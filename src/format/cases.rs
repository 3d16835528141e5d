//! Reading an input case by case.

use std::io::{self, Read};

use super::judge::{Body, Framing, Rule};
use super::judges::advent;
use super::{Case, Format, MatrixOptions};
use crate::scan::fault::{Fault, Position};
use crate::scan::list::is_remark;
use crate::scan::prose::is_title;
use crate::scan::{Scanned, Scanner};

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

/// What becomes of the input after the last case and its terminator.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rest {
    /// It is read, and may hold nothing but zeros and the expected output.
    Checked,
    /// It is not read, as suits a judge or a terminal.
    Ignored,
}

/// A place between two cases, from which reading can go on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Checkpoint {
    /// The bytes and the cases before it.
    pub offset: u64,
    pub cases: u64,
    pub position: Position,
}

impl Checkpoint {
    pub const START: Self = Self { offset: 0, cases: 0, position: Position { line: 1, column: 1 } };
}

/// The cases of one input.
#[doc(hidden)]
pub struct Cases<'a> {
    format: &'a Format,
    pub scanner: Scanner<'a>,
    pub options: MatrixOptions,
    rest: Rest,
    /// Bytes of the input before the source's first.
    offset: u64,
    /// Cases read so far.
    count: u64,
    /// Cases in all, where the format tells.
    total: u64,
    /// The case that was made out of the last one.
    part_two: Option<Case>,
    /// Whether the last case, or a mistake, has been met.
    is_done: bool,
}

impl<'a> Cases<'a> {
    /// Starts on `input`, which is read as it is needed.
    pub fn new(format: &'a Format, input: &'a mut dyn Read, rest: Rest) -> Self {
        Self::resume(format, input, rest, Checkpoint::START)
    }

    /// Goes on with an input whose cases are terminated. `input` is what follows the checkpoint.
    pub(crate) fn resume(
        format: &'a Format,
        input: &'a mut dyn Read,
        rest: Rest,
        at: Checkpoint,
    ) -> Self {
        Self {
            format,
            scanner: Scanner::new(input, at.position),
            options: MatrixOptions::default(),
            rest,
            offset: at.offset,
            count: at.cases,
            total: 1,
            part_two: None,
            is_done: false,
        }
    }

    /// Where the next word is.
    #[cfg(feature = "cli")]
    #[inline]
    pub(crate) fn checkpoint(&mut self) -> Checkpoint {
        self.scanner.find_word();
        let offset = self.offset + self.scanner.buffer.offset();
        Checkpoint { offset, cases: self.count, position: self.scanner.position() }
    }

    /// Reads each case into `case`, and passes it with its number to `take`, which may keep it.
    pub fn for_each(
        mut self,
        case: &mut Case,
        mut take: impl FnMut(u64, &mut Case) -> Result<(), Error>,
    ) -> Result<(), Error> {
        while self.read(case)? {
            take(self.count, case)?;
        }
        Ok(())
    }

    /// Reads the next case into `case`, and tells whether there was one. None follows an error.
    pub fn read(&mut self, case: &mut Case) -> Result<bool, Error> {
        let outcome = if self.is_done { Ok(false) } else { self.read_case(case) };
        self.is_done = !matches!(outcome, Ok(true));
        match self.scanner.buffer.failure.take() {
            Some(error) => Err(Error::Read(error)),
            None => outcome.map_err(Error::Input),
        }
    }

    fn read_case(&mut self, case: &mut Case) -> Scanned<bool> {
        self.scanner.problem = self.count + 1;
        if let Some(part_two) = self.part_two.take() {
            *case = part_two;
        } else if self.is_over()? {
            return self.check_rest().map(|()| false);
        } else {
            let top = self.scanner.position();
            self.format.read_case(&mut self.scanner, case, self.options)?;
            if self.format.rule == Some(Rule::Chiton) {
                let size = self.scanner.within_limit(top, advent::tiled_size(case))?;
                self.part_two = Some(advent::tiled(case, size));
            }
        }
        self.count += 1;
        Ok(true)
    }

    /// Moves to the next case, unless the last has been read.
    fn is_over(&mut self) -> Scanned<bool> {
        if self.count == 0 && self.offset == 0 {
            self.skip_preamble()?;
        }
        let scanner = &mut self.scanner;
        Ok(match self.format.framing {
            Framing::Counted | Framing::Single if self.count >= self.total => true,
            Framing::Counted | Framing::Single => {
                scanner.find_word();
                false
            }
            Framing::Terminated => scanner.skip_prose(|_| false).is_none() || scanner.take_zero(),
            Framing::Open => scanner.skip_prose(is_remark).is_none(),
        })
    }

    /// Skips titles, and takes the number of cases where the input starts with one.
    fn skip_preamble(&mut self) -> Scanned<()> {
        let first = self.scanner.skip_prose(match (self.format.body, self.format.header) {
            (Body::List, _) => is_remark,
            // Only its own reader can tell a bare grid's first row from a title.
            (_, []) => |_| false,
            _ => is_title,
        });
        first.ok_or_else(|| self.scanner.expected("a case"))?;
        if self.format.framing == Framing::Counted {
            self.total = self.scanner.number("the number of cases", 0..=u64::MAX)?;
        }
        Ok(())
    }

    fn check_rest(&mut self) -> Scanned<()> {
        let is_terminated = self.format.framing == Framing::Terminated;
        while self.rest == Rest::Checked && self.scanner.skip_prose(|_| false).is_some() {
            if !(is_terminated && self.scanner.take_zero()) {
                let last = if is_terminated { "the terminating 0" } else { "the last case" };
                return Err(self.scanner.expected(format!("nothing after {last}")));
            }
        }
        Ok(())
    }
}
