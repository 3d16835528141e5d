//! The vector path for rows of one-character cells that are all spelled like the first.
//!
//! It takes a row only when every byte of it fits the pattern, and leaves any other row untouched
//! for the general reader. So it changes how fast an input is read, and never how.

use super::alphabet::{Alphabet, CAP, FLIP, is_blank, is_delimiter, is_line_end};
use super::buffer::Buffer;
use crate::grid::Grid;
use crate::vector::{Isa, Simd, VECTOR, Vector, dispatch};

/// Bytes that may lie between one row's last cell and the next row's first.
const LONGEST_ENDING: usize = 4;

/// How a row is spelled.
#[derive(Clone, Copy)]
pub struct Pattern {
    cols: usize,
    /// Bytes from one cell to the next: 1 if they are packed, and at most 3.
    pub step: usize,
    /// Bytes from the first cell to the last.
    pub width: usize,
    /// Bytes from one row to the next.
    pub pitch: usize,
}

/// The most bytes that a regular row takes.
#[inline]
pub fn longest_row(cols: usize) -> usize {
    3 * cols + LONGEST_ENDING
}

/// The length of up to two blanks that leave no field empty.
#[inline]
pub fn separator(text: &[u8]) -> usize {
    match *text {
        [a, b, ..] if is_blank(a) && is_blank(b) && !(is_delimiter(a) && is_delimiter(b)) => 2,
        [a, ..] => usize::from(is_blank(a)),
        [] => 0,
    }
}

/// The length of a few blanks and one line end.
#[inline]
pub fn line_ending(text: &[u8]) -> Option<usize> {
    let blanks = separator(text);
    match text[blanks..] {
        [b'\r', b'\n', ..] => Some(blanks + 2),
        [byte, ..] if is_line_end(byte) => Some(blanks + 1),
        _ => None,
    }
}

impl Pattern {
    /// The pattern of the row at the start of `text`, whose ending `measure` has to accept.
    #[inline(always)]
    pub fn of(text: &[u8], cols: usize, measure: impl Fn(&[u8]) -> Option<usize>) -> Option<Self> {
        let step = 1 + if cols > 1 { separator(text.get(1..)?) } else { 0 };
        let width = step * (cols - 1) + 1;
        let pitch = width + measure(text.get(width..)?)?;
        Some(Self { cols, step, width, pitch })
    }

    /// Adds to `grid` up to `most` rows from the text at hand, and returns how many fit the pattern.
    #[inline(always)]
    pub fn convert(
        self,
        isa: Isa,
        alphabet: &Alphabet,
        buffer: &Buffer,
        grid: &mut Grid<u8>,
        most: usize,
    ) -> usize {
        let at_hand = buffer.text().len();
        let most = if most * self.pitch <= at_hand { most } else { at_hand / self.pitch };
        let text = buffer.padded();
        let cells = grid.room(most * self.cols);
        let rows = dispatch!(isa, |simd| match self.step {
            1 => self.convert_rows::<_, 1>(simd, alphabet, text, cells, most),
            2 => self.convert_rows::<_, 2>(simd, alphabet, text, cells, most),
            _ => self.convert_rows::<_, 3>(simd, alphabet, text, cells, most),
        });
        grid.keep(rows * self.cols);
        rows
    }

    #[inline(always)]
    fn convert_rows<S: Simd, const STEP: usize>(
        self,
        simd: S,
        alphabet: &Alphabet,
        text: &[u8],
        cells: &mut [u8],
        most: usize,
    ) -> usize {
        let Self { cols, width, pitch, .. } = self;
        let characters = S::Full::load(simd, &alphabet.characters);
        let values = S::Full::load(simd, &alphabet.values);
        let cap = S::Full::splat(simd, CAP);
        let flip = S::Full::splat(simd, FLIP);
        let separators = [S::Full::splat(simd, text[1]), S::Full::splat(simd, text[2])];
        let ending_of = |line: &[u8]| {
            let bytes = line[width..][..LONGEST_ENDING].try_into().expect("it has four");
            u32::from_le_bytes(bytes) << (8 * (width + LONGEST_ENDING - pitch))
        };
        let ending = ending_of(text);
        for row in 0..most {
            let line = &text[row * pitch..];
            let cells = &mut cells[row * cols..];
            let mut misfits = 0;
            for col in (0..cols).step_by(VECTOR) {
                let columns = split::<S, STEP>(simd, &line[STEP * col..][..STEP * VECTOR]);
                let capped = columns[0].min::<u8>(cap);
                let slots = capped.min::<u8>(capped.xor(flip));
                slots.look_up(values).store(&mut cells[col..]);
                // The last vector runs past the row, and the row's last cell has no separator.
                let inside = (1 << (cols - col).min(VECTOR + 1)) - 1;
                misfits |= !slots.look_up(characters).equal_bytes(columns[0]) & inside;
                for (column, &separator) in columns[1..].iter().zip(&separators) {
                    misfits |= !column.equal_bytes(separator) & inside >> 1;
                }
            }
            if misfits as u32 != 0 || ending_of(line) != ending {
                return row;
            }
        }
        most
    }
}

/// Deals the bytes of `text` out to `STEP` vectors in turn.
#[inline(always)]
fn split<S: Simd, const STEP: usize>(simd: S, text: &[u8]) -> [S::Full; STEP] {
    let mut columns = [S::Full::load(simd, text); STEP];
    if STEP == 2 {
        let halves = columns[0].unzip(S::Full::load(simd, &text[VECTOR..]));
        columns.copy_from_slice(&halves);
    } else if STEP > 2 {
        let mut bytes = [[0; VECTOR]; STEP];
        for lane in 0..VECTOR {
            for (offset, column) in bytes.iter_mut().enumerate() {
                column[lane] = text[STEP * lane + offset];
            }
        }
        for (column, bytes) in columns.iter_mut().zip(&bytes) {
            *column = S::Full::load(simd, bytes);
        }
    }
    columns
}
