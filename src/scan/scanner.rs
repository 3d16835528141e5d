//! Words, and where they are. This is the only code that knows lines, columns and gaps.

use std::fmt::Display;
use std::io::Read;
use std::ops::RangeInclusive;

use super::Scanned;
use super::alphabet::{Alphabet, Separator, is_blank, is_line_end};
use super::buffer::Buffer;
use super::fault::{Fault, Position, quote};
use super::gap::Gap;
use super::numbers::Numbers;
use super::word::whole_number;
use crate::vector::{Cpu, Isa};

/// No number is longer than this, so a longer word need not be read to its end.
pub const LONGEST_NUMBER: usize = 4096;

/// Characters of the input that a message quotes.
const QUOTED: usize = 20;

pub struct Scanner<'a> {
    pub buffer: Buffer<'a>,
    line: u64,
    /// The offset at which the line starts, plus the extra bytes of its wide characters so far.
    line_start: u64,
    /// Whether a CR ended the line before, so that an LF right after it ends no other.
    after_cr: bool,
    /// What has been skipped since the last word, or since the line began.
    gap: Gap,
    /// The case being read, counted from 1.
    pub problem: u64,
    /// The instructions for the vector paths. Without any, everything is read word by word.
    pub isa: Option<Isa>,
    /// The cells that they have taken, by which tests know that they ran.
    pub vector_cells: usize,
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
            gap: Gap::LEADING,
            problem: 1,
            isa: Some(Isa::default()),
            vector_cells: 0,
            numbers: Box::default(),
        }
    }

    /// Sets the instructions for the vector paths, or turns them off. What is read stays the same.
    pub fn use_cpu(&mut self, cpu: Option<Cpu>) {
        self.isa = cpu.map(Isa::detect);
    }

    #[inline]
    pub fn position(&self) -> Position {
        Position { line: self.line, column: self.buffer.offset().wrapping_sub(self.line_start) + 1 }
    }

    #[inline]
    pub fn gap(&self) -> Gap {
        self.gap
    }

    /// Skips blanks, and returns the next byte.
    #[inline(always)]
    pub fn skip_blanks(&mut self) -> Option<u8> {
        loop {
            match self.buffer.peek(0)? {
                byte @ (b'0'..=b'9' | b'\n') => return Some(byte),
                b' ' => self.buffer.advance(1),
                byte if is_blank(byte) => {
                    self.gap.add(byte, self.position().column);
                    self.buffer.advance(1);
                }
                byte if !byte.is_ascii() && self.skip_wide_blank() => {}
                byte => return Some(byte),
            }
        }
    }

    #[cold]
    fn skip_wide_blank(&mut self) -> bool {
        let len = self.blank_len(0);
        // A byte-order mark takes no column, whether or not a decoder has dropped it.
        let is_mark = self.buffer.text()[..len] == *"\u{FEFF}".as_bytes();
        self.line_start = self.line_start.wrapping_add(is_mark.into());
        self.skip_text(len);
        len > 0
    }

    /// The bytes of the blank that starts `ahead` bytes on, or 0 if there is none. A copy from a web
    /// page has no-break, full-width and invisible ones.
    fn blank_len(&mut self, ahead: usize) -> usize {
        let len = match self.buffer.peek(ahead) {
            Some(byte @ 0xC0..0xF0) => byte.leading_ones() as usize,
            byte => return byte.is_some_and(is_blank).into(),
        };
        self.buffer.peek(ahead + len - 1);
        let bytes = self.buffer.text().get(ahead..ahead + len).unwrap_or_default();
        let is_space = |c: char| c.is_whitespace() || matches!(c, '\u{200B}' | '\u{FEFF}');
        len * usize::from(std::str::from_utf8(bytes).is_ok_and(|text| text.starts_with(is_space)))
    }

    /// Moves past some bytes within a line that are no word. Each character counts as one column.
    pub fn skip_text(&mut self, len: usize) {
        let extra = self.buffer.text()[..len].iter().filter(|&&byte| byte & 0xC0 == 0x80).count();
        self.line_start = self.line_start.wrapping_add(extra as u64);
        self.buffer.advance(len);
    }

    /// Moves to the end of the line.
    pub fn skip_line(&mut self) {
        while self.buffer.peek(0).is_some_and(|byte| !is_line_end(byte)) {
            self.skip_text(line_len(self.buffer.text()));
        }
        self.take(0);
    }

    /// Skips blanks, and tells whether the line or the input ends there.
    #[inline]
    pub fn at_line_end(&mut self) -> bool {
        self.skip_blanks().is_none_or(is_line_end)
    }

    /// Skips blanks and line ends, and returns the first byte of the next word.
    #[inline(always)]
    pub fn find_word(&mut self) -> Option<u8> {
        while self.next_line() {}
        self.buffer.peek(0)
    }

    /// Skips blanks, and the line end after them. Tells whether there was one.
    #[inline(always)]
    pub fn next_line(&mut self) -> bool {
        let Some(byte @ (b'\n' | b'\r')) = self.skip_blanks() else { return false };
        let ends_crlf = byte == b'\n' && self.after_cr && self.position().column == 1;
        self.take_lines(u64::from(!ends_crlf), 1);
        true
    }

    /// Moves past `len` bytes, in which `count` lines end.
    #[inline]
    pub fn take_lines(&mut self, count: u64, len: usize) {
        self.after_cr = self.buffer.text()[len - 1] == b'\r';
        self.buffer.advance(len);
        self.line += count;
        self.line_start = self.buffer.offset();
        self.gap = Gap::LEADING;
    }

    /// The text at hand, once that is `count` bytes or has a line end: it never waits for two lines.
    #[inline]
    pub fn fetch_line(&mut self, count: usize) -> &[u8] {
        let mut searched = 0;
        while self.buffer.text().len() < count {
            searched += line_len(&self.buffer.text()[searched..]);
            if self.buffer.peek(searched).is_none_or(is_line_end) {
                break;
            }
        }
        self.buffer.text()
    }

    /// The rest of this line, or its first `limit` bytes.
    pub fn peek_line(&mut self, limit: usize) -> &[u8] {
        let text = self.fetch_line(limit);
        &text[..line_len(&text[..text.len().min(limit)])]
    }

    /// The word that starts here. Of a word longer than `limit`, only one byte more is given.
    #[inline(always)]
    pub fn word(&mut self, limit: usize) -> &[u8] {
        let mut len = 0;
        while len <= limit {
            match self.buffer.peek(len) {
                Some(b'0'..=b'9' | b'.' | b'#' | b'"') => len += 1,
                None | Some(b' ' | b',' | b'\n' | b'\r') => break,
                Some(b'[' | b']' | b'{' | b'}') => return &self.buffer.text()[..len.max(1)],
                Some(_) if self.blank_len(len) > 0 => break,
                Some(_) => len += 1,
            }
        }
        &self.buffer.text()[..len]
    }

    /// The length of the word here, if it is at most `limit` and the last on its line.
    pub fn lone_word(&mut self, limit: usize) -> Option<usize> {
        let len = self.word(limit).len();
        let mut ahead = len;
        while let (blank @ 1.., true) = (self.blank_len(ahead), ahead - len < LONGEST_NUMBER) {
            ahead += blank;
        }
        (len <= limit && self.buffer.peek(ahead).is_none_or(is_line_end)).then_some(len)
    }

    /// Moves past a word of `len` bytes.
    #[inline]
    pub fn take(&mut self, len: usize) {
        self.buffer.advance(len);
        self.gap = Gap::default();
    }

    /// Moves past a bracket or a heading, after which a row starts as it would on a new line.
    pub fn take_opening(&mut self, len: usize) {
        self.skip_text(len);
        self.gap = Gap::LEADING;
    }

    /// Takes the next word if it is 0.
    #[inline]
    pub fn take_zero(&mut self) -> bool {
        matches!(self.find_word(), Some(b'0' | b'"')) && self.take_number(&(0..=0)).is_some()
    }

    /// Takes the next word as a number. `what` is its name in a message.
    #[inline(always)]
    pub fn number(&mut self, what: &str, range: RangeInclusive<u64>) -> Scanned<u64> {
        self.find_word();
        self.take_number(&range).ok_or_else(|| match range.into_inner() {
            (_, u64::MAX) => self.expected(what),
            (least, most) => self.expected(format!("{what} from {least} to {most}")),
        })
    }

    #[inline(always)]
    fn take_number(&mut self, range: &RangeInclusive<u64>) -> Option<u64> {
        let word = self.word(LONGEST_NUMBER);
        let len = Some(word.len()).filter(|len| (1..=LONGEST_NUMBER).contains(len))?;
        whole_number(word).filter(|value| range.contains(value)).inspect(|_| self.take(len))
    }

    /// Takes as many plain numbers of this line as the vector path can, up to `most`.
    #[inline]
    pub fn numbers(&mut self, separator: Separator, most: usize, alphabet: &Alphabet) -> &[u32] {
        let Some(isa) = self.isa else { return &[] };
        self.gap = Gap::default();
        let numbers = self.numbers.take(isa, &mut self.buffer, separator, most, alphabet);
        self.vector_cells += numbers.len();
        numbers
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

/// The bytes before the first CR or LF.
fn line_len(bytes: &[u8]) -> usize {
    memchr::memchr2(b'\n', b'\r', bytes).unwrap_or(bytes.len())
}
