//! Answers as text.

use crate::problem::Answer;

/// What an answer's line looks like. A case with no answer gets `-1`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wording {
    /// `Problem 1: 20`, or `Problem 1: 7 at 0 3` if the answer has a cell.
    Numbered,
    /// The bare number.
    Bare,
    /// The cells on a route, which are one more than its moves.
    Cells,
}

impl Wording {
    /// Appends the line for case `number`.
    #[inline]
    pub fn write(self, number: u64, answer: Option<Answer>, text: &mut Vec<u8>) {
        if self == Self::Numbered {
            text.extend_from_slice(b"Problem ");
            write_number(number, text);
            text.extend_from_slice(b": ");
        }
        match answer {
            Some(answer) => write_number(answer.value + u64::from(self == Self::Cells), text),
            None => text.extend_from_slice(b"-1"),
        }
        if let (Self::Numbered, Some(Answer { cell: Some(cell), .. })) = (self, answer) {
            text.extend_from_slice(b" at ");
            write_number(cell.row as u64, text);
            text.push(b' ');
            write_number(cell.col as u64, text);
        }
        text.push(b'\n');
    }
}

/// On a batch of tiny cases, `write!` would take as long as solving them.
#[inline]
fn write_number(mut number: u64, text: &mut Vec<u8>) {
    let (start, digits) = (text.len(), number.max(1).ilog10() as usize + 1);
    text.extend_from_slice(&[0; 20]);
    text.truncate(start + digits);
    for digit in text[start..].iter_mut().rev() {
        *digit = b'0' + (number % 10) as u8;
        number /= 10;
    }
}
