//! The tokenizer: bytes to numbers and rows, with positions.
//!
//! It reads words one byte at a time, and hands runs of regular rows to a vector path. It never
//! reads past the line that it needs, so someone typing a case is answered at once.
//!
//! Line breaks may fall anywhere, but a line that does not match its row may also be a typing
//! mistake. So the first such line raises a *doubt*, and reading goes on. The caller holds later
//! answers back, and reports the doubt unless the input then adds up exactly.

pub(crate) mod alphabet;
mod buffer;
mod fault;
mod regular;
pub(crate) mod rows;
mod search;

use std::fmt::Display;
use std::io::{self, Read};
use std::ops::RangeInclusive;

use crate::vector::Cpu;
use buffer::Buffer;
pub(crate) use fault::quote;
pub use fault::{Fault, Position};

pub(crate) type Result<T> = std::result::Result<T, Box<Fault>>;

/// Characters of the input that a message quotes.
const QUOTED: usize = 20;

/// No number is longer than this, so a longer word need not be read to its end.
const LONGEST_NUMBER: usize = 4096;

/// Whether an ASCII byte parts words within a line. Old Windows tools end files with 0x1A.
#[inline]
fn is_blank(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t' | b',' | b';' | 0x0B | 0x0C | 0x1A)
}

#[inline]
fn is_line_end(byte: u8) -> bool {
    matches!(byte, b'\n' | b'\r')
}

/// Whether a byte is a word by itself.
#[inline]
fn is_punctuation(byte: u8) -> bool {
    matches!(byte, b'[' | b']' | b'=')
}

