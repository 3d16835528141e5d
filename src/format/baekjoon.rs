//! Baekjoon's two wall-breaking problems. Both go from corner to corner, and count cells.

use super::alphabets::WALLS;
use super::judge::{Body, Bounds, Ends, Hint, Instance, Judge, Spelling, Submission};
use super::judge::{FEWEST_MOVES, INPUT};
use super::wall_break::BREAKS;
use super::wording::Wording;
use super::{Format, Framing};
use crate::wall_break::Trip;

/// The two problems' programs differ only in where the breaks come from.
macro_rules! submission {
    ($breaks:literal) => {
        Submission::short(&[
            FEWEST_MOVES,
            INPUT,
            concat!(
                r#"
fn main() {
    let mut input = Input::read();
    let rows = input.number();
    let cols = input.number();
    let breaks = "#,
                $breaks,
                r#";
    let walls: Vec<bool> = (0..rows * cols).map(|_| input.symbol() == b'1').collect();
    let moves = fewest_moves(&walls, cols, (0, 0), (rows - 1, cols - 1), breaks);
    // The judge counts the cells on the route.
    println!("{}", moves.map_or(-1, |moves| moves as i64 + 1));
}
"#
            ),
        ])
        .and_tuned(concat!(
            r#"
use crate::wall_break::{Solver, Trip};

fn solve(input: &mut Input, answers: &mut Answers) {
    let mut trip = Trip::default();
    let rows = input.number();
    let cols = input.number();
    let breaks = "#,
            $breaks,
            r#" as u64;
    input.grid(&WALLS, &mut trip.walls, rows, cols);
    trip.cross(breaks);
    answers.bare(Solver::default().solve(&trip).map(|moves| moves as u64 + 1));
}
"#
        ))
    };
}

const BOUNDS: Bounds = Bounds { ends: Ends::OpenCorners, ..Bounds::new(1..=1000, 0..=1) };

/// `R C`, then R packed rows. One wall may be broken.
pub const BOJ2206: Format<Trip> = Format {
    name: "boj2206",
    framing: Framing::Single,
    wording: Wording::Cells,
    read: |scanner, trip, _| {
        let size = scanner.size()?;
        scanner.grid(&WALLS, &mut trip.walls, size)?;
        trip.cross(1);
        Ok(())
    },
    sequel: None,
    judge: Judge {
        title: "Baekjoon 2206",
        help: "\"R C\" and packed rows; K is 1; counts cells, not moves",
        hint: Hint::InsteadOfDefault,
        spelling: Spelling::new(Instance::size, Body::Packed),
        bounds: Bounds { budgets: Some(|_, _| 1..=1), ..BOUNDS },
        submission: submission!("1"),
    },
};

/// `R C K`, then R packed rows.
pub const BOJ14442: Format<Trip> = Format {
    name: "boj14442",
    read: |scanner, trip, _| {
        let size = scanner.size()?;
        let breaks = scanner.number(BREAKS, 0..=u64::MAX)?;
        scanner.grid(&WALLS, &mut trip.walls, size)?;
        trip.cross(breaks);
        Ok(())
    },
    judge: Judge {
        title: "Baekjoon 14442",
        help: "\"R C K\" and packed rows; counts cells, not moves",
        hint: Hint::Always,
        spelling: Spelling::new(|case| format!("{} {}", case.size(), case.budget), Body::Packed),
        bounds: Bounds { budgets: Some(|_, _| 1..=10), ..BOUNDS },
        submission: submission!("input.number()"),
    },
    ..BOJ2206
};
