//! What comes with a copy from a web page: wide spaces, and title lines.

use super::search::line_end;
use super::{is_line_end, Scanner};

/// Bytes at the start of a line that tell whether it is a title.
const TITLE_PREFIX: usize = 4096;

impl Scanner<'_> {
    /// The character that starts `ahead` bytes on, if it is valid UTF-8 and not ASCII.
    fn wide_char(&mut self, ahead: usize) -> Option<char> {
        let len = self.buffer.peek(ahead)?.leading_ones() as usize;
        self.buffer.peek(ahead + len.clamp(1, 4) - 1)?;
        std::str::from_utf8(self.buffer.text().get(ahead..ahead + len)?).ok()?.chars().next()
    }

    /// The length of the no-break, full-width or invisible space that starts `ahead` bytes on.
    #[cold]
    pub(super) fn wide_blank(&mut self, ahead: usize) -> Option<usize> {
        let is_space = |c: &char| c.is_whitespace() || matches!(c, '\u{200B}' | '\u{FEFF}');
        self.wide_char(ahead).filter(is_space).map(char::len_utf8)
    }

    /// Skips the wide space here, if there is one. It counts as one column.
    #[cold]
    pub(super) fn skip_wide_blank(&mut self) -> bool {
        let Some(len) = self.wide_blank(0) else { return false };
        self.buffer.advance(len);
        self.line_start += len as u64 - 1;
        true
    }

    /// Skips lines that start with a letter or `#`, up to the first that holds one of `data`.
    pub fn skip_titles(&mut self, data: &[u8]) {
        while let Some(first) = self.find_word() {
            let letter = if first.is_ascii() { Some(first.into()) } else { self.wide_char(0) };
            if !letter.is_some_and(|letter| letter.is_alphabetic() || letter == '#') {
                return;
            }
            self.buffer.fetch_line(TITLE_PREFIX);
            let prefix = self.buffer.text().iter().take(TITLE_PREFIX);
            if prefix.take_while(|&&byte| !is_line_end(byte)).any(|byte| data.contains(byte)) {
                return;
            }
            self.skip_line();
        }
    }

    fn skip_line(&mut self) {
        while self.buffer.peek(0).is_some_and(|byte| !is_line_end(byte)) {
            let text = self.buffer.text();
            let len = line_end(text).unwrap_or(text.len());
            let trailing_bytes = text[..len].iter().filter(|&&byte| byte & 0xC0 == 0x80).count();
            self.line_start += trailing_bytes as u64;
            self.take(len);
        }
    }
}
