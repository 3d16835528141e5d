//! The vector path: rows of one-character cells that are all spelled like the first.
//!
//! It takes a row only when every byte of it fits the pattern, and leaves any other row untouched
//! for the general path. So it changes how fast an input is read, and never how.

use super::alphabet::{Alphabet, UNKNOWN};
use super::{is_blank, is_line_end, Scanner};
use crate::grid::Grid;
use crate::vector::VECTOR;

/// Bytes that may lie between one row's last cell and the next row's first.
const LONGEST_ENDING: usize = 4;

/// How a row is spelled.
#[derive(Clone, Copy)]
struct Pattern {
    cols: usize,
    /// Bytes from one cell to the next: 1 if they are packed, and at most 3.
    step: usize,
    /// Bytes from the first cell to the last.
    width: usize,
    /// Bytes from one row to the next.
    pitch: usize,
}

impl Pattern {
    /// The pattern of the row at the start of `text`, whose ending `measure` has to accept.
    #[inline]
    fn of(text: &[u8], cols: usize, measure: impl Fn(&[u8]) -> Option<usize>) -> Option<Self> {
        let step =
            1 + text.iter().skip(1).take(2).take_while(|&&byte| cols > 1 && is_blank(byte)).count();
        let width = step * (cols - 1) + 1;
        let pitch = width + measure(text.get(width..)?)?;
        Some(Self { cols, step, width, pitch })
    }
}

/// The length of a few blanks and one line end.
#[inline]
fn line_ending(text: &[u8]) -> Option<usize> {
    let blanks = text.iter().take(LONGEST_ENDING - 2).take_while(|&&byte| is_blank(byte)).count();
    match text[blanks..] {
        [b'\r', b'\n', ..] => Some(blanks + 2),
        [byte, ..] if is_line_end(byte) => Some(blanks + 1),
        _ => None,
    }
}

impl Scanner<'_> {
    /// Takes up to `most` regular lines of `cols` cells, and returns how many it took.
    #[inline]
    pub fn regular_lines<A: Alphabet>(
        &mut self,
        grid: &mut Grid<u8>,
        cols: usize,
        most: usize,
    ) -> usize {
        self.buffer.fetch_line(3 * cols + LONGEST_ENDING);
        let Some(pattern) = Pattern::of(self.buffer.text(), cols, line_ending) else { return 0 };
        let last_byte = self.buffer.text()[pattern.pitch - 1];
        let rows = self.regular_rows::<A>(grid, pattern, most);
        if rows > 0 {
            self.word_line = self.line + rows as u64 - 1;
            self.start_line(rows as u64, last_byte);
        }
        rows
    }

    /// Takes up to `most` regular rows from within a line, each with the one of `endings` after it.
    pub fn regular_runs<A: Alphabet>(
        &mut self,
        grid: &mut Grid<u8>,
        cols: usize,
        most: usize,
        endings: &[&str],
    ) -> usize {
        self.buffer.fetch_line(3 * cols + LONGEST_ENDING);
        let ending = |text: &[u8]| {
            Some(endings.iter().find(|ending| text.starts_with(ending.as_bytes()))?.len())
        };
        let pattern = Pattern::of(self.buffer.text(), cols, ending)
            .filter(|pattern| pattern.step > 1 || cols == 1);
        let rows = pattern.map_or(0, |pattern| self.regular_rows::<A>(grid, pattern, most));
        if rows > 0 {
            self.word_line = self.line;
        }
        rows
    }

    #[inline]
    fn regular_rows<A: Alphabet>(
        &mut self,
        grid: &mut Grid<u8>,
        pattern: Pattern,
        most: usize,
    ) -> usize {
        let Some(cpu) = self.cpu else { return 0 };
        let at_hand = self.buffer.text().len();
        let most = if most * pattern.pitch <= at_hand { most } else { at_hand / pattern.pitch };
        let (text, cells) = (self.buffer.padded(), grid.room(most * pattern.cols));
        let rows = cpu.run(
            #[inline(always)]
            |_| match pattern.step {
                1 => convert::<A, 1>(text, cells, pattern, most),
                2 => convert::<A, 2>(text, cells, pattern, most),
                _ => convert::<A, 3>(text, cells, pattern, most),
            },
        );
        grid.keep(rows * pattern.cols);
        self.buffer.advance(rows * pattern.pitch);
        rows
    }
}

/// Converts rows that have a cell every `STEP` bytes, and returns how many fit the pattern.
#[inline(always)]
fn convert<A: Alphabet, const STEP: usize>(
    text: &[u8],
    cells: &mut [u8],
    pattern: Pattern,
    most: usize,
) -> usize {
    let Pattern { cols, width, pitch, .. } = pattern;
    let separator = [text[1], text[STEP - 1]];
    let ending_of = |text: &[u8]| {
        u32::from_le_bytes(text[width..][..4].try_into().unwrap()) << (8 * (width + 4 - pitch))
    };
    for row in 0..most {
        let (line, cells) = (&text[row * pitch..], &mut cells[row * cols..]);
        let mut misfits = [0; VECTOR];
        for col in (0..cols).step_by(VECTOR) {
            let (text, mut values) = (&line[STEP * col..][..STEP * VECTOR], [0; VECTOR]);
            // The last vector runs past the row, and the row's last cell has no separator.
            let left = (cols - col).min(VECTOR + 1) as u8;
            for lane in 0..VECTOR {
                let cell = &text[STEP * lane..][..STEP];
                values[lane] = A::decode(cell[0]);
                let stray = if STEP > 1 {
                    cell[1] ^ separator[0] | cell[STEP - 1] ^ separator[1]
                } else {
                    0
                };
                // Each difference has its top bit set if the lane is within the row.
                let (cell, gap) =
                    ((lane as u8).wrapping_sub(left), (lane as u8 + 1).wrapping_sub(left));
                misfits[lane] |=
                    (values[lane] & cell | u8::from(stray != 0).wrapping_neg() & gap) & UNKNOWN;
            }
            cells[col..][..VECTOR].copy_from_slice(&values);
        }
        if misfits != [0; VECTOR] || ending_of(line) != ending_of(text) {
            return row;
        }
    }
    most
}
