//! A bare grid, as people have it in a spreadsheet, a puzzle file or their own source code.

use super::alphabets::{COSTS, TILES};
use super::judge::{Body, Bounds, Ends, Hint, Judge, Spelling, Submission};
use super::marks::Marks;
use super::wording::Wording;
use super::{Format, Framing};
use crate::grid::Cell;
use crate::merge_point::{Floor, Robots};
use crate::obstacle::Course;
use crate::scan::{Scanned, Scanner};
use crate::wall_break::Trip;

/// What a bare grid of walls leaves unsaid.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct TripOptions {
    /// The start. Without it, the cell marked `S`, or else the top left corner.
    pub from: Option<Cell>,
    /// The end. Without it, the cell marked `E`, or else the bottom right corner.
    pub to: Option<Cell>,
    /// The walls that may be broken. Without it, 1.
    pub breaks: Option<u64>,
}

const JUDGE: Judge = Judge {
    title: "a bare grid",
    help: "one grid with no header: a row to a line, or a nested list",
    hint: Hint::InsteadOfDefault,
    spelling: Spelling::bare(Body::Commas),
    // No judge sets these. The side is that of Project Euler 83.
    bounds: Bounds::new(2..=80, 0..=9),
    submission: Submission::short(&[]),
};

const fn format<P>(
    read: fn(&mut Scanner, &mut P, &TripOptions) -> Scanned<()>,
    judge: Judge,
) -> Format<P> {
    Format {
        name: "matrix",
        framing: Framing::Single,
        wording: Wording::Unnumbered,
        read,
        sequel: None,
        judge,
    }
}

/// One grid of costs. A line with no separator is a packed row of digits.
pub const MATRIX: Format<Course> =
    format(|scanner, course, _| scanner.sheet(&COSTS, course.refill()), JUDGE);

/// One grid of walls, with the trip that [`TripOptions`] describes.
pub const WALL_MATRIX: Format<Trip> = format(
    read_trip,
    Judge {
        bounds: Bounds {
            budgets: Some(|_, _| 1..=1),
            ends: Ends::Corners,
            ..Bounds::new(2..=80, 0..=1)
        },
        ..JUDGE
    },
);

/// One floor with robots.
pub const FLOOR_MATRIX: Format<Floor> = format(
    |scanner, floor, _| {
        floor.robots = Robots::Passable;
        scanner.sheet(&TILES, &mut floor.tiles)
    },
    Judge {
        spelling: Spelling { symbols: b"01X", ..JUDGE.spelling },
        bounds: Bounds::new(2..=50, 0..=2),
        ..JUDGE
    },
);

static MARKS: Marks = Marks::new("a cell (0 or . for open, 1 or # for a wall, S or E)", *b"SE");

fn read_trip(scanner: &mut Scanner, trip: &mut Trip, options: &TripOptions) -> Scanned<()> {
    let top = scanner.position();
    scanner.sheet(&MARKS.alphabet, &mut trip.walls)?;
    let marked = MARKS.remove(scanner, top, &mut trip.walls)?;
    trip.cross(options.breaks.unwrap_or(1));
    let ends = [("--from", options.from, &mut trip.start), ("--to", options.to, &mut trip.end)];
    for (nth, (option, given, end)) in ends.into_iter().enumerate() {
        match given.or(marked[nth]) {
            Some(cell) if trip.walls.contains(cell) => *end = cell,
            Some(Cell { row, col }) => {
                let size = format!("{} x {}", trip.walls.rows(), trip.walls.cols());
                return Err(
                    scanner.fault(top, format!("{option} {row},{col} is outside the {size} grid"))
                );
            }
            // One mark alone is more likely a slip than a trip to a corner.
            None if marked[1 - nth].is_some() => return Err(MARKS.missing(scanner, top, nth)),
            None => {}
        }
    }
    Ok(())
}
