//! HackerRank's Project Euler contest.

use super::judge::{Bounds, Hint, Judge, Submission, CHEAPEST_COST, INPUT};
use super::obstacle::BATCH;
use super::wording::Wording;
use super::{Format, Framing};
use crate::obstacle::{Course, MAX_COST};

/// "Path sum: four ways": `N`, then N rows of N costs.
pub const EULER083: Format<Course> = Format {
    name: "euler083",
    framing: Framing::Single,
    wording: Wording::Bare,
    judge: Judge {
        title: "HackerRank's Project Euler 83",
        help: "N, then N rows of N costs",
        // `batch` reads all that it does.
        hint: Hint::Never,
        bounds: Bounds { is_square: true, ..Bounds::new(1..=700, 1..=MAX_COST) },
        // The judge has Rust 1.59 and takes 50 KB, so there is no tuned file.
        submission: Submission::short(&[CHEAPEST_COST, INPUT, SHORT]),
        ..BATCH.judge
    },
    ..BATCH
};

const SHORT: &str = r#"
fn main() {
    let mut input = Input::read();
    let side = input.number();
    let costs: Vec<u32> = (0..side * side).map(|_| input.number() as u32).collect();
    println!("{}", cheapest_cost(&costs, side));
}
"#;
