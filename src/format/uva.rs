//! UVa Online Judge.

use super::alphabets::COSTS;
use super::judge::{Body, Bounds, Hint, Judge, Spelling, Submission, CHEAPEST_COST, INPUT};
use super::wording::Wording;
use super::{Format, Framing};
use crate::obstacle::Course;

/// "Number Maze": the number of cases; then for each its rows, its columns and its costs.
pub const UVA929: Format<Course> = Format {
    name: "uva929",
    framing: Framing::Counted,
    wording: Wording::Bare,
    read: |scanner, course, _| {
        let size = scanner.size()?;
        scanner.grid(&COSTS, course.refill(), size)
    },
    sequel: None,
    judge: Judge {
        title: "UVa 929",
        help: "the number of cases; for each, its rows, its columns and its costs",
        hint: Hint::Always,
        spelling: Spelling::new(|case| case.size().replace(' ', "\n"), Body::Spaced),
        bounds: Bounds::new(1..=999, 0..=9),
        submission: Submission::short(&[CHEAPEST_COST, INPUT, SHORT]),
    },
};

const SHORT: &str = r#"
fn main() {
    let mut input = Input::read();
    for _ in 0..input.number() {
        let rows = input.number();
        let cols = input.number();
        let costs: Vec<u32> = (0..rows * cols).map(|_| input.number() as u32).collect();
        println!("{}", cheapest_cost(&costs, cols));
    }
}
"#;
