//! Deciding, from its first lines, what a bare grid has besides cells.

use super::LabelEdges;
use super::head::{HeadLine, count_cells};
use crate::scan::alphabet::{Alphabet, Separator};
use crate::scan::fault::Position;
use crate::scan::{Scanned, Scanner};

pub const SAY_LABELS: &str = "say what is there with --labels none, top, left or both";

/// What the first word of each row is.
#[derive(Clone, Copy, PartialEq)]
pub enum FirstColumn {
    Cells,
    Labels,
    /// Labels, so long as they count from 0.
    Index,
    /// Cells, unless they count from this number all the way.
    MaybeIndex(u64),
}

/// The lines above the first row.
#[derive(Default)]
pub struct Titles {
    /// The nearest, unless it is a remark.
    pub last: Option<HeadLine>,
    /// The first that holds a number, and so may be a row with a name before it.
    pub with_number: Option<Position>,
}

/// How the line above the rows lines up with them.
#[derive(PartialEq)]
enum Fit {
    /// It has an empty field above the first column.
    OpenCorner,
    AsWide,
    OneShort,
    Other,
}

fn fit(above: &HeadLine, row: &HeadLine, separator: Separator) -> Fit {
    let names = above.cells(separator).len();
    let least = row.cells(separator).len();
    // Empty columns may have names, and a line that is cut has any number of fields more.
    let most = if row.is_cut() { usize::MAX } else { least.max(row.delimiters(separator) + 1) };
    let reaches = |width: usize| names >= width || above.is_cut();
    if above.indent(separator) > row.indent(separator) && reaches(least - 1) {
        Fit::OpenCorner
    } else if reaches(least) && names <= most {
        Fit::AsWide
    } else if names + 1 == least && separator != Separator::Packed {
        Fit::OneShort
    } else {
        Fit::Other
    }
}

/// Settles what the first column is, and skips a first line that is labels. The scanner is at the
/// first line that is no title.
pub fn settle(
    scanner: &mut Scanner,
    alphabet: &Alphabet,
    above: Option<&HeadLine>,
    labels: Option<LabelEdges>,
) -> Scanned<FirstColumn> {
    let first = HeadLine::peek(scanner);
    let separator = first.separator(alphabet);
    let fit = above.map_or(Fit::Other, |above| fit(above, &first, separator));
    let is_header = above.is_some_and(|above| above.has_names(separator, alphabet));
    let is_as_wide = matches!(fit, Fit::OpenCorner | Fit::AsWide);
    if let Some(labels @ (LabelEdges::Top | LabelEdges::Both)) = labels {
        if !(is_as_wide || fit == Fit::OneShort && labels == LabelEdges::Both) {
            scanner.skip_line();
        }
    } else if let Some(above) = above.filter(|_| is_as_wide && !is_header) {
        let message = "this line is as wide as the rows, but is neither a row nor a header; \
            mend its cells, or skip it with --labels top or both";
        return Err(scanner.fault(above.position, message));
    }
    match labels {
        Some(LabelEdges::None | LabelEdges::Top) => return Ok(FirstColumn::Cells),
        Some(LabelEdges::Left | LabelEdges::Both) => return Ok(FirstColumn::Labels),
        None if fit == Fit::OpenCorner => return Ok(FirstColumn::Labels),
        None if is_index(scanner, alphabet, &first)? => return Ok(FirstColumn::Index),
        None => {}
    }
    let is_headed = is_header && fit != Fit::Other && separator != Separator::Packed;
    Ok(match first.fields(separator).first() {
        Some(&"0") if is_headed => FirstColumn::MaybeIndex(0),
        Some(&"1") if is_headed => FirstColumn::MaybeIndex(1),
        _ => FirstColumn::Cells,
    })
}

/// Skips a first line that numbers the columns beside an empty corner, and tells whether there is
/// one. Refuses any other that may number them, or give the grid's size.
fn is_index(scanner: &mut Scanner, alphabet: &Alphabet, first: &HeadLine) -> Scanned<bool> {
    let numbers = first.numbers().unwrap_or_default();
    let counts = !numbers.is_empty() && counts_from(0, &numbers);
    let may_be_size = (1..=3).contains(&numbers.len());
    let second = (counts || may_be_size).then(|| HeadLine::peek_next_row(scanner, alphabet));
    let Some(second) = second.flatten() else { return Ok(false) };
    let separator = second.separator(alphabet);
    let cells = second.cells(separator);
    let is_one_short = cells.len() == numbers.len() + 1 || first.is_cut() || second.is_cut();
    let is_indented = first.position.column > second.position.column || first.indent(separator) > 0;
    // Without an indent, `0 1` above three cells is more likely a row that has lost one.
    let has_corner =
        is_one_short && (is_indented || numbers.len() > 2 && !first.is_cut() && !second.is_cut());
    if counts && has_corner && cells[0] == "0" && separator != Separator::Packed {
        scanner.skip_line();
        return Ok(true);
    }
    if may_number_columns(&numbers, &second.numbers().unwrap_or_default()) {
        let message = format!("this row counts from 0, so it may be labels; {SAY_LABELS}");
        return Err(scanner.fault(first.position, message));
    }
    let own = first.cells(first.separator(alphabet));
    let is_unlike = own.len() < cells.len() || count_cells(&own, alphabet) < own.len();
    let has_blank = first.indent(separator) > 0 || first.delimiters(separator) >= own.len();
    let has_width = numbers.iter().take(2).any(|&side| side == cells.len() as u64);
    if may_be_size && is_unlike && has_width && !has_blank {
        let message = "if this line is the grid's size, remove it: a matrix has none";
        return Err(scanner.fault(first.position, message));
    }
    Ok(false)
}

fn counts_from(start: u64, numbers: &[u64]) -> bool {
    numbers.iter().zip(start..).all(|(&number, place)| number == place)
}

/// Whether a first row is `0,1,2` and so on, and the second does not count on from it.
pub fn may_number_columns(first: &[u64], second: &[u64]) -> bool {
    let counts_on = !second.is_empty() && counts_from(first.len() as u64, second);
    first.len() > 2 && counts_from(0, first) && !counts_on
}

/// Whether a first row is the height and the width, in either order, of the rows below it.
pub fn may_be_size(first: &[u64], rows: usize) -> bool {
    let below = rows as u64 - 1;
    below > 0 && (first == [below, 2] || first == [2, below])
}
