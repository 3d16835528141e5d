//! The batch format for `merge-point`.

use super::alphabets::TILES;
use super::judge::{
    Body, Bounds, Hint, Instance, Judge, Spelling, Submission, BEST_MEETING, INPUT,
};
use super::wording::Wording;
use super::{Format, Framing};
use crate::merge_point::{Floor, Robots};

/// `R C`, then R rows; a `0` ends the cases.
pub const BATCH: Format<Floor> = Format {
    name: "batch",
    framing: Framing::Terminated,
    wording: Wording::Numbered,
    read: |scanner, floor, _| {
        let size = scanner.size()?;
        floor.robots = Robots::Passable;
        scanner.grid(&TILES, &mut floor.tiles, size)
    },
    sequel: None,
    judge: Judge {
        title: "a batch of floors",
        help: "as above",
        hint: Hint::Always,
        spelling: Spelling { symbols: b"01X", ..Spelling::new(Instance::size, Body::Spaced) },
        // No judge sets these. They are those of LeetCode 317.
        bounds: Bounds::new(1..=50, 0..=2),
        submission: Submission::short(&[BEST_MEETING, INPUT, SHORT]),
    },
};

const SHORT: &str = r#"
fn main() {
    let mut input = Input::read();
    for problem in 1.. {
        let rows = input.number();
        if rows == 0 {
            break;
        }
        let cols = input.number();
        let tile = |symbol| match symbol {
            b'1' => ROBOT,
            b'X' | b'x' | b'#' => BLOCKED,
            _ => 0,
        };
        let tiles: Vec<u8> = (0..rows * cols).map(|_| tile(input.symbol())).collect();
        match best_meeting(&tiles, cols, false) {
            Some((sum, row, col)) => println!("Problem {}: {} at {} {}", problem, sum, row, col),
            None => println!("Problem {}: -1", problem),
        }
    }
}
"#;
