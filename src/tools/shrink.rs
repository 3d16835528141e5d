//! Making a failing input smaller: fewer cases, then fewer rows and columns, then lower values.

use std::io;
use std::ops::Range;
use std::time::Instant;

use itertools::iproduct;

use super::rules::{Kind, Rules};
use super::sketch::Sketch;
use crate::{Cell, Grid};

/// A square grid up to this side loses each row with each column. A larger one has too many pairs.
const ALL_PAIRS: usize = 8;

/// Shows `still_fails` smaller and smaller inputs that the judge might set, each one edit from the
/// last that failed. Stops when no edit fails, or at the `deadline`.
pub fn shrink(
    rules: &Rules,
    mut cases: Vec<Sketch>,
    deadline: Instant,
    mut still_fails: impl FnMut(&[Sketch]) -> io::Result<bool>,
) -> io::Result<()> {
    // After a success the edits are taken up where they were, as those before have just been tried.
    let mut skipped = 0;
    loop {
        let edits = candidates(rules, &cases)
            .enumerate()
            .skip(skipped)
            .take_while(|_| Instant::now() < deadline);
        let allowed =
            edits.filter(|(_, candidate)| candidate.iter().all(|case| rules.allows(case)));
        let tried = allowed.map(|edit| still_fails(&edit.1).map(|fails| fails.then_some(edit)));
        let failing = tried.filter_map(Result::transpose).next().transpose()?;
        match failing {
            Some((_, smaller)) if smaller.len() < cases.len() => (cases, skipped) = (smaller, 0),
            Some((place, smaller)) => (cases, skipped) = (smaller, place),
            None if skipped > 0 => skipped = 0,
            None => return Ok(()),
        }
    }
}

/// Every input that is one edit smaller, the boldest edits first.
fn candidates<'a>(rules: &'a Rules, cases: &'a [Sketch]) -> impl Iterator<Item = Vec<Sketch>> + 'a {
    let fewer = stretches(cases.len()).map(|cut| [&cases[..cut.start], &cases[cut.end..]].concat());
    let edited = cases.iter().enumerate().flat_map(move |(index, case)| {
        smaller(rules, case)
            .map(move |case| [&cases[..index], &[case], &cases[index + 1..]].concat())
    });
    fewer.chain(edited)
}

/// The halves of `0..len`, then the quarters, and so on down to single places. Never all of it.
fn stretches(len: usize) -> impl Iterator<Item = Range<usize>> + Clone {
    let sizes =
        std::iter::successors(Some(len), |&size| (size > 1).then(|| size.div_ceil(2))).skip(1);
    sizes
        .flat_map(move |size| (0..len).step_by(size).map(move |start| start..len.min(start + size)))
}

fn smaller<'a>(rules: &Rules, case: &'a Sketch) -> impl Iterator<Item = Sketch> + 'a {
    let (rows, cols, values) = (case.cells.rows(), case.cells.cols(), case.cells.values());
    let cuts: Vec<[Range<usize>; 2]> = if rules.is_square() {
        let pairs = iproduct!(stretches(rows), stretches(cols))
            .filter(|(a, b)| a == b || (rows <= ALL_PAIRS && a.len() == b.len()));
        pairs.map(|(rows, cols)| [rows, cols]).collect()
    } else {
        stretches(rows)
            .map(|rows| [rows, 0..0])
            .chain(stretches(cols).map(|cols| [0..0, cols]))
            .collect()
    };
    let breaks = [case.breaks / 2, case.breaks.saturating_sub(1)].into_iter().filter({
        let has_breaks = rules.kind == Kind::Walls;
        move |&breaks| has_breaks && breaks < case.breaks
    });
    let zeroed =
        stretches(values.len()).filter(|cut| values[cut.clone()].iter().any(|&value| value > 0));
    let has_costs = rules.kind == Kind::Costs;
    let lowered = (0..values.len()).filter(move |&index| has_costs && values[index] > 1);
    (cuts.into_iter().map(|[rows, cols]| without(case, &rows, &cols)))
        .chain(breaks.map(|breaks| Sketch { breaks, ..case.clone() }))
        .chain(zeroed.map(|cut| with_values(case, cut, 0)))
        .chain(lowered.flat_map(move |index| {
            [1, values[index] - 1].map(|value| with_values(case, index..index + 1, value))
        }))
}

/// The case with some rows and columns cut out. An end that was on them moves next to the cut.
fn without(case: &Sketch, rows: &Range<usize>, cols: &Range<usize>) -> Sketch {
    let old = |place: usize, cut: &Range<usize>| {
        if place < cut.start {
            place
        } else {
            place + cut.len()
        }
    };
    let cells =
        Grid::from_fn(case.cells.rows() - rows.len(), case.cells.cols() - cols.len(), |cell| {
            case.cells[Cell::new(old(cell.row, rows), old(cell.col, cols))]
        });
    let new = |place: usize, cut: &Range<usize>, last: usize| {
        (place - (place.clamp(cut.start, cut.end) - cut.start)).min(last)
    };
    let moved = |cell: Cell| {
        Cell::new(new(cell.row, rows, cells.rows() - 1), new(cell.col, cols, cells.cols() - 1))
    };
    Sketch { start: moved(case.start), end: moved(case.end), breaks: case.breaks, cells }
}

fn with_values(case: &Sketch, indices: Range<usize>, value: u32) -> Sketch {
    let (mut case, cols) = (case.clone(), case.cells.cols());
    indices.for_each(|index| case.cells[Cell::new(index / cols, index % cols)] = value);
    case
}
