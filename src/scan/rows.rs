//! Reading a grid whose size a header has given.
//!
//! Its first line holds one row, one cell or all the cells, and every other line holds as many. So a
//! row that is short or long is refused at once, and never shifts the cells after it.

use super::alphabet::Alphabet;
use super::fault::Position;
use super::line::{Line, Room};
use super::{Scanned, Scanner};
use crate::grid::{Sink, Size, MAX_CELLS};

impl Scanner<'_> {
    /// Takes `N`, the side of a square.
    #[inline]
    pub fn square(&mut self) -> Scanned<Size> {
        let header = self.position();
        let side = self.number("a grid size", 1..=MAX_CELLS as u64)? as usize;
        self.within_limit(header, Size { rows: side, cols: side })
    }

    /// Takes `ROWS COLUMNS`.
    pub fn size(&mut self) -> Scanned<Size> {
        let header = self.position();
        let rows = self.number("a number of rows", 1..=MAX_CELLS as u64)? as usize;
        let cols = self.number("a number of columns", 1..=MAX_CELLS as u64)? as usize;
        self.within_limit(header, Size { rows, cols })
    }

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
    pub fn grid(&mut self, alphabet: &Alphabet, sink: &mut impl Sink, size: Size) -> Scanned<()> {
        let Size { rows, cols } = size;
        sink.restart();
        self.find_row(0, size)?;
        self.empty_row = None;
        let starts_line = self.word_line != self.line;
        let regular = if starts_line { self.regular_lines(alphabet, sink, cols, rows) } else { 0 };
        let mut taken = regular * cols;
        let mut first = Line { cells: cols, ..Line::default() };
        if regular == 0 {
            first = self.first_line(alphabet, sink, size, starts_line)?;
            taken = first.cells;
            // The header gave the width, so a delimiter after the last cell hides none.
            first.gaps.retain(|&(before, _)| before < taken);
        }
        while taken < rows * cols {
            self.find_row(taken, size)?;
            let lines = (rows * cols - taken) / first.cells;
            taken += first.cells * self.next_lines(alphabet, sink, &first, lines)?;
        }
        sink.complete(size);
        Ok(())
    }

    #[inline]
    fn find_row(&mut self, taken: usize, Size { rows, cols }: Size) -> Scanned<()> {
        match self.find_word() {
            Some(_) => Ok(()),
            None => Err(self.expected(format!("row {} of {rows}", taken / cols + 1))),
        }
    }

    /// Takes the line that tells how a grid is laid out. More may follow the grid only on a line
    /// that it shares with its header.
    fn first_line(
        &mut self,
        alphabet: &Alphabet,
        sink: &mut impl Sink,
        Size { rows, cols }: Size,
        starts_line: bool,
    ) -> Scanned<Line> {
        let first_word = self.word(cols + 1).len();
        let line = self.cells(
            alphabet,
            sink,
            Room { packed: Some(cols), most: rows * cols, is_one_row: false },
        )?;
        if line.cells == rows * cols {
            if rows > 1 || !starts_line {
                self.refuse_gaps(&line, line.cells)?;
            }
            if starts_line && !self.at_line_end() {
                return Err(self.row_fault(line.cells, line.cells));
            }
        } else if line.cells != cols {
            let end = self.position();
            let short = if line.cells == 1 {
                self.short_row(first_word, rows, cols)
            } else {
                Some(line.cells)
            };
            if let Some(count) = short {
                self.refuse_gaps(&line, cols)?;
                return Err(self.count_fault(end, cols, count));
            }
        }
        Ok(line)
    }

    /// After a line of one cell of `len` characters: its cells as a row, if the next line shows that
    /// it was meant as one, and not as the first of one cell to a line.
    fn short_row(&mut self, len: usize, rows: usize, cols: usize) -> Option<usize> {
        self.find_word()?;
        let Some(next_len) = self.lone_word(cols.max(super::LONGEST_NUMBER)) else {
            return Some(1);
        };
        if cols > 2 && next_len == cols && len.abs_diff(cols) == 1 {
            return Some(len);
        }
        // A lone 0 at the very end may be the second cell of two, or the terminator.
        (rows * cols == 2 && self.word(1) == b"0" && self.is_last_word()).then_some(1)
    }

    fn is_last_word(&mut self) -> bool {
        let later = (1..super::LONGEST_NUMBER).map(|ahead| self.buffer.peek(ahead));
        let mut later = later.skip_while(|byte| byte.is_some_and(|byte| byte <= b' '));
        later.next() == Some(None)
    }
}