pub(crate) struct Scanner<'a> {
    buffer: Buffer<'a>,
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
        Self {
            buffer: Buffer::new(source),
            line: 1,
            line_start: 0,
            after_cr: false,
            word_line: 0,
            problem: 1,
            doubt: None,
            cpu: Some(Cpu::Best),
        }
    }

    /// The error of a read that failed.
    pub fn take_failure(&mut self) -> Option<io::Error> {
        self.buffer.failure.take()
    }

    pub fn position(&self) -> Position {
        Position { line: self.line, column: self.buffer.offset() - self.line_start + 1 }
    }

    /// The character that starts `ahead` bytes on, if it is valid UTF-8 and not ASCII.
    #[cold]
    fn wide_char(&mut self, ahead: usize) -> Option<char> {
        let len = self.buffer.peek(ahead)?.leading_ones() as usize;
        self.buffer.peek(ahead + len.clamp(1, 4) - 1)?;
        std::str::from_utf8(self.buffer.text().get(ahead..ahead + len)?).ok()?.chars().next()
    }

    /// The length of the no-break, full-width or invisible space that starts `ahead` bytes on.
    fn wide_blank(&mut self, ahead: usize) -> Option<usize> {
        let is_space = |c: &char| c.is_whitespace() || matches!(c, '\u{200B}' | '\u{FEFF}');
        self.wide_char(ahead).filter(is_space).map(char::len_utf8)
    }

    /// Skips blanks, and returns the next byte.
    #[inline]
    fn skip_blanks(&mut self) -> Option<u8> {
        loop {
            let byte = self.buffer.peek(0)?;
            if is_blank(byte) {
                self.buffer.advance(1);
            } else if byte.is_ascii() {
                return Some(byte);
            } else {
                let Some(len) = self.wide_blank(0) else { return Some(byte) };
                self.buffer.advance(len);
                self.line_start += len as u64 - 1;
            }
        }
    }

    /// Skips blanks, and tells whether the line or the input ends there.
    #[inline]
    pub fn at_line_end(&mut self) -> bool {
        !matches!(self.skip_blanks(), Some(byte) if !is_line_end(byte))
    }

    /// Skips blanks and line ends, and returns the first byte of the next word.
    #[inline]
    pub fn find_word(&mut self) -> Option<u8> {
        loop {
            let byte = self.skip_blanks()?;
            if !is_line_end(byte) {
                return Some(byte);
            }
            let ends_crlf =
                byte == b'\n' && self.after_cr && self.buffer.offset() == self.line_start;
            self.buffer.advance(1);
            self.start_line(u64::from(!ends_crlf), byte);
        }
    }

    /// Notes that `count` lines were passed, the last of them ended by `byte`.
    #[inline]
    fn start_line(&mut self, count: u64, byte: u8) {
        self.line += count;
        self.line_start = self.buffer.offset();
        self.after_cr = byte == b'\r';
    }

    /// Whether no word has been taken from this line.
    #[inline]
    fn at_line_start(&self) -> bool {
        self.word_line != self.line
    }

    /// The word that starts here. Of a word longer than `limit`, only one byte more is given.
    #[inline]
    pub fn word(&mut self, limit: usize) -> &[u8] {
        let mut len = 0;
        while len <= limit {
            match self.buffer.peek(len) {
                Some(b'0'..=b'9') => len += 1,
                Some(byte) if is_punctuation(byte) => return &self.buffer.text()[..len.max(1)],
                Some(byte) if is_blank(byte) || is_line_end(byte) => break,
                Some(byte) if byte.is_ascii() || self.wide_blank(len).is_none() => len += 1,
                _ => break,
            }
        }
        &self.buffer.text()[..len]
    }

    /// Moves past a word of `len` bytes.
    #[inline]
    pub fn take(&mut self, len: usize) {
        self.buffer.advance(len);
        self.word_line = self.line;
    }

    /// Takes the next word as a number. One too large for 64 bits counts as `u64::MAX`.
    #[inline]
    pub fn number(&mut self, what: &str, range: RangeInclusive<u64>) -> Result<u64> {
        self.find_word();
        let word = self.word(LONGEST_NUMBER);
        let len = word.len();
        match parse(word).filter(|value| range.contains(value)) {
            Some(value) => {
                self.take(len);
                Ok(value)
            }
            None if *range.end() == u64::MAX => Err(self.expected(what)),
            None => Err(self.expected(format!("{what} from {} to {}", range.start(), range.end()))),
        }
    }

    /// As [`Scanner::number`], for a number that belongs on the same line as the last.
    #[inline]
    pub fn next_number(&mut self, what: &str, range: RangeInclusive<u64>) -> Result<u64> {
        if self.at_line_end() {
            self.raise_doubt(|scanner| scanner.expected(what));
        }
        self.number(what, range)
    }

    /// Notes that a header's line should end here.
    #[inline]
    pub fn end_header(&mut self) {
        if !self.at_line_end() {
            self.raise_doubt(|scanner| scanner.expected("the end of the line"));
        }
    }

    #[cold]
    fn raise_doubt(&mut self, fault: impl FnOnce(&mut Self) -> Box<Fault>) {
        if self.doubt.is_none() {
            self.doubt = Some(fault(self));
        }
    }

    /// Skips lines that start with a letter or `#`, up to the first that holds a `data` byte.
    pub fn skip_titles(&mut self, is_data: fn(u8) -> bool) {
        while let Some(first) = self.find_word() {
            let letter = self.wide_char(0).unwrap_or(first.min(0x7F).into());
            if !(letter.is_alphabetic() || letter == '#') {
                return;
            }
            self.buffer.fetch_line(LONGEST_NUMBER);
            let text = &self.buffer.text()[..self.buffer.text().len().min(LONGEST_NUMBER)];
            if text[..search::line_end(text).unwrap_or(text.len())]
                .iter()
                .any(|&byte| is_data(byte))
            {
                return;
            }
            self.skip_line();
        }
    }

    /// Moves to the end of the line.
    pub fn skip_line(&mut self) {
        while self.buffer.peek(0).is_some_and(|byte| !is_line_end(byte)) {
            let text = self.buffer.text();
            let len = search::line_end(text).unwrap_or(text.len());
            let trailing_bytes = text[..len].iter().filter(|&&byte| byte & 0xC0 == 0x80).count();
            self.line_start += trailing_bytes as u64;
            self.take(len);
        }
    }

    /// A fault that says what belongs here, and what is here instead.
    #[cold]
    pub fn expected(&mut self, what: impl Display) -> Box<Fault> {
        let found = match self.skip_blanks() {
            None => "the end of the input".into(),
            Some(byte) if is_line_end(byte) => "the end of the line".into(),
            Some(_) => quote(self.word(4 * QUOTED), QUOTED),
        };
        self.fault(self.position(), format!("expected {what}, found {found}"))
    }

    #[cold]
    pub fn fault(&self, position: Position, message: String) -> Box<Fault> {
        Box::new(Fault { position, problem: self.problem, message })
    }
}

#[inline]
fn parse(word: &[u8]) -> Option<u64> {
    if word.is_empty() || word.len() > LONGEST_NUMBER {
        return None;
    }
    word.iter().try_fold(0_u64, |value, &byte| {
        let digit = byte.is_ascii_digit().then(|| u64::from(byte - b'0'))?;
        Some(value.saturating_mul(10).saturating_add(digit))
    })
}
