//! "Obstacle Course": ICPC Pacific Northwest 2008 and Baekjoon 4485, also known as boj1534.

use super::alphabets::COSTS;
use super::judge::{Body, Bounds, Hint, Judge, Spelling, Submission, CHEAPEST_COST, INPUT};
use super::wording::Wording;
use super::{Format, Framing};
use crate::obstacle::Course;

/// `N`, then N rows of N costs; a `0` ends the cases.
pub const BATCH: Format<Course> = Format {
    name: "batch",
    framing: Framing::Terminated,
    wording: Wording::Numbered,
    read: |scanner, course, _| {
        let size = scanner.square()?;
        scanner.grid(&COSTS, course.refill(), size)
    },
    sequel: None,
    judge: Judge {
        title: "Obstacle Course (Baekjoon 4485)",
        help: "as above",
        hint: Hint::Always,
        spelling: Spelling::new(|case| case.cells.rows().to_string(), Body::Spaced),
        bounds: Bounds { is_square: true, ..Bounds::new(2..=125, 0..=9) },
        submission: Submission::short(&[CHEAPEST_COST, INPUT, SHORT]).and_tuned(TUNED),
    },
};

const SHORT: &str = r#"
fn main() {
    let mut input = Input::read();
    let mut answers = String::new();
    for problem in 1.. {
        let side = input.number();
        if side == 0 {
            break;
        }
        let costs: Vec<u32> = (0..side * side).map(|_| input.number() as u32).collect();
        answers += &format!("Problem {}: {}\n", problem, cheapest_cost(&costs, side));
    }
    print!("{}", answers);
}
"#;

const TUNED: &str = r#"
use crate::obstacle::{Course, Solver};

fn solve(input: &mut Input, answers: &mut Answers) {
    let mut course = Course::default();
    let mut solver = Solver::default();
    while let side @ 1.. = input.number() {
        input.grid(&COSTS, course.refill(), side, side);
        answers.numbered(Some(solver.solve(&course)));
    }
}
"#;
