//! Reading a grid that has no header: a row to a line, or a nested list.

use super::alphabet::{is_blank, is_delimiter, Alphabet};
use super::fault::{Fault, Position};
use super::line::{Line, Room};
use super::list::list_start;
use super::prose::is_title;
use super::{unquoted, whole_number, Scanned, Scanner};
use crate::grid::{Sink, Size, MAX_CELLS};

/// The most numbers in a size line: rows, columns and breaks.
const LONGEST_HEADER: usize = 3;

/// How much a line looks like a row.
#[derive(Clone, Copy)]
struct Likeness {
    fields: usize,
    /// The fields that are cells.
    cells: usize,
}

impl Likeness {
    fn of(line: &str, alphabet: &Alphabet) -> Self {
        let words = words(line);
        let is_symbol = |word: &[u8]| matches!(word, &[byte] if alphabet.decode(byte).is_some());
        if let [word] = words[..] {
            return Self {
                fields: word.len(),
                cells: word.chunks(1).filter(|&c| is_symbol(c)).count(),
            };
        }
        let is_number = |word: &[u8]| alphabet.highest_number.and(whole_number(word)).is_some();
        let cells = words.iter().filter(|word| is_symbol(word) || is_number(word)).count();
        Self { fields: words.len(), cells }
    }
}

fn words(line: &str) -> Vec<&[u8]> {
    let words = line.split(|c: char| c.is_whitespace() || c.is_ascii() && is_blank(c as u8));
    words.filter(|word| !word.is_empty()).map(|word| unquoted(word.as_bytes())).collect()
}

impl Scanner<'_> {
    /// Takes a bare grid, and the titles above it.
    pub fn sheet(&mut self, alphabet: &Alphabet, sink: &mut impl Sink) -> Scanned<()> {
        let mut last_title = None;
        let first = self.skip_prose(|line| {
            let likeness = Likeness::of(line, alphabet);
            let is_comment =
                line.starts_with("//") || line.starts_with("# ") && alphabet.decode(b'#').is_none();
            // Most of a row with a slip in it is still cells.
            let is_row = 2 * likeness.cells > likeness.fields;
            let is_skipped =
                (is_comment || is_title(line) && !is_row) && list_start(line.as_bytes()).is_none();
            if is_skipped {
                last_title = Some(likeness).filter(|_| !is_comment);
            }
            is_skipped
        });
        if first.is_none() {
            return Err(self.expected("a case"));
        }
        if list_start(self.line_prefix()).is_some() {
            self.list(alphabet, sink)?;
            return self.end_example();
        }
        let top = self.position();
        let size = self.sheet_lines(alphabet, sink)?;
        if last_title.is_some_and(|title| title.fields == size.cols && 2 * title.cells >= size.cols)
        {
            let message = "the line above this one may be a title, or a row with a bad cell";
            return Err(self.fault(top, message));
        }
        sink.complete(size);
        Ok(())
    }

    fn sheet_lines(&mut self, alphabet: &Alphabet, sink: &mut impl Sink) -> Scanned<Size> {
        sink.restart();
        let top = self.position();
        let line = String::from_utf8_lossy(self.line_prefix());
        let line_has_delimiter = line.bytes().any(is_delimiter);
        let numbers = words(&line).into_iter().map(whole_number).collect::<Option<Vec<u64>>>();
        let header = numbers.filter(|numbers| numbers.len() <= LONGEST_HEADER).unwrap_or_default();
        // A line with no separator is a packed row, so a column of those has cells of one digit.
        let is_packed = self.gap.is_none() && !line_has_delimiter;
        let first = self
            .top_row(alphabet, sink, is_packed)
            .map_err(|fault| blame_header(fault, top, &header))?;
        let digits = alphabet.without_numbers();
        let alphabet = if is_packed && first.cells == 1 { &digits } else { alphabet };
        let mut size = self.within_limit(top, Size { rows: 1, cols: first.cells })?;
        while self.skip_prose(|_| false).is_some() {
            let line = self.position();
            let most = (MAX_CELLS / size.cols).saturating_sub(size.rows).max(1);
            let lines = self.next_lines(alphabet, sink, &first, most);
            size.rows += match lines {
                Err(fault)
                    if size.rows == 1
                        && first.gaps.is_empty()
                        && self.empty_row.is_none()
                        && !self.at_line_end() =>
                {
                    return Err(blame_header(fault, top, &header));
                }
                lines => lines?,
            };
            self.within_limit(line, size)?;
        }
        Ok(size)
    }

    fn top_row(
        &mut self,
        alphabet: &Alphabet,
        sink: &mut impl Sink,
        may_be_packed: bool,
    ) -> Scanned<Line> {
        let may_be_packed = may_be_packed || alphabet.highest_number.is_none();
        let is_packed =
            |word: &[u8]| may_be_packed && word.len() > 1 && unquoted(word).len() == word.len();
        let packed = self.lone_word(MAX_CELLS).filter(|&len| is_packed(self.word(len)));
        let line =
            self.cells(alphabet, sink, Room { packed, most: MAX_CELLS + 1, is_one_row: true })?;
        match self.at_line_end() || line.cells > MAX_CELLS {
            true => Ok(line),
            false => Err(self.expected(alphabet.name)),
        }
    }
}

/// Adds to a fault near the top of a grid, if its first line could be a size.
fn blame_header(mut fault: Box<Fault>, top: Position, header: &[u64]) -> Box<Fault> {
    if header.iter().any(|&number| number > 1) {
        let line = top.line;
        fault.message +=
            &format!("; if line {line} is the grid's size, remove it: a matrix has none");
    }
    fault
}
