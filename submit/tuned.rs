//! The `main` of every tuned submission, and a reader that trusts its input. The judge's own file
//! adds `solve`. This is compiled only as part of a submission.

use std::io::Write;

use crate::format::alphabets::{COSTS, WALLS};
use crate::format::digits::write_number;
use crate::grid::{Sink, Size};
use crate::scan::alphabet::{is_blank, is_line_end, Alphabet};
use crate::scan::buffer::Buffer;
use crate::scan::gap::Separator;
use crate::scan::numbers::Numbers;
use crate::scan::regular::{line_ending, longest_row, Pattern};
use crate::vector::Isa;

fn main() {
    let mut stdin = std::io::stdin().lock();
    let mut input =
        Input { buffer: Buffer::new(&mut stdin), isa: Isa::default(), numbers: Numbers::default() };
    let mut answers = Answers { text: Vec::new(), count: 0 };
    solve(&mut input, &mut answers);
    answers.flush();
}

struct Input<'a> {
    buffer: Buffer<'a>,
    isa: Isa,
    numbers: Numbers,
}

impl Input<'_> {
    /// Skips blanks and line ends, and returns the next byte.
    #[inline]
    fn find_word(&mut self) -> Option<u8> {
        loop {
            match self.buffer.peek(0)? {
                byte if is_blank(byte) || is_line_end(byte) => self.buffer.advance(1),
                byte => return Some(byte),
            }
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

    fn grid(&mut self, alphabet: &Alphabet, sink: &mut impl Sink, rows: usize, cols: usize) {
        sink.restart();
        let mut row = 0;
        while row < rows {
            let regular = self.regular_rows(alphabet, sink, cols, rows - row);
            if regular == 0 {
                self.row(alphabet, sink, cols);
            }
            row += regular.max(1);
        }
        sink.complete(Size { rows, cols });
    }

    #[inline]
    fn regular_rows(
        &mut self,
        alphabet: &Alphabet,
        sink: &mut impl Sink,
        cols: usize,
        most: usize,
    ) -> usize {
        self.find_word();
        self.buffer.peek(longest_row(cols));
        // Digits with nothing between them are one cost, wherever the line ends.
        let is_clear =
            |pattern: &Pattern| pattern.step > 1 || cols == 1 || alphabet.highest_number.is_none();
        let pattern = Pattern::of(self.buffer.text(), cols, line_ending).filter(is_clear);
        let (Some(pattern), Some(grid)) = (pattern, sink.bytes()) else { return 0 };
        let rows = pattern.convert(self.isa, alphabet, &self.buffer, grid, most);
        self.buffer.advance(rows * pattern.pitch);
        rows
    }

    fn row(&mut self, alphabet: &Alphabet, sink: &mut impl Sink, mut left: usize) {
        while left > 0 {
            let first = self.find_word().expect("the input is cut off");
            let Some(highest) = alphabet.highest_number else {
                sink.append(&[alphabet.decode(first).expect("an unknown cell").into()]);
                self.buffer.advance(1);
                left -= 1;
                continue;
            };
            let numbers = self.numbers.take(self.isa, &mut self.buffer, Separator::Any, left, highest);
            left -= numbers.len().max(1);
            match numbers {
                [] => sink.append(&[self.number() as u32]),
                _ => sink.append(numbers),
            }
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
