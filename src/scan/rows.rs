//! Reading a grid whose size a header has given.
//!
//! Its first line holds one row, one cell or all the cells, and every other line holds as many. So a
//! row that is short or long is refused at once, and never shifts the cells after it.

use super::alphabet::{Alphabet, Separator};
use super::fault::{Fault, Position};
use super::line::{LONGEST_CELL, Line};
use super::regular::separator;
use super::scanner::LONGEST_NUMBER;
use super::word::{exported_number, unquoted};
use super::{GridReader, Scanned, Scanner};
use crate::grid::{Cells, MAX_CELLS, Size};

/// The most digits in a cost. A longer word can only be a packed row.
const LONGEST_COST: usize = 10;

impl Scanner<'_> {
    /// Refuses a grid that is too large, and blames `header`.
    #[inline]
    pub fn within_limit(&self, header: Position, size: Size) -> Scanned<Size> {
        let Size { rows, cols } = size;
        if rows.saturating_mul(cols) <= MAX_CELLS {
            return Ok(size);
        }
        Err(self.fault(header, format!("{rows} x {cols} is over the limit of {MAX_CELLS} cells")))
    }

    /// Takes the grid after a header.
    #[inline]
    pub fn grid(&mut self, alphabet: &Alphabet, sink: &mut Cells, size: Size) -> Scanned<()> {
        sink.clear();
        GridReader { scanner: self, alphabet, sink, separator: Some(Separator::Any) }.rows(size)?;
        sink.finish(size);
        Ok(())
    }
}

impl GridReader<'_, '_> {
    #[inline]
    fn rows(&mut self, size @ Size { rows, cols }: Size) -> Scanned<()> {
        self.find_row(0, size)?;
        let regular =
            if self.scanner.gap().is_leading { self.regular_lines(cols, rows) } else { 0 };
        let first = match regular {
            0 => self.first_line(size)?,
            _ => Line { cells: cols, ..Line::default() },
        };
        let mut taken = first.cells * regular.max(1);
        while taken < rows * cols {
            let empty_row = self.find_row(taken, size)?;
            self.refuse_blank(empty_row)?;
            taken += first.cells * self.next_lines(&first, (rows * cols - taken) / first.cells)?;
        }
        Ok(())
    }

    /// As [`GridReader::skip_to_row`], where a row has to come.
    #[inline(always)]
    fn find_row(&mut self, taken: usize, Size { rows, cols }: Size) -> Scanned<Option<Position>> {
        let empty_row = self.skip_to_row();
        match self.scanner.buffer.peek(0) {
            Some(_) => Ok(empty_row),
            None => Err(self.scanner.expected(format!("row {} of {rows}", taken / cols + 1))),
        }
    }

    /// Takes the line that tells how a grid is laid out. More may follow the grid only on a line
    /// that it shares with its header.
    fn first_line(&mut self, size @ Size { rows, cols }: Size) -> Scanned<Line> {
        let starts_line = self.scanner.gap().is_leading;
        let first_word = self.scanner.word(cols + 1).len();
        let mut line = self.cells(rows * cols, |reader, taken| reader.some_rows(taken, size))?;
        if line.cells == rows * cols {
            self.refuse_blank(
                line.blank_before(0, line.cells).filter(|_| rows > 1 || !starts_line),
            )?;
            if starts_line && !self.scanner.at_line_end() {
                return Err(self.row_fault(line.cells, line.cells));
            }
        } else if line.cells != cols {
            let end = self.scanner.position();
            let count =
                if line.cells == 1 { self.short_row(first_word, cols) } else { Some(line.cells) };
            if let Some(count) = count {
                self.refuse_blank(line.blank_before(0, cols))?;
                return Err(Box::new(Fault { position: end, ..*self.row_fault(cols, count) }));
            }
        }
        // The header gave the width, so a delimiter after the last cell hides none.
        line.blanks.retain(|run| (run.before as usize) < line.cells);
        Ok(line)
    }

    /// After a line of one cell of `len` characters: its cells as a row, if the next line shows that
    /// it was meant as one, and not as the first of one cell to a line.
    fn short_row(&mut self, len: usize, cols: usize) -> Option<usize> {
        self.scanner.find_word()?;
        match self.scanner.lone_word(cols.max(LONGEST_NUMBER)) {
            Some(next) => (cols > 2 && next == cols && len.abs_diff(cols) == 1).then_some(len),
            None => Some(1),
        }
    }

    /// Takes some more of a first line: whole rows if it can, or else some cells of one.
    fn some_rows(&mut self, taken: usize, Size { rows, cols }: Size) -> Scanned<usize> {
        if taken.is_multiple_of(cols) {
            let ending = |text: &[u8]| Some(separator(text)).filter(|&len| len > 0);
            if let regular @ 1.. = self.regular_runs(cols, rows - taken / cols, ending) {
                return Ok(regular * cols);
            } else if cols > 1 && self.is_packed_row(cols) {
                return self.packed_row(cols);
            }
        }
        self.some_cells(cols - taken % cols)
    }

    /// Whether the word here, where a row starts, is that whole row.
    fn is_packed_row(&mut self, cols: usize) -> bool {
        let lone_word = self.scanner.lone_word(2 * cols + LONGEST_CELL);
        if self.alphabet.highest_number.is_some() {
            let is_row = |len: usize| len == cols || len > LONGEST_COST;
            return self.scanner.gap().is_leading && lone_word.is_some_and(is_row);
        }
        let word = self.scanner.word(cols + 2);
        let is_export = word.contains(&b'.') && exported_number(word).is_some();
        unquoted(word).len() > 1 && (lone_word.is_some() || !is_export)
    }
}
