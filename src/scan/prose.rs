//! What comes with a copy from a page or a program: titles, fences, and the expected output.

use super::Scanner;
use super::list::list_start;

/// Bytes at the start of a line that tell what it is.
pub const PREFIX: usize = 1 << 14;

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
    let line = unmarked(line).chars().take(24).collect::<String>().to_lowercase();
    line.strip_prefix("sample").map_or(&*line, str::trim_start).starts_with(heading)
}

/// Whether a line announces an input, as `Sample Input 1` and `Example 2` do.
pub fn is_input_heading(line: &str) -> bool {
    has_heading(line, "input") || has_heading(line, "example")
}

/// The bytes up to the cells in a line such as `Input: 1 3 1`.
fn heading_before_cells(line: &str) -> Option<usize> {
    let (heading, rest) = line.rsplit_once(':').filter(|_| is_input_heading(line))?;
    let cells = rest.trim_start_matches([' ', '\t', '*']);
    let has_word = cells.as_bytes().windows(2).any(|pair| pair.iter().all(u8::is_ascii_lowercase));
    let is_data = !cells.is_empty() && !has_word && list_start(line.as_bytes()).is_none();
    (is_data && heading.is_ascii() && heading.to_lowercase().contains("input"))
        .then_some(line.len() - cells.len())
}

impl Scanner<'_> {
    /// Skips Markdown fences, expected output, and the lines that `is_skipped` accepts. Returns the
    /// first byte of the word after those.
    #[inline]
    pub fn skip_prose(&mut self, is_skipped: fn(&str) -> bool) -> Option<u8> {
        match self.find_word() {
            first @ (None | Some(b'0'..=b'9' | b'[' | b'.')) => first,
            Some(_) => self.skip_lines(is_skipped),
        }
    }

    #[cold]
    fn skip_lines(&mut self, is_skipped: fn(&str) -> bool) -> Option<u8> {
        let mut is_output = false;
        let mut is_after_output = false;
        loop {
            let first = self.find_word()?;
            let line = String::from_utf8_lossy(self.peek_line(PREFIX));
            let resumes = is_after_output && is_input_heading(&line);
            is_output = has_heading(&line, "output") || is_output && !resumes;
            is_after_output |= is_output;
            let is_frame = (resumes || line.starts_with("```")) && !line.contains('[');
            if let Some(len) = heading_before_cells(&line) {
                self.take_opening(len);
            } else if is_output || is_frame || !first.is_ascii_digit() && is_skipped(&line) {
                self.skip_line();
            } else {
                return Some(first);
            }
        }
    }
}
