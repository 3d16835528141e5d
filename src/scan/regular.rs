//! The vector path: rows of one-character cells that are all spelled like the first.
//!
//! It takes a row only when every byte of it fits the pattern, and leaves any other row untouched
//! for the general path. So it changes how fast an input is read, and never how.

use std::marker::PhantomData;

use super::alphabet::Alphabet;
use super::{is_blank, is_line_end, Scanner};
use crate::grid::Grid;
use crate::vector::{Kernel, Simd, Vector, WIDTH};

/// Bytes that may lie between one row's last cell and the next row's first.
const LONGEST_ENDING: usize = 4;

/// How a row is spelled.
#[derive(Clone, Copy)]
struct Pattern {
    cols: usize,
    /// The byte between two cells, unless they are packed.
    separator: Option<u8>,
    /// Bytes from the first cell to the last.
    width: usize,
    /// Bytes from one row to the next.
    pitch: usize,
}

impl Pattern {
    /// The pattern of the row at the start of `text`, whose ending `measure` has to accept.
    #[inline]
    fn of(text: &[u8], cols: usize, measure: impl Fn(&[u8]) -> Option<usize>) -> Option<Self> {
        let separator = text.get(1).copied().filter(|&byte| cols > 1 && is_blank(byte));
        let width = if separator.is_some() { 2 * cols - 1 } else { cols };
        let pitch = width + measure(text.get(width..)?)?;
        Some(Self { cols, separator, width, pitch })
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
        self.buffer.fetch_line(2 * cols + LONGEST_ENDING);
        let Some(pattern) = Pattern::of(self.buffer.text(), cols, line_ending) else { return 0 };
        let last_byte = self.buffer.text()[pattern.pitch - 1];
        let rows = self.regular_rows::<A>(grid, pattern, most);
        if rows > 0 {
            self.word_line = self.line + rows as u64 - 1;
            self.start_line(rows as u64, last_byte);
        }
        rows
    }

    /// Takes up to `most` regular rows of a nested list, each with the `],[` that follows it.
    pub fn regular_lists<A: Alphabet>(
        &mut self,
        grid: &mut Grid<u8>,
        cols: usize,
        most: usize,
    ) -> usize {
        self.buffer.fetch_line(2 * cols + LONGEST_ENDING);
        let ending = |text: &[u8]| text.starts_with(b"],[").then_some(3);
        let pattern = Pattern::of(self.buffer.text(), cols, ending);
        let listed = pattern.filter(|pattern| pattern.separator.is_some() || cols == 1);
        listed.map_or(0, |pattern| self.regular_rows::<A>(grid, pattern, most))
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
        let rows = cpu.run(Rows { text, cells, pattern, most, alphabet: PhantomData::<A> });
        grid.keep(rows * pattern.cols);
        self.buffer.advance(rows * pattern.pitch);
        rows
    }
}

struct Rows<'a, A> {
    text: &'a [u8],
    cells: &'a mut [u8],
    pattern: Pattern,
    most: usize,
    alphabet: PhantomData<A>,
}

impl<A: Alphabet> Kernel for Rows<'_, A> {
    type Output = usize;

    #[inline(always)]
    fn run<S: Simd>(self, simd: S) -> usize {
        // The same call twice, so that each copy of the loop knows which kind of row it reads.
        match self.pattern.separator {
            Some(separator) => self.convert(simd, Some(simd.splat(separator))),
            None => self.convert(simd, None),
        }
    }
}

impl<A: Alphabet> Rows<'_, A> {
    #[inline(always)]
    fn convert<S: Simd>(self, simd: S, separator: Option<Vector>) -> usize {
        let Pattern { cols, width, pitch, .. } = self.pattern;
        let ending = ending_of(self.text, width, pitch);
        let step = if separator.is_some() { 2 } else { 1 };
        let whole = (cols - 1) / WIDTH * WIDTH;
        let last_cells = u32::MAX >> (whole + WIDTH - cols);
        for row in 0..self.most {
            let text = &self.text[row * pitch..];
            let cells = &mut self.cells[row * cols..][..whole + WIDTH];
            let mut fits = simd.splat(u8::MAX);
            for (chunk, cells) in
                text.chunks_exact(step * WIDTH).zip(cells[..whole].chunks_exact_mut(WIDTH))
            {
                let [known, parted] = convert_chunk::<S, A>(simd, chunk, separator, cells);
                fits = simd.and(fits, simd.and(known, parted));
            }
            let [known, parted] =
                convert_chunk::<S, A>(simd, &text[step * whole..], separator, &mut cells[whole..]);
            let misfits = !simd.mask(fits)
                | !simd.mask(known) & last_cells
                | !simd.mask(parted) & last_cells >> 1;
            if misfits != 0 || ending_of(text, width, pitch) != ending {
                return row;
            }
        }
        self.most
    }
}

/// Converts a vector of cells. Returns which are known, and which the separator follows.
#[inline(always)]
fn convert_chunk<S: Simd, A: Alphabet>(
    simd: S,
    text: &[u8],
    separator: Option<Vector>,
    cells: &mut [u8],
) -> [Vector; 2] {
    let (mut symbols, mut parted) = (Vector::load(text), simd.splat(u8::MAX));
    if let Some(separator) = separator {
        let [even, odd] = simd.unzip(symbols, Vector::load(&text[WIDTH..]));
        (symbols, parted) = (even, simd.eq::<u8>(odd, separator));
    }
    let decoded = A::decode_all(simd, symbols);
    cells[..WIDTH].copy_from_slice(&decoded.values.0);
    [decoded.known, parted]
}

#[inline(always)]
fn ending_of(text: &[u8], width: usize, pitch: usize) -> u32 {
    let bytes = text[width..][..LONGEST_ENDING].try_into().unwrap();
    u32::from_le_bytes(bytes) << (8 * (width + LONGEST_ENDING - pitch))
}
