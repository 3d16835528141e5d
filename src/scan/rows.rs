//! Reading the cells of a grid, row by row.

use super::alphabet::{Alphabet, UNKNOWN};
#[cfg(not(submission))]
use super::audit::{Audit, Piece};
use super::fault::Position;
use super::sink::Sink;
use super::{is_blank, is_line_end, Scanned, Scanner, LONGEST_NUMBER};
use crate::grid::{Size, MAX_CELLS};

impl Scanner<'_> {
    /// Takes the number of rows or columns.
    #[inline]
    pub fn side(&mut self, what: &str) -> Scanned<usize> {
        Ok(self.number(what, 1..=MAX_CELLS as u64)? as usize)
    }

    /// Takes `ROWS COLUMNS` from one line.
    pub fn size(&mut self) -> Scanned<Size> {
        let (header, rows) = (self.position(), self.side("a number of rows")?);
        let cols = self.next_number("a number of columns", 1..=MAX_CELLS as u64)? as usize;
        self.within_limit(header, Size { rows, cols })
    }

    /// Refuses a grid that is too large, and blames `header`.
    #[inline]
    pub fn within_limit(
        &self,
        header: Position,
        size @ Size { rows, cols }: Size,
    ) -> Scanned<Size> {
        if rows.saturating_mul(cols) <= MAX_CELLS {
            return Ok(size);
        }
        Err(self.fault(header, format!("{rows} x {cols} is over the limit of {MAX_CELLS} cells")))
    }

    /// Takes the grid after a header, wherever its line breaks are.
    #[inline]
    pub fn grid<A: Alphabet>(
        &mut self,
        sink: &mut impl Sink,
        size @ Size { rows, cols }: Size,
    ) -> Scanned<()> {
        #[cfg(not(submission))]
        let mut audit = Audit::new(self);
        sink.restart();
        let (mut row, mut col, mut is_tidy) = (0, 0, true);
        while row < rows {
            let Some(first) = self.find_word() else {
                return Err(self.expected(format!("row {} of {rows}", row + 1)));
            };
            is_tidy &= col == 0 && self.word_line != self.line;
            let bytes = sink.bytes().filter(|_| is_tidy);
            let regular = bytes.map_or(0, |grid| self.regular_lines::<A>(grid, cols, rows - row));
            // Once the lines are in doubt anyway, it no longer matters where they end.
            #[cfg(not(submission))]
            let regular =
                match sink.bytes().filter(|_| regular == 0 && col == 0 && !audit.began_tidily) {
                    Some(grid) => self.regular_runs::<A>(grid, cols, rows - row, &[" "]),
                    None => regular,
                };
            if regular > 0 {
                row += regular;
                continue;
            }
            let may_be_packed = col == 0 && A::may_be_packed(self, cols, is_tidy);
            let mut cells = A::take_word(self, sink, may_be_packed.then_some(cols))?;
            cells += self.cells::<A>(sink, cols - col - cells)?;
            (row, col) = if col + cells == cols { (row + 1, 0) } else { (row, col + cells) };
            #[cfg(not(submission))]
            audit.note(
                self,
                Piece { cols, cells, starts_with_zero: first == b'0', ends_grid: row == rows },
            )?;
        }
        sink.complete(size);
        Ok(())
    }

    /// The length of the word here, if it is at most `limit` and the last on its line.
    pub fn lone_word(&mut self, limit: usize) -> Option<usize> {
        let len = self.word(limit).len();
        let mut ahead = len;
        while len <= limit && ahead - len < LONGEST_NUMBER {
            ahead += match self.buffer.peek(ahead) {
                #[cfg(not(submission))]
                Some(0x80..) => self.wide_blank(ahead)?,
                Some(byte) if !is_line_end(byte) => is_blank(byte).then_some(1)?,
                _ => return Some(len),
            };
        }
        None
    }

    /// Takes up to `most` separate cells from this line, and returns how many.
    pub fn cells<A: Alphabet>(&mut self, sink: &mut impl Sink, most: usize) -> Scanned<usize> {
        let mut count = 0;
        while count < most && !self.at_line_end() {
            count += A::take_word(self, sink, None)?;
        }
        Ok(count)
    }

    /// Takes a word of one character, or of `row` of them, as cells. Returns how many.
    #[inline(always)]
    pub fn characters<A: Alphabet>(
        &mut self,
        sink: &mut impl Sink,
        row: Option<usize>,
    ) -> Scanned<usize> {
        let word = self.word(row.unwrap_or(1));
        let len = word.len();
        if (len == 1 || Some(len) == row) && word.iter().all(|&byte| A::decode(byte) != UNKNOWN) {
            word.iter().for_each(|&byte| sink.append(A::decode(byte).into()));
            self.take(len);
            return Ok(len);
        }
        #[cfg(not(submission))]
        row.map_or(Ok(()), |cols| self.examine_packed_row::<A>(cols))?;
        Err(self.expected(A::NAME))
    }
}
