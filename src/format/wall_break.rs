//! The batch format for `wall-break`.

use super::alphabets::WALLS;
use super::judge::{Body, Bounds, Ends, Hint, Instance, Judge, Spelling, Submission};
use super::judge::{FEWEST_MOVES, INPUT};
use super::wording::Wording;
use super::{Format, Framing};
use crate::grid::{Cell, Size};
use crate::scan::{Scanned, Scanner};
use crate::wall_break::Trip;

/// `R C K`, the start's row and column and the end's, then R rows; a `0` ends the cases.
pub const BATCH: Format<Trip> = Format {
    name: "batch",
    framing: Framing::Terminated,
    wording: Wording::Numbered,
    read: |scanner, trip, _| {
        let size = scanner.size()?;
        trip.breaks = scanner.number(BREAKS, 0..=u64::MAX)?;
        read_ends(scanner, trip, size, 0)?;
        scanner.grid(&WALLS, &mut trip.walls, size)
    },
    sequel: None,
    judge: Judge {
        title: "a batch of trips",
        help: "as above",
        hint: Hint::Always,
        spelling: Spelling::new(header, Body::Spaced),
        // No judge sets these. They are large enough for a distance to outgrow 12 bits.
        bounds: Bounds {
            budgets: Some(|rows, cols| 0..=rows * cols),
            ends: Ends::Anywhere,
            ..Bounds::new(1..=100, 0..=1)
        },
        submission: Submission::short(&[FEWEST_MOVES, INPUT, SHORT]).and_tuned(TUNED),
    },
};

pub(super) const BREAKS: &str = "the number of walls to break";

/// Takes the row and column of the start and of the end, counted from `first`.
pub(super) fn read_ends(
    scanner: &mut Scanner,
    trip: &mut Trip,
    size: Size,
    first: u64,
) -> Scanned<()> {
    let mut place = |what: &str, len: usize| -> Scanned<usize> {
        Ok((scanner.number(what, first..=first + len as u64 - 1)? - first) as usize)
    };
    trip.start = Cell::new(place("a start row", size.rows)?, place("a start column", size.cols)?);
    trip.end = Cell::new(place("an end row", size.rows)?, place("an end column", size.cols)?);
    Ok(())
}

fn header(case @ Instance { start, end, budget, .. }: &Instance) -> String {
    format!("{} {budget}\n{} {} {} {}", case.size(), start.row, start.col, end.row, end.col)
}

const SHORT: &str = r#"
fn main() {
    let mut input = Input::read();
    let mut answers = String::new();
    for problem in 1.. {
        let rows = input.number();
        if rows == 0 {
            break;
        }
        let cols = input.number();
        let breaks = input.number();
        let start = (input.number(), input.number());
        let end = (input.number(), input.number());
        let walls: Vec<bool> = (0..rows * cols).map(|_| b"1#".contains(&input.symbol())).collect();
        let moves = fewest_moves(&walls, cols, start, end, breaks);
        answers += &format!("Problem {}: {}\n", problem, moves.map_or(-1, |moves| moves as i64));
    }
    print!("{}", answers);
}
"#;

const TUNED: &str = r#"
use crate::grid::Cell;
use crate::wall_break::{Solver, Trip};

fn solve(input: &mut Input, answers: &mut Answers) {
    let mut trip = Trip::default();
    let mut solver = Solver::default();
    while let rows @ 1.. = input.number() {
        let cols = input.number();
        trip.breaks = input.number() as u64;
        trip.start = Cell::new(input.number(), input.number());
        trip.end = Cell::new(input.number(), input.number());
        input.grid(&WALLS, &mut trip.walls, rows, cols);
        answers.numbered(solver.solve(&trip).map(|moves| moves as u64));
    }
}
"#;
