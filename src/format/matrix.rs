//! A bare matrix of costs, as in Project Euler 83 or a spreadsheet's export.

use super::obstacle::CostCell;
use super::wording::Wording;
use super::{Format, Framing};
use crate::grid::{Size, MAX_CELLS};
use crate::obstacle::{Course, MAX_COST};
use crate::scan::alphabet::Alphabet;
use crate::scan::sink::Sink;
use crate::scan::{Scanned, Scanner};

/// One rectangular matrix, a row to a line. A line with no separator is a packed row of digits.
pub const MATRIX: Format<Course> = Format {
    name: "matrix",
    framing: Framing::Single,
    wording: Wording::Bare,
    data: b"0123456789",
    read,
};

fn read(scanner: &mut Scanner, course: &mut Course) -> Scanned<()> {
    course.restart();
    let mut size = Size { rows: 1, cols: read_row(scanner, course, None)? };
    while scanner.find_word().is_some() {
        let line = scanner.position();
        let regular = course.bytes().map_or(0, |grid| {
            scanner.regular_lines::<CostCell>(grid, size.cols, MAX_CELLS / size.cols)
        });
        if regular == 0 {
            read_row(scanner, course, Some(size.cols))?;
        }
        size.rows += regular.max(1);
        scanner.within_limit(line, size)?;
    }
    course.complete(size);
    Ok(())
}

/// Takes one line, which must have `cols` cells if that is known. Returns its cells.
fn read_row(scanner: &mut Scanner, course: &mut Course, cols: Option<usize>) -> Scanned<usize> {
    let line = scanner.position();
    let count = match scanner.lone_word(MAX_CELLS) {
        Some(len) => scanner.characters::<CostCell>(course, Some(cols.unwrap_or(len)))?,
        None => scanner.cells::<SheetCell>(course, cols.unwrap_or(MAX_CELLS + 1))?,
    };
    match cols {
        Some(cols) if count != cols || !scanner.at_line_end() => {
            Err(scanner.row_fault(cols, count))
        }
        _ => Ok(scanner.within_limit(line, Size { rows: 1, cols: count })?.cols),
    }
}

/// A cost as an export may spell it: also `"210"`, `210.0` or `2.1e+02`.
struct SheetCell;

impl Alphabet for SheetCell {
    const NAME: &'static str = CostCell::NAME;
    const LAST_DIGIT: u8 = CostCell::LAST_DIGIT;

    #[inline]
    fn take_word(
        scanner: &mut Scanner,
        sink: &mut impl Sink,
        row: Option<usize>,
    ) -> Scanned<usize> {
        let word = scanner.word(LONGEST_COST);
        let (len, is_plain) = (word.len(), word.iter().all(u8::is_ascii_digit));
        let Some(cost) =
            Some(word).filter(|_| !is_plain && len <= LONGEST_COST).and_then(whole_cost)
        else {
            return CostCell::take_word(scanner, sink, row);
        };
        scanner.take(len);
        sink.append(cost);
        Ok(1)
    }
}

const LONGEST_COST: usize = 40;

fn whole_cost(word: &[u8]) -> Option<u32> {
    let text = std::str::from_utf8(word).ok()?;
    let text = text.strip_prefix('"').and_then(|text| text.strip_suffix('"')).unwrap_or(text);
    // In much of the world, 12.000 is twelve thousand.
    let is_ambiguous = text.ends_with(".000") && !text.starts_with('0');
    let cost: f64 = text.parse().ok().filter(|_| !is_ambiguous)?;
    (cost.fract() == 0.0 && (0.0..=MAX_COST.into()).contains(&cost)).then_some(cost as u32)
}
