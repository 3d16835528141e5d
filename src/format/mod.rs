//! From text to text: how judges spell their inputs and word their answers.
//!
//! Take a [`Format`] by [`Format::find`], and call [`Format::solve_all`]. Input is streamed, so memory
//! follows the largest case.

// Only this module knows about `Problem k:`, `-1`, health, a free first cell, and cells versus moves.
pub(crate) mod alphabets;
pub(crate) mod bare;
pub mod batch;
mod case;
pub mod cases;
pub(crate) mod digits;
#[doc(hidden)]
pub mod judge;
mod judges;
mod solver;
mod wording;

use crate::scan::alphabet::Alphabet;
use judge::{Body, Bounds, Field, Framing, Hint, Judge, Problem, Rule};
pub use judges::obstacle;
#[doc(hidden)]
pub use {bare::LabelEdges, case::*, solver::*, wording::Wording};

/// One judge's way to spell a problem. Reading, writing, the tools and the submissions all follow
/// from this one description, so they cannot disagree.
pub struct Format {
    /// Its name after `--format`.
    pub name: &'static str,
    /// The problem's name, as in "Baekjoon 2206".
    pub title: &'static str,
    /// The input and the answer in one line.
    pub help: &'static str,
    /// Which of the three problems it is.
    pub problem: Problem,
    /// What the judge changes about that problem.
    pub rule: Option<Rule>,
    /// Where the cases end.
    pub framing: Framing,
    /// The numbers on each line above a grid.
    pub header: &'static [&'static [Field]],
    /// How the cells are laid out.
    pub body: Body,
    /// What a cell may be.
    pub alphabet: &'static Alphabet,
    /// The characters that are written for 0, 1 and so on. Any further value is a number.
    pub symbols: &'static [u8],
    /// The characters for the start and the end, if they may be marked on the grid.
    pub marks: Option<[u8; 2]>,
    /// What an answer looks like.
    pub wording: Wording,
    /// When a message may suggest this format.
    pub hint: Hint,
    /// The cases that the judge may set.
    pub bounds: Bounds,
    /// How the judge builds and limits a solution.
    pub judge: Judge,
    /// A textbook solution to hand to the judge, if that takes source code.
    pub short: Option<&'static str>,
    /// The method of `Solution` that the judge calls, if it runs no `main`.
    pub method: Option<&'static str>,
}

impl Format {
    /// Every format, each program's default first.
    pub const ALL: &'static [Self] = judges::ALL;

    /// The format that `PROGRAM --format NAME` uses.
    pub fn find(program: &str, name: &str) -> Option<&'static Self> {
        Self::ALL.iter().find(|format| format.problem.name() == program && format.name == name)
    }

    /// The name of its folder of test data, and of its submissions.
    pub fn file_name(&self) -> String {
        match (self.name, self.problem) {
            ("batch", problem) => problem.name().into(),
            ("matrix", problem) if problem != Problem::Obstacle => {
                format!("{}-matrix", problem.name())
            }
            (name, _) => name.into(),
        }
    }
}
