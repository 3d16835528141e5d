//! Reading an input case by case.

use std::io::{self, Read};

use super::judge::Body;
use super::matrix::TripOptions;
use super::{Format, Framing};
use crate::grid::MAX_CELLS;
use crate::scan::fault::{Fault, Position};
use crate::scan::list::is_remark;
use crate::scan::prose::is_title;
use crate::scan::{Scanned, Scanner};
use crate::vector::{Cpu, Isa};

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
pub struct Cases<'a, P> {
    format: &'a Format<P>,
    scanner: Scanner<'a>,
    rest: Rest,
    options: TripOptions,
    /// Bytes of the input before the source's first.
    offset: u64,
    /// Cases read so far.
    count: u64,
    /// Cases in all, where the format tells.
    total: u64,
    /// The case that was made out of the last one.
    sequel: Option<P>,
    /// Whether the last case, or a mistake, has been met.
    is_done: bool,
}

impl<'a, P> Cases<'a, P> {
    /// Starts on `input`, which is read as it is needed.
    pub fn new(format: &'a Format<P>, input: &'a mut dyn Read, rest: Rest) -> Self {
        Self::resume(format, input, rest, Checkpoint::START)
    }

    /// Goes on with an input whose cases are terminated. `input` is what follows the checkpoint.
    pub(crate) fn resume(
        format: &'a Format<P>,
        input: &'a mut dyn Read,
        rest: Rest,
        Checkpoint { offset, cases, position }: Checkpoint,
    ) -> Self {
        let scanner = Scanner::new(input, position);
        let options = TripOptions::default();
        Self {
            format,
            scanner,
            rest,
            options,
            offset,
            count: cases,
            total: 1,
            sequel: None,
            is_done: false,
        }
    }

    /// Sets the instructions for the vector paths, or turns them off. The cases stay the same.
    pub fn with_cpu(mut self, cpu: Option<Cpu>) -> Self {
        self.scanner.isa = cpu.map(Isa::detect);
        self
    }

    /// Sets what a bare grid of walls leaves unsaid.
    pub fn with_trip(self, options: TripOptions) -> Self {
        Self { options, ..self }
    }

    /// Always false: every case that is read stands.
    #[deprecated = "no case is held in doubt any more"]
    pub fn in_doubt(&self) -> bool {
        false
    }

    /// The cells that the vector paths have read.
    #[doc(hidden)]
    pub fn vector_cells(&self) -> usize {
        self.scanner.vector_cells
    }

    /// Where the next word is.
    #[inline]
    pub(crate) fn checkpoint(&mut self) -> Checkpoint {
        self.scanner.find_word();
        let offset = self.offset + self.scanner.buffer.offset();
        Checkpoint { offset, cases: self.count, position: self.scanner.position() }
    }

    /// Reads the next case into `case`, and returns its number, or `None` after the last.
    ///
    /// # Errors
    ///
    /// If the input has a mistake or cannot be read. `case` is then unfit to solve, and no case follows.
    #[inline]
    pub fn read(&mut self, case: &mut P) -> Result<Option<u64>, Error> {
        let outcome = if self.is_done { Ok(None) } else { self.read_case(case) };
        self.is_done = !matches!(outcome, Ok(Some(_)));
        match self.scanner.buffer.failure.take() {
            Some(error) => Err(Error::Read(error)),
            None => outcome.map_err(Error::Input),
        }
    }

    #[inline]
    fn read_case(&mut self, case: &mut P) -> Scanned<Option<u64>> {
        self.scanner.problem = self.count + 1;
        if let Some(sequel) = self.sequel.take() {
            *case = sequel;
        } else if self.is_over()? {
            self.check_rest()?;
            return Ok(None);
        } else {
            let start = self.scanner.position();
            (self.format.read)(&mut self.scanner, case, &self.options)?;
            if let Some(make) = self.format.sequel {
                let message =
                    format!("the second part would be over the limit of {MAX_CELLS} cells");
                self.sequel = Some(make(case).ok_or_else(|| self.scanner.fault(start, message))?);
            }
        }
        self.count += 1;
        Ok(Some(self.count))
    }

    /// Moves to the next case, unless the last has been read.
    #[inline]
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
        let spelling = self.format.judge.spelling;
        let first = self.scanner.skip_prose(match (spelling.body, spelling.header) {
            (Body::List, _) => is_remark,
            (_, Some(_)) => is_title,
            // Only its own reader can tell a bare grid's first row from a title.
            (_, None) => |_| false,
        });
        if first.is_none() {
            return Err(self.scanner.expected("a case"));
        }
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
