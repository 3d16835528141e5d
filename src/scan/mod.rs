//! The tokenizer: bytes to numbers and rows, with positions.
//!
//! It reads words one byte at a time, and hands runs of regular rows to a vector path. It never
//! reads past the line that it needs, so someone typing a case is answered at once.
//!
//! A judge's input is plain ASCII and has no mistakes, so submissions leave out `prose` and `audit`.

pub mod alphabet;
#[cfg(not(submission))]
mod audit;
mod buffer;
pub mod fault;
#[cfg(not(submission))]
mod prose;
mod regular;
mod rows;
mod search;
pub mod sink;

use std::fmt::Display;
use std::io::Read;
use std::ops::RangeInclusive;

use crate::vector::Cpu;
use buffer::Buffer;
use fault::{Fault, Position};

pub type Scanned<T> = Result<T, Box<Fault>>;

/// No number is longer than this, so a longer word need not be read to its end.
const LONGEST_NUMBER: usize = 4096;

/// Whether an ASCII byte parts words within a line. Old Windows tools end files with 0x1A.
fn is_blank(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t' | b',' | b';' | 0x0B | 0x0C | 0x1A)
}

fn is_line_end(byte: u8) -> bool {
    matches!(byte, b'\n' | b'\r')
}

pub struct Scanner<'a> {
    pub buffer: Buffer<'a>,
    line: u64,
    /// The offset at which the line starts, plus the extra bytes of its wide characters so far.
    line_start: u64,
    /// Whether a CR ended the line before, so that an LF right after it ends no other.
    after_cr: bool,
    /// The line of the last word that was taken.
    word_line: u64,
    /// The case being read, counted from 1.
    pub problem: u64,
    /// The first line that did not match its row or header.
    pub doubt: Option<Box<Fault>>,
    /// The instructions for regular rows. Without any, every row is read word by word.
    pub cpu: Option<Cpu>,
}

impl<'a> Scanner<'a> {
    pub fn new(source: &'a mut dyn Read) -> Self {
        let (buffer, cpu) = (Buffer::new(source), Some(Cpu::Best));
        Self {
            buffer,
            line: 1,
            line_start: 0,
            after_cr: false,
            word_line: 0,
            problem: 1,
            doubt: None,
            cpu,
        }
    }

    pub fn position(&self) -> Position {
        Position { line: self.line, column: self.buffer.offset() - self.line_start + 1 }
    }

    /// Skips blanks, and returns the next byte.
    #[inline(always)]
    fn skip_blanks(&mut self) -> Option<u8> {
        loop {
            match self.buffer.peek(0)? {
                byte if is_blank(byte) => self.buffer.advance(1),
                #[cfg(not(submission))]
                0x80.. if self.skip_wide_blank() => {}
                byte => return Some(byte),
            }
        }
    }

    /// Skips blanks, and tells whether the line or the input ends there.
    #[inline]
    pub fn at_line_end(&mut self) -> bool {
        !matches!(self.skip_blanks(), Some(byte) if !is_line_end(byte))
    }

    /// Skips blanks and line ends, and returns the first byte of the next word.
    #[inline(always)]
    pub fn find_word(&mut self) -> Option<u8> {
        loop {
            let byte = self.skip_blanks()?;
            if !is_line_end(byte) {
                return Some(byte);
            }
            let ends_crlf = byte == b'\n' && self.after_cr && self.position().column == 1;
            self.buffer.advance(1);
            self.start_line(u64::from(!ends_crlf), byte);
        }
    }

    /// Notes that `count` lines were passed, the last of them ended by `byte`.
    fn start_line(&mut self, count: u64, byte: u8) {
        self.line += count;
        (self.line_start, self.after_cr) = (self.buffer.offset(), byte == b'\r');
    }

    /// The word that starts here. Of a word longer than `limit`, only one byte more is given.
    #[inline(always)]
    pub fn word(&mut self, limit: usize) -> &[u8] {
        let mut len = 0;
        while len <= limit {
            match self.buffer.peek(len) {
                Some(b'0'..=b'9') => len += 1,
                #[cfg(not(submission))]
                Some(b'[' | b']' | b'=') => return &self.buffer.text()[..len.max(1)],
                #[cfg(not(submission))]
                Some(0x80..) if self.wide_blank(len).is_some() => break,
                Some(byte) if !is_blank(byte) && !is_line_end(byte) => len += 1,
                _ => break,
            }
        }
        &self.buffer.text()[..len]
    }

    /// Whether the next word is 0, or there is none.
    #[inline]
    pub fn at_terminator(&mut self) -> bool {
        matches!(self.find_word(), None | Some(b'0'))
            && self.word(16).iter().all(|&byte| byte == b'0')
    }

    /// Moves past a word of `len` bytes.
    pub fn take(&mut self, len: usize) {
        self.buffer.advance(len);
        self.word_line = self.line;
    }

    /// Takes the next word as a number. One too large for 64 bits counts as `u64::MAX`.
    #[inline(always)]
    pub fn number(&mut self, what: &str, range: RangeInclusive<u64>) -> Scanned<u64> {
        self.find_word();
        let word = self.word(LONGEST_NUMBER);
        let value = word.iter().try_fold(0_u64, |value, &byte| {
            byte.is_ascii_digit()
                .then(|| value.saturating_mul(10).saturating_add(u64::from(byte - b'0')))
        });
        match (value, word.len()) {
            (Some(value), len @ 1..=LONGEST_NUMBER) if range.contains(&value) => {
                self.take(len);
                Ok(value)
            }
            _ if *range.end() == u64::MAX => Err(self.expected(what)),
            _ => Err(self.expected(format!("{what} from {} to {}", range.start(), range.end()))),
        }
    }

    /// As [`Scanner::number`], for a number that belongs on the same line as the last.
    #[inline]
    pub fn next_number(&mut self, what: &str, range: RangeInclusive<u64>) -> Scanned<u64> {
        #[cfg(not(submission))]
        self.continue_header(what);
        self.number(what, range)
    }

    /// A fault that says what belongs here, and what is here instead.
    #[cold]
    pub fn expected(&mut self, what: impl Display) -> Box<Fault> {
        let message = format!("expected {what}");
        #[cfg(not(submission))]
        let message = format!("{message}, found {}", self.describe_next());
        self.fault(self.position(), message)
    }

    #[cold]
    pub fn fault(&self, position: Position, message: String) -> Box<Fault> {
        Box::new(Fault { position, problem: self.problem, message })
    }
}
