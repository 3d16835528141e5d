//! Making a failing input smaller: fewer cases, then fewer rows and columns, then lower values.

use std::io;
use std::ops::Range;
use std::time::Instant;

use itertools::iproduct;

use gridwalk::format::judge::Bounds;
use gridwalk::format::{Format, Instance};
use gridwalk::{Cell, Grid};

/// A square grid up to this side loses each row with each column. A larger one has too many pairs.
const ALL_PAIRS: usize = 8;

/// Shows `still_fails` smaller and smaller inputs that the judge might set, each one edit from the
/// last that failed. Stops when no edit fails, or at the `deadline`.
pub fn shrink(
    format: &Format,
    mut cases: Vec<Instance>,
    deadline: Instant,
    mut still_fails: impl FnMut(&[Instance]) -> io::Result<bool>,
) -> io::Result<()> {
    // After a success the edits are taken up where they were, as those before have just been tried.
    let mut skipped = 0;
    loop {
        let edits = candidates(&format.bounds, &cases).take_while(|_| Instant::now() < deadline);
        let edits = edits.enumerate().skip(skipped);
        let allowed =
            edits.filter(|(_, candidate)| candidate.iter().all(|case| format.allows(case)));
        let tried = allowed.map(|edit| still_fails(&edit.1).map(|fails| fails.then_some(edit)));
        let failing = tried.filter_map(Result::transpose).next().transpose()?;
        match failing {
            Some((place, smaller)) => {
                skipped = if smaller.len() < cases.len() { 0 } else { place };
                cases = smaller;
            }
            None if skipped > 0 => skipped = 0,
            None => return Ok(()),
        }
    }
}

/// Every input that is one edit smaller, the boldest edits first.
fn candidates(bounds: &Bounds, cases: &[Instance]) -> impl Iterator<Item = Vec<Instance>> {
    let fewer = stretches(cases.len()).map(|cut| [&cases[..cut.start], &cases[cut.end..]].concat());
    let edited = cases.iter().enumerate().flat_map(move |(index, case)| {
        smaller(bounds, case)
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

fn smaller(bounds: &Bounds, case: &Instance) -> impl Iterator<Item = Instance> {
    let rows = stretches(case.cells.rows());
    let cols = stretches(case.cells.cols());
    let cuts: Vec<[Range<usize>; 2]> = if bounds.is_square {
        let takes_all_pairs = case.cells.rows() <= ALL_PAIRS;
        let pairs =
            iproduct!(rows, cols).filter(|(a, b)| a == b || takes_all_pairs && a.len() == b.len());
        pairs.map(|(rows, cols)| [rows, cols]).collect()
    } else {
        rows.map(|rows| [rows, 0..0]).chain(cols.map(|cols| [0..0, cols])).collect()
    };
    let budgets = [case.budget / 2, case.budget.saturating_sub(1)];
    let budgets = budgets.into_iter().filter(|&budget| budget < case.budget);
    let values = case.cells.values();
    let least = *bounds.values.start();
    let flattened = stretches(values.len())
        .filter(move |cut| values[cut.clone()].iter().any(|&value| value > least));
    // Only a cost can be lowered: a blocked cell is not more of a robot.
    let has_costs = *bounds.values.end() > 2;
    let lowered = (0..values.len()).filter(move |&index| has_costs && values[index] > least + 1);
    let lowered = lowered.flat_map(move |index| {
        [least + 1, values[index] / 2, values[index] - 1].map(|value| (index, value))
    });
    (cuts.into_iter().map(|[rows, cols]| without(case, &rows, &cols)))
        .chain(budgets.map(|budget| Instance { budget, ..case.clone() }))
        .chain(flattened.map(move |cut| with_values(case, cut, least)))
        .chain(lowered.map(|(index, value)| with_values(case, index..index + 1, value)))
}

/// The case with some rows and columns cut out. An end that was on them moves next to the cut.
fn without(case: &Instance, rows: &Range<usize>, cols: &Range<usize>) -> Instance {
    let old =
        |place: usize, cut: &Range<usize>| place + cut.len() * usize::from(place >= cut.start);
    let old_value = |cell: Cell| case.cells[Cell::new(old(cell.row, rows), old(cell.col, cols))];
    let cells =
        Grid::from_fn(case.cells.rows() - rows.len(), case.cells.cols() - cols.len(), old_value);
    let new = |place: usize, cut: &Range<usize>, last: usize| {
        (place - (place.clamp(cut.start, cut.end) - cut.start)).min(last)
    };
    let moved = |cell: Cell| {
        Cell::new(new(cell.row, rows, cells.rows() - 1), new(cell.col, cols, cells.cols() - 1))
    };
    Instance { start: moved(case.start), end: moved(case.end), budget: case.budget, cells }
}

fn with_values(case: &Instance, indices: Range<usize>, value: u32) -> Instance {
    let mut case = case.clone();
    let cols = case.cells.cols();
    indices.for_each(|index| case.cells[Cell::new(index / cols, index % cols)] = value);
    case
}
