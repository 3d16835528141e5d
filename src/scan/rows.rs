//! Reading the cells of a grid, line by line.

use super::alphabet::Alphabet;
use super::{is_line_end, Fault, Position, Result, Scanner, LONGEST_NUMBER};
use crate::grid::{Grid, MAX_CELLS};

/// Where cells go as they are read.
pub trait Sink {
    fn clear(&mut self);
    /// The cells so far, while each fits a byte.
    fn bytes(&mut self) -> Option<&mut Grid<u8>>;
    fn push(&mut self, value: u32);
    fn finish(&mut self, size: Size);
}

impl Sink for Grid<u8> {
    fn clear(&mut self) {
        Grid::clear(self);
    }

    fn bytes(&mut self) -> Option<&mut Grid<u8>> {
        Some(self)
    }

    #[inline]
    fn push(&mut self, value: u32) {
        Grid::push(self, value as u8);
    }

    fn finish(&mut self, size: Size) {
        Grid::finish(self, size.rows, size.cols);
    }
}

#[derive(Clone, Copy)]
pub struct Size {
    pub rows: usize,
    pub cols: usize,
}

/// The lines of one grid that did not hold exactly one row.
#[derive(Default)]
struct Ragged {
    lines: usize,
    /// The cells on the first of them.
    first: usize,
}

