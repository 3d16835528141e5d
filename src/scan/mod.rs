//! The tokenizer: bytes to numbers and rows, with positions.
//!
//! It reads words one byte at a time, and hands what is regular to two vector paths. It never reads
//! past the line that it needs, so someone typing a case is answered at once.

pub mod alphabet;
pub mod buffer;
pub mod fault;
mod line;
pub mod list;
pub mod numbers;
pub mod prose;
pub mod regular;
mod rows;
mod sheet;

use std::fmt::Display;
use std::io::Read;
use std::ops::RangeInclusive;

use crate::vector::Isa;
use alphabet::{is_blank, is_delimiter, is_line_end};
use buffer::Buffer;
use fault::{quote, Fault, Position};
use numbers::Numbers;

pub type Scanned<T> = Result<T, Box<Fault>>;

/// No number is longer than this, so a longer word need not be read to its end.
const LONGEST_NUMBER: usize = 4096;

/// Characters of the input that a message quotes.
const QUOTED: usize = 20;

/// Empty fields that follow one another.
#[derive(Clone, Copy)]
struct Gap {
    /// Where the first is.
    position: Position,
    fields: usize,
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
    /// Whether there has been no word since the last delimiter, or since the line began.
    is_field_empty: bool,
    /// The empty fields since the last word of this line.
    gap: Option<Gap>,
    /// The start of a line of nothing but empty fields since the last word.
    empty_row: Option<Position>,
    /// The case being read, counted from 1.
    pub problem: u64,
    /// The instructions for the vector paths. Without any, everything is read word by word.
    pub isa: Option<Isa>,
    numbers: Box<Numbers>,
}

impl<'a> Scanner<'a> {
    /// Starts on a source whose first byte is at `position`.
    pub fn new(source: &'a mut dyn Read, position: Position) -> Self {
        Self {
            buffer: Buffer::new(source),
            line: position.line,
            line_start: 1_u64.wrapping_sub(position.column),
            after_cr: false,
            word_line: 0,
            is_field_empty: true,
            gap: None,
            empty_row: None,
            problem: 1,
            isa: Some(Isa::default()),
            numbers: Box::default(),
        }
    }

    #[inline]
    pub fn position(&self) -> Position {
        Position { line: self.line, column: self.buffer.offset().wrapping_sub(self.line_start) + 1 }
    }

    /// Skips blanks, and returns the next byte.
    #[inline(always)]
    fn skip_blanks(&mut self) -> Option<u8> {
        loop {
            match self.buffer.peek(0)? {
                byte @ (b'0'..=b'9' | b'\n') => return Some(byte),
                byte if is_delimiter(byte) => self.skip_delimiter(),
                byte if is_blank(byte) => self.buffer.advance(1),
                0x80.. if self.skip_wide_blank() => {}
                byte => return Some(byte),
            }
        }
    }

    fn skip_delimiter(&mut self) {
        if std::mem::replace(&mut self.is_field_empty, true) {
            let position = self.position();
            self.gap.get_or_insert(Gap { position, fields: 0 }).fields += 1;
        }
        self.buffer.advance(1);
    }

    /// Skips blanks, and tells whether the line or the input ends there.
    #[inline]
    pub fn at_line_end(&mut self) -> bool {
        self.skip_blanks().is_none_or(is_line_end)
    }

    /// Skips blanks and line ends, and returns the first byte of the next word.
    #[inline(always)]
    pub fn find_word(&mut self) -> Option<u8> {
        loop {
            let byte = self.skip_blanks()?;
            if !is_line_end(byte) {
                return Some(byte);
            }
            if let Some(gap) = self.gap.filter(|_| self.word_line != self.line) {
                self.empty_row.get_or_insert(gap.position);
            }
            let ends_crlf = byte == b'\n' && self.after_cr && self.position().column == 1;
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
        self.is_field_empty = true;
        self.gap = None;
    }

    /// Reads until `count` bytes or a line end are at hand, so it never waits for a second line.
    #[inline]
    fn fetch_line(&mut self, count: usize) {
        let mut searched = 0;
        while self.buffer.text().len() < count
            && line_end(&self.buffer.text()[searched..]).is_none()
        {
            searched = self.buffer.text().len();
            if self.buffer.peek(searched).is_none() {
                return;
            }
        }
    }

    /// The word that starts here. Of a word longer than `limit`, only one byte more is given.
    #[inline(always)]
    pub fn word(&mut self, limit: usize) -> &[u8] {
        let mut len = 0;
        while len <= limit {
            match self.buffer.peek(len) {
                Some(b'0'..=b'9') => len += 1,
                Some(b'[' | b']' | b'{' | b'}') => return &self.buffer.text()[..len.max(1)],
                Some(0x80..) if self.wide_blank(len).is_some() => break,
                Some(byte) if !is_blank(byte) && !is_line_end(byte) => len += 1,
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
        self.is_field_empty = false;
        self.gap = None;
        self.empty_row = None;
    }

    /// Takes the next word if it is 0.
    #[inline]
    pub fn take_zero(&mut self) -> bool {
        if !matches!(self.find_word(), Some(b'0' | b'"')) {
            return false;
        }
        let word = self.word(LONGEST_NUMBER);
        let len = word.len();
        let is_zero = whole_number(word) == Some(0);
        if is_zero {
            self.take(len);
        }
        is_zero
    }

    /// Takes the next word as a number. One too large for 64 bits counts as `u64::MAX`.
    #[inline(always)]
    pub fn number(&mut self, what: &str, range: RangeInclusive<u64>) -> Scanned<u64> {
        self.find_word();
        let word = self.word(LONGEST_NUMBER);
        match (whole_number(word), word.len()) {
            (Some(value), len @ 1..=LONGEST_NUMBER) if range.contains(&value) => {
                self.take(len);
                Ok(value)
            }
            _ if *range.end() == u64::MAX => Err(self.expected(what)),
            _ => Err(self.expected(format!("{what} from {} to {}", range.start(), range.end()))),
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
    pub fn fault(&self, position: Position, message: impl Into<String>) -> Box<Fault> {
        Box::new(Fault { position, problem: self.problem, message: message.into() })
    }
}

/// The index of the first CR or LF.
fn line_end(bytes: &[u8]) -> Option<usize> {
    memchr::memchr2(b'\n', b'\r', bytes)
}

/// The value of plain digits, or of a whole number as an export may spell it.
#[inline(always)]
fn whole_number(word: &[u8]) -> Option<u64> {
    let plain = word.iter().try_fold(0_u64, |value, &byte| {
        let digit = u64::from(byte.wrapping_sub(b'0'));
        (digit < 10).then(|| value.saturating_mul(10).saturating_add(digit))
    });
    plain.or_else(|| exported_number(word))
}

/// `"210"`, `210.0` or `2.1e+02`.
#[cold]
fn exported_number(word: &[u8]) -> Option<u64> {
    let text = std::str::from_utf8(unquoted(word)).ok()?;
    // In much of the world, 12.000 is twelve thousand.
    let is_ambiguous = text.ends_with(".000") && !text.starts_with('0');
    let value: f64 = text.parse().ok().filter(|_| !is_ambiguous)?;
    (value.fract() == 0.0 && value.is_sign_positive()).then_some(value as u64)
}

fn unquoted(word: &[u8]) -> &[u8] {
    match word {
        [b'"', inner @ .., b'"'] | [b'\'', inner @ .., b'\''] => inner,
        _ => word,
    }
}
