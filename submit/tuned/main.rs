//! The `main` of every tuned submission, and a reader that trusts its input. Each file beside this one
//! adds `answer_all`. This is compiled only as part of a submission.

use std::io::Write;

use crate::format::alphabets::{COSTS, WALLS};
use crate::format::digits::write_number;
use crate::grid::{Cells, Size};
use crate::scan::alphabet::{Alphabet, Separator, is_blank, is_line_end};
use crate::scan::buffer::Buffer;
use crate::scan::numbers::Numbers;
use crate::scan::regular::{Pattern, line_ending, longest_row};
use crate::vector::Isa;

fn main() {
    let mut stdin = std::io::stdin().lock();
    let mut input = Input {
        buffer: Buffer::new(&mut stdin),
        isa: Isa::default(),
        numbers: Numbers::default(),
        cells: Cells::default(),
    };
    let mut answers = Answers { text: Vec::new(), count: 0 };
    answer_all(&mut input, &mut answers);
    answers.flush();
}

struct Input<'a> {
    buffer: Buffer<'a>,
    isa: Isa,
    numbers: Numbers,
    cells: Cells,
}

impl Input<'_> {
    #[inline]
    fn find_word(&mut self) {
        while self.buffer.peek(0).is_some_and(|byte| is_blank(byte) || is_line_end(byte)) {
            self.buffer.advance(1);
        }
    }

    /// The next number, or 0 at the end of the input.
    #[inline]
    fn number(&mut self) -> usize {
        self.find_word();
        let mut number = 0_usize;
        while let Some(digit @ b'0'..=b'9') = self.buffer.peek(0) {
            number = number.saturating_mul(10).saturating_add(usize::from(digit - b'0'));
            self.buffer.advance(1);
        }
        number
    }

    fn grid(&mut self, alphabet: &Alphabet, size: Size) -> &Cells {
        self.cells.clear();
        while let left @ 1.. = size.rows * size.cols - self.cells.count() {
            self.find_word();
            let rest_of_row = (left - 1) % size.cols + 1;
            if rest_of_row < size.cols || !self.regular_rows(alphabet, size.cols, left / size.cols)
            {
                self.some_cells(alphabet, rest_of_row);
            }
        }
        self.cells.finish(size);
        &self.cells
    }

    /// Takes up to `most` rows on the vector path, and tells whether it took any.
    #[inline]
    fn regular_rows(&mut self, alphabet: &Alphabet, cols: usize, most: usize) -> bool {
        self.buffer.peek(longest_row(cols));
        // Digits with nothing between them are one cost, wherever the line ends.
        let is_clear =
            |pattern: &Pattern| pattern.step > 1 || cols == 1 || alphabet.highest_number.is_none();
        let pattern = Pattern::of(self.buffer.text(), cols, line_ending).filter(is_clear);
        let (Some(pattern), Some(grid)) = (pattern, self.cells.bytes()) else { return false };
        let rows = pattern.convert(self.isa, alphabet, &self.buffer, grid, most);
        self.buffer.advance(rows * pattern.pitch);
        rows > 0
    }

    fn some_cells(&mut self, alphabet: &Alphabet, most: usize) {
        let first = self.buffer.peek(0).expect("the input is cut off");
        if alphabet.highest_number.is_none() {
            self.cells.append(&[alphabet.decode(first).expect("an unknown cell").into()]);
            return self.buffer.advance(1);
        }
        match self.numbers.take(self.isa, &mut self.buffer, Separator::Any, most, alphabet) {
            [] => {
                let cost = self.number() as u32;
                self.cells.append(&[cost]);
            }
            costs => self.cells.append(costs),
        }
    }
}

struct Answers {
    text: Vec<u8>,
    count: u64,
}

impl Answers {
    fn numbered(&mut self, answer: Option<u64>) {
        self.count += 1;
        self.text.extend_from_slice(b"Problem ");
        write_number(self.count, &mut self.text);
        self.text.extend_from_slice(b": ");
        self.bare(answer);
    }

    fn bare(&mut self, answer: Option<u64>) {
        match answer {
            Some(number) => write_number(number, &mut self.text),
            None => self.text.extend_from_slice(b"-1"),
        }
        self.text.push(b'\n');
        if self.text.len() >= 1 << 16 {
            self.flush();
        }
    }

    fn flush(&mut self) {
        std::io::stdout().write_all(&self.text).expect("cannot write the answers");
        self.text.clear();
    }
}