impl Scanner<'_> {
    /// Takes the number of rows or columns.
    #[inline]
    pub fn side(&mut self, what: &str) -> Result<usize> {
        Ok(self.number(what, 1..=MAX_CELLS as u64)? as usize)
    }

    /// Takes `ROWS COLUMNS` from one line.
    #[inline]
    pub fn size(&mut self) -> Result<Size> {
        let header = self.position();
        let rows = self.side("a number of rows")?;
        let cols = self.next_number("a number of columns", 1..=MAX_CELLS as u64)? as usize;
        self.within_limit(header, Size { rows, cols })
    }

    /// Refuses a grid that is too large, and blames `header`.
    #[inline]
    pub fn within_limit(&self, header: Position, size: Size) -> Result<Size> {
        let Size { rows, cols } = size;
        if rows.saturating_mul(cols) <= MAX_CELLS {
            return Ok(size);
        }
        Err(self.fault(header, format!("{rows} x {cols} is over the limit of {MAX_CELLS} cells")))
    }

    /// Takes a grid whose size is known.
    #[inline]
    pub fn grid<A: Alphabet>(&mut self, sink: &mut impl Sink, size: Size) -> Result<()> {
        sink.clear();
        let mut rows = 0;
        while rows < size.rows && self.find_word().is_some() && self.at_line_start() {
            let bytes = sink.bytes().filter(|_| self.doubt.is_none());
            match bytes.map_or(0, |grid| self.regular_lines::<A>(grid, size.cols, size.rows - rows))
            {
                0 => match self.line_of_cells::<A>(sink, size.cols)? {
                    count if count == size.cols && self.at_line_end() => rows += 1,
                    count => return self.ragged_grid::<A>(sink, size, rows * size.cols, count),
                },
                taken => rows += taken,
            }
        }
        if rows < size.rows {
            return self.ragged_grid::<A>(sink, size, rows * size.cols, 0);
        }
        sink.finish(size);
        Ok(())
    }

    /// Takes the rest of a grid without regard to line breaks. `before` cells came from earlier
    /// lines, and `on_line` from this one.
    #[cold]
    fn ragged_grid<A: Alphabet>(
        &mut self,
        sink: &mut impl Sink,
        size: Size,
        mut before: usize,
        mut on_line: usize,
    ) -> Result<()> {
        let (cols, total) = (size.cols, size.rows * size.cols);
        if on_line > 0 {
            self.raise_doubt(|scanner| scanner.row_fault(cols, on_line));
        }
        let mut ragged = Ragged::default();
        loop {
            if on_line == 0 && self.find_word().is_none() {
                return Err(self.expected(format!("row {} of {}", before / cols + 1, size.rows)));
            }
            let lone_zero = on_line == 0 && self.word(1) == b"0";
            while before + on_line < total && !self.at_line_end() {
                let at_row_start = A::LARGEST.is_none() && (before + on_line) % cols == 0;
                on_line += self.cell_or_row::<A>(sink, at_row_start.then_some(cols))?;
            }
            before += on_line;
            if before == total {
                let slipped =
                    ragged.lines == 1 && self.hides_a_slip(cols, ragged.first, on_line, lone_zero);
                sink.finish(size);
                return self.doubt.clone().filter(|_| slipped).map_or(Ok(()), Err);
            }
            if on_line != cols {
                ragged.first = if ragged.lines == 0 { on_line } else { ragged.first };
                ragged.lines += 1;
            }
            on_line = 0;
        }
    }

    /// Whether a grid with one `odd` line adds up only by trading a cell with the terminator.
    /// That is a row one cell short or long, however well the file adds up.
    fn hides_a_slip(
        &mut self,
        cols: usize,
        odd: usize,
        on_last_line: usize,
        lone_zero: bool,
    ) -> bool {
        if self.at_line_end() {
            odd + 1 == cols && on_last_line == 1 && lone_zero
        } else {
            odd == cols + 1 && on_last_line + 1 == cols
        }
    }

    /// The fault of a line that ends, or does not, after `count` cells.
    #[cold]
    pub fn row_fault(&mut self, cols: usize, count: usize) -> Box<Fault> {
        let cells = format!("{cols} cell{}", if cols == 1 { "" } else { "s" });
        if count == cols {
            return self.expected(format!("the end of the row after {cells}"));
        }
        self.fault(self.position(), format!("expected {cells} in this row, found {count}"))
    }

    /// Takes a packed row, or else up to `cols` cells from this line. Returns how many.
    fn line_of_cells<A: Alphabet>(&mut self, sink: &mut impl Sink, cols: usize) -> Result<usize> {
        // Digits alone on a line are a row if they are as many as its cells, or too many for a cost.
        let is_row = |len: usize| {
            len == cols
                || (cols > 1
                    && A::LARGEST.is_some_and(|largest| len > largest.ilog10() as usize + 1))
        };
        let count = match A::LARGEST {
            Some(_) if !self.lone_word(2 * cols + 8).is_some_and(is_row) => 0,
            _ => self.cell_or_row::<A>(sink, Some(cols))?,
        };
        Ok(count + self.cells::<A>(sink, cols - count)?)
    }

    /// Takes up to `most` separate cells from this line, and returns how many.
    pub fn cells<A: Alphabet>(&mut self, sink: &mut impl Sink, most: usize) -> Result<usize> {
        let mut count = 0;
        while count < most && !self.at_line_end() {
            count += self.cell_or_row::<A>(sink, None)?;
        }
        Ok(count)
    }

    /// The length of the word here, if it is at most `limit` and the last on its line.
    pub fn lone_word(&mut self, limit: usize) -> Option<usize> {
        let len = self.word(limit).len();
        let mut ahead = len;
        while len <= limit && ahead - len < LONGEST_NUMBER {
            ahead += match self.buffer.peek(ahead) {
                Some(byte) if super::is_blank(byte) => 1,
                Some(byte) if !is_line_end(byte) => self.wide_blank(ahead)?,
                _ => return Some(len),
            };
        }
        None
    }

    /// Takes one word: a cell, or a packed row if it is as long as `row`. Returns its cells.
    #[inline]
    pub fn cell_or_row<A: Alphabet>(
        &mut self,
        sink: &mut impl Sink,
        row: Option<usize>,
    ) -> Result<usize> {
        if let (Some(largest), None) = (A::LARGEST, row) {
            sink.push(self.number(A::NAME, 0..=largest.into())? as u32);
            return Ok(1);
        }
        let word = self.word(row.unwrap_or(1));
        let (len, known) =
            (word.len(), word.iter().take_while(|&&byte| A::decode(byte) != super::alphabet::UNKNOWN).count());
        if known == len && (len == 1 || Some(len) == row) {
            word.iter()
                .map(|&byte| A::decode(byte))
                .for_each(|value| sink.push(value.into()));
            self.take(len);
            return Ok(len);
        }
        Err(self.bad_word::<A>(row, known))
    }

    /// The fault of a word whose first `known` characters are cells.
    #[cold]
    fn bad_word<A: Alphabet>(&mut self, row: Option<usize>, known: usize) -> Box<Fault> {
        if let Some(cols) = row.filter(|&cols| self.lone_word(cols).is_some() || known > cols) {
            let at_word_end = known == self.word(cols).len();
            self.take(known.min(cols));
            if at_word_end {
                return self.row_fault(cols, known.min(cols));
            }
        }
        match A::LARGEST {
            Some(largest) => self.expected(format!("{} from 0 to {largest}", A::NAME)),
            None => self.expected(A::NAME),
        }
    }
}
