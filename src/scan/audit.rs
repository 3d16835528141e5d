//! Telling a free line break from a typing mistake.
//!
//! Line breaks may fall anywhere, but a line that does not match its row may also be a cell short or
//! long. So the first such line raises a *doubt*, and reading goes on. The caller holds later answers
//! back, and reports the doubt unless the input then adds up exactly.

use super::alphabet::{Alphabet, UNKNOWN};
use super::fault::{quote, Fault};
use super::{is_line_end, Scanned, Scanner};

/// Characters of the input that a message quotes.
const QUOTED: usize = 20;

/// The lines of one grid, for as long as they are read word by word.
pub struct Audit {
    /// Whether every line before the grid's first row was as expected.
    pub began_tidily: bool,
    /// Cells on the current line.
    on_line: usize,
    /// The finished lines that did not hold exactly one row, and the cells on the last of them.
    odd_lines: usize,
    odd_cells: usize,
}

/// Cells that were taken from one line for one row.
pub struct Piece {
    pub cols: usize,
    pub cells: usize,
    pub starts_with_zero: bool,
    pub ends_grid: bool,
}

impl Audit {
    /// Starts after a header, whose line should end here.
    #[inline]
    pub fn new(scanner: &mut Scanner) -> Self {
        scanner.end_header();
        Self { began_tidily: scanner.doubt.is_none(), on_line: 0, odd_lines: 0, odd_cells: 0 }
    }

    /// Notes a piece that the scanner has just taken.
    pub fn note(&mut self, scanner: &mut Scanner, piece: Piece) -> Scanned<()> {
        self.on_line += piece.cells;
        let (cols, on_line, ends_line) = (piece.cols, self.on_line, scanner.at_line_end());
        if on_line != cols || !ends_line {
            scanner.raise_doubt(|scanner| scanner.row_fault(cols, on_line));
        }
        if piece.ends_grid && self.began_tidily && self.odd_lines == 1 {
            // A lone short or long row can add up by trading a cell with the terminator.
            let borrows =
                ends_line && self.odd_cells + 1 == cols && on_line == 1 && piece.starts_with_zero;
            let lends = !ends_line
                && self.odd_cells == cols + 1
                && on_line + 1 == cols
                && scanner.at_terminator();
            return scanner.doubt.clone().filter(|_| borrows || lends).map_or(Ok(()), Err);
        }
        if ends_line && std::mem::take(&mut self.on_line) != cols {
            (self.odd_lines, self.odd_cells) = (self.odd_lines + 1, on_line);
        }
        Ok(())
    }
}

impl Scanner<'_> {
    #[cold]
    fn raise_doubt(&mut self, fault: impl FnOnce(&mut Self) -> Box<Fault>) {
        if self.doubt.is_none() {
            self.doubt = Some(fault(self));
        }
    }

    /// Notes that a header's line should go on with `what`.
    #[inline]
    pub(super) fn continue_header(&mut self, what: &str) {
        if self.at_line_end() {
            self.raise_doubt(|scanner| scanner.expected(what));
        }
    }

    /// Notes that a header's line should end here.
    #[inline]
    pub fn end_header(&mut self) {
        if !self.at_line_end() {
            self.raise_doubt(|scanner| scanner.expected("the end of the line"));
        }
    }

    /// What comes next, for a message.
    pub(super) fn describe_next(&mut self) -> String {
        match self.skip_blanks() {
            None => "the end of the input".into(),
            Some(byte) if is_line_end(byte) => "the end of the line".into(),
            Some(_) => quote(self.word(4 * QUOTED), QUOTED),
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

    /// If the bad word here is meant as a packed row, blames its length or moves to its bad cell.
    #[cold]
    pub(super) fn examine_packed_row<A: Alphabet>(&mut self, cols: usize) -> Scanned<()> {
        let word = self.word(cols);
        let (len, known) =
            (word.len(), word.iter().take_while(|&&byte| A::decode(byte) != UNKNOWN).count());
        if known > cols || self.lone_word(cols).is_some() {
            self.take(known.min(cols));
            if known == len {
                return Err(self.row_fault(cols, known.min(cols)));
            }
        }
        Ok(())
    }

    /// After a doubt, a fault is most likely its consequence, unless both are on one line.
    #[cold]
    pub fn blame(&self, fault: Box<Fault>) -> Box<Fault> {
        self.doubt
            .clone()
            .filter(|doubt| doubt.position.line != fault.position.line)
            .unwrap_or(fault)
    }
}
