//! What comes with a copy from a page or a program: wide spaces, titles, and the expected output.

use super::alphabet::is_line_end;
use super::{line_end, Scanner};

/// Bytes at the start of a line that tell what it is.
const PREFIX: usize = 4096;

/// What comments, quotes and Markdown put round an example.
pub const MARKS: &[u8] = b"/#*!'\"`>";

/// Whether a line starts with a letter or `#`.
pub fn is_title(line: &str) -> bool {
    line.starts_with(|first: char| first.is_alphabetic() || first == '#')
}

/// A line without the marks and blanks that it starts with.
pub fn unmarked(line: &str) -> &str {
    line.trim_start_matches(|c: char| {
        c.is_whitespace() || c.is_ascii() && MARKS.contains(&(c as u8))
    })
}

/// Whether a line starts with `heading`, or with `Sample` and that, in any letter case.
fn has_heading(line: &str, heading: &str) -> bool {
    let line = unmarked(line).to_lowercase();
    line.strip_prefix("sample").map_or(&*line, str::trim_start).starts_with(heading)
}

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

    /// Skips the wide space here, if there is one.
    #[cold]
    pub(super) fn skip_wide_blank(&mut self) -> bool {
        self.wide_blank(0).map(|len| self.skip_text(len)).is_some()
    }

    /// Moves past some bytes within a line. Each character counts as one column.
    pub(super) fn skip_text(&mut self, len: usize) {
        let trailing =
            self.buffer.text()[..len].iter().filter(|&&byte| byte & 0xC0 == 0x80).count();
        self.line_start = self.line_start.wrapping_add(trailing as u64);
        self.buffer.advance(len);
    }

    /// The rest of this line, or the first few thousand bytes of it.
    pub(super) fn line_prefix(&mut self) -> &[u8] {
        self.fetch_line(PREFIX);
        let text = self.buffer.text();
        let text = &text[..text.len().min(PREFIX)];
        &text[..line_end(text).unwrap_or(text.len())]
    }

    /// Skips Markdown fences, expected output, and the lines that `is_skipped` accepts. Returns the
    /// first byte of the word after those.
    #[inline]
    pub fn skip_prose(&mut self, is_skipped: impl FnMut(&str) -> bool) -> Option<u8> {
        match self.find_word() {
            first @ (None | Some(b'0'..=b'9' | b'[' | b'.')) => first,
            Some(_) => self.skip_lines(is_skipped),
        }
    }

    #[cold]
    fn skip_lines(&mut self, mut is_skipped: impl FnMut(&str) -> bool) -> Option<u8> {
        let mut is_output = false;
        loop {
            let first = self.find_word()?;
            let line = String::from_utf8_lossy(self.line_prefix());
            let resumes = is_output && has_heading(&line, "input");
            is_output = has_heading(&line, "output") || is_output && !resumes;
            let is_fence = line.starts_with("```") && !line.contains('[');
            let is_heading = resumes && !line.contains('[');
            if !(is_output
                || is_fence
                || is_heading
                || !first.is_ascii_digit() && is_skipped(&line))
            {
                return Some(first);
            }
            while self.buffer.peek(0).is_some_and(|byte| !is_line_end(byte)) {
                self.skip_text(line_end(self.buffer.text()).unwrap_or(self.buffer.text().len()));
            }
            self.take(0);
        }
    }
}
