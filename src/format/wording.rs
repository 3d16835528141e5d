//! Answers as text.

use super::Answer;
use super::digits::write_number;
use crate::route::Route;

/// What an answer looks like. Unless it says otherwise, a case with no answer gets `-1`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wording {
    /// `Problem 1: 20`, or `Problem 1: 7 at 0 3` if the answer has a cell.
    Numbered,
    /// As `Numbered`, without `Problem 1: `.
    Unnumbered,
    /// The bare number.
    Bare,
    /// The cells on a route, which are one more than its moves.
    Cells,
    /// One word if there is an answer, and another if there is none.
    Decision([&'static str; 2]),
    /// `NO`; or `YES`, the number of moves, and their letters, on a line each.
    Moves,
}

impl Wording {
    /// Appends all that depends on a case's number.
    #[inline]
    pub(crate) fn write_prefix(self, number: u64, text: &mut Vec<u8>) {
        if self == Self::Numbered {
            text.extend_from_slice(b"Problem ");
            write_number(number, text);
            text.extend_from_slice(b": ");
        }
    }

    /// Appends the rest. Only `Moves` needs the routes.
    #[inline(always)]
    pub(crate) fn write_answer(self, answer: Option<Answer>, routes: &[Route], text: &mut Vec<u8>) {
        match (self, answer) {
            (Self::Decision([yes, _]), Some(_)) => text.extend_from_slice(yes.as_bytes()),
            (Self::Decision([_, no]), None) => text.extend_from_slice(no.as_bytes()),
            (Self::Moves, None) => text.extend_from_slice(b"NO"),
            (_, None) => text.extend_from_slice(b"-1"),
            (Self::Moves, Some(answer)) => {
                text.extend_from_slice(b"YES\n");
                write_number(answer.value, text);
                text.push(b'\n');
                text.extend(routes[0].letters());
            }
            (Self::Numbered | Self::Unnumbered, Some(Answer { value, cell: Some(cell) })) => {
                write_number(value, text);
                text.extend_from_slice(b" at ");
                write_number(cell.row as u64, text);
                text.push(b' ');
                write_number(cell.col as u64, text);
            }
            (_, Some(answer)) => write_number(answer.value + u64::from(self == Self::Cells), text),
        }
        text.push(b'\n');
    }
}
