//! A window on the input that is reused, so that it stays in the cache.

use std::io::{self, ErrorKind, Read};

/// As much as a pipe holds. Half or twice as much was no quicker on files.
const CAPACITY: usize = 1 << 16;

/// Bytes that may be read past the text, so that whole vectors can be loaded.
const PADDING: usize = 128;

/// Zeros before the text, so that a number can be read from its end.
const LEAD: usize = 16;

pub struct Buffer<'a> {
    source: &'a mut dyn Read,
    bytes: Vec<u8>,
    at: usize,
    end: usize,
    /// Bytes of the input that came before `bytes`.
    dropped: u64,
    exhausted: bool,
    /// A failed read. To the scanner it looks like the end of the input.
    pub failure: Option<io::Error>,
}

impl<'a> Buffer<'a> {
    pub fn new(source: &'a mut dyn Read) -> Self {
        let bytes = vec![0; LEAD + CAPACITY + PADDING];
        Self { source, bytes, at: LEAD, end: LEAD, dropped: 0, exhausted: false, failure: None }
    }

    /// The text at hand.
    #[inline]
    pub fn text(&self) -> &[u8] {
        &self.bytes[self.at..self.end]
    }

    /// The text at hand, then at least [`PADDING`] leftover bytes.
    #[inline]
    pub fn padded(&self) -> &[u8] {
        &self.bytes[self.at..]
    }

    /// The text at hand, after up to [`LEAD`] bytes that were passed or are zeros.
    #[inline]
    pub fn with_lead(&self, lead: usize) -> &[u8] {
        &self.bytes[self.at - lead..]
    }

    /// Bytes passed since the start of the input.
    #[inline]
    pub fn offset(&self) -> u64 {
        self.dropped + (self.at - LEAD) as u64
    }

    #[inline]
    pub fn advance(&mut self, count: usize) {
        self.at += count;
    }

    /// The byte that is `ahead` bytes on, unless the input ends first.
    #[inline]
    pub fn peek(&mut self, ahead: usize) -> Option<u8> {
        while self.at + ahead >= self.end {
            if !self.read_more() {
                return None;
            }
        }
        Some(self.bytes[self.at + ahead])
    }

    #[cold]
    fn read_more(&mut self) -> bool {
        if self.at > LEAD {
            self.bytes.copy_within(self.at..self.end, LEAD);
            self.dropped = self.offset();
            self.end -= self.at - LEAD;
            self.at = LEAD;
        }
        if self.bytes.len() - PADDING - self.end < CAPACITY / 2 {
            self.bytes.resize(self.end + CAPACITY + PADDING, 0);
        }
        while !self.exhausted {
            let room = self.end..self.bytes.len() - PADDING;
            match self.source.read(&mut self.bytes[room]) {
                Ok(0) => self.exhausted = true,
                Ok(count) => {
                    self.end += count;
                    return true;
                }
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                Err(error) => {
                    self.exhausted = true;
                    self.failure = Some(error);
                }
            }
        }
        false
    }
}
