//! A bare grid, as people have it in a spreadsheet, a puzzle file or their own source code.

use super::alphabets::COSTS;
use super::bare;
pub use super::bare::Labels;
use super::judge::{Body, Bounds, Ends, Hint, Judge, Spelling, Submission};
use super::marks::Marks;
use super::wording::Wording;
use super::{Format, Framing};
use crate::grid::Cell;
use crate::merge_point::{Floor, Robots};
use crate::obstacle::Course;
use crate::scan::alphabet::Alphabet;
use crate::scan::{Scanned, Scanner};
use crate::wall_break::Trip;

/// What a bare grid leaves unsaid.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct TripOptions {
    /// The start. Without it, the cell marked `S`, or else the top left corner.
    pub from: Option<Cell>,
    /// The end. Without it, the cell marked `E`, or else the bottom right corner.
    pub to: Option<Cell>,
    /// The walls that may be broken. Without it, 1.
    pub breaks: Option<u64>,
    /// Where the labels are. Without it, they are looked for.
    pub labels: Option<Labels>,
}

const JUDGE: Judge = Judge {
    title: "a bare grid",
    help: "one grid with no header: a row to a line, or a nested list",
    hint: Hint::InsteadOfDefault,
    spelling: Spelling::bare(Body::Commas),
    // No judge sets these. The side is that of Project Euler 83.
    bounds: Bounds { is_bare: true, ..Bounds::new(2..=80, 0..=9) },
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
pub const MATRIX: Format<Course> = format(
    |scanner, course, options| bare::read(scanner, &COSTS, course.refill(), options.labels),
    JUDGE,
);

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
    |scanner, floor, options| {
        floor.robots = Robots::Passable;
        bare::read(scanner, &TILES, &mut floor.tiles, options.labels)
    },
    Judge {
        spelling: Spelling { symbols: b"01X", ..JUDGE.spelling },
        bounds: Bounds::new(2..=50, 0..=2),
        ..JUDGE
    },
);

// `@` and `T` are the walls and trees of Moving AI's maps.
static TILES: Alphabet = Alphabet::new(super::alphabets::TILES.name, &[b"M0m.", b"1", b"@TXx#"]);

static MARKS: Marks = Marks {
    alphabet: Alphabet::new(
        "a cell (0 or . for open, 1 or # for a wall, S or E)",
        &[b"0.", b"1#@T", b"S", b"E"],
    ),
    letters: *b"SE",
};

fn read_trip(scanner: &mut Scanner, trip: &mut Trip, options: &TripOptions) -> Scanned<()> {
    let top = scanner.position();
    bare::read(scanner, &MARKS.alphabet, &mut trip.walls, options.labels)?;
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
