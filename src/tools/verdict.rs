//! Judging a program's output against the expected one.

use std::fmt;
use std::io::Read;

use itertools::{EitherOrBoth, Itertools};

use super::process::{Ending, Run};
use crate::cli::catalog::Judge;
use crate::cli::input::decoded;
use crate::scan::fault::quote;
use crate::Cell;

/// Characters of a line that a verdict quotes.
const QUOTED: usize = 60;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Outcome {
    Accepted,
    WrongAnswer,
    Whitespace,
    RuntimeError,
    TimeLimit,
    OutputLimit,
    /// The test itself is at fault.
    NotChecked,
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(match self {
            Self::Accepted => "accepted",
            Self::WrongAnswer => "wrong answer",
            Self::Whitespace => "differs only in whitespace",
            Self::RuntimeError => "runtime error",
            Self::TimeLimit => "time limit",
            Self::OutputLimit => "output limit",
            Self::NotChecked => "not checked",
        })
    }
}

pub struct Verdict {
    pub outcome: Outcome,
    pub detail: String,
}

impl Verdict {
    pub fn new(outcome: Outcome, detail: impl ToString) -> Self {
        Self { outcome, detail: detail.to_string() }
    }
}

/// An input, and what it should give.
pub struct Test<'a> {
    pub judge: &'a dyn Judge,
    pub input: &'a [u8],
    pub expected: &'a [u8],
}

impl Test<'_> {
    /// More output than this is a flood.
    pub fn output_limit(&self) -> usize {
        4 * self.expected.len() + (1 << 20)
    }

    pub fn judge_run(&self, run: &Run) -> Verdict {
        match run.ending {
            Ending::TimedOut => Verdict::new(Outcome::TimeLimit, ""),
            Ending::Flooded => {
                Verdict::new(Outcome::OutputLimit, format!("over {} bytes", self.output_limit()))
            }
            Ending::Exited(status) if status.success() => self.judge_output(&run.stdout),
            Ending::Exited(status) => {
                let said = lines(&run.stderr)
                    .into_iter()
                    .rfind(|line| !line.is_empty() && !line.starts_with("note:"));
                let said = said.map(|line| format!(", {}", quote(line.as_bytes(), 2 * QUOTED)));
                Verdict::new(Outcome::RuntimeError, format!("{status}{}", said.unwrap_or_default()))
            }
        }
    }

    pub fn judge_output(&self, output: &[u8]) -> Verdict {
        let (expected, actual) = (lines(self.expected), lines(output));
        if self.first_difference(&expected, &actual).is_none() {
            return Verdict::new(Outcome::Accepted, "");
        }
        let (expected, actual) = (tidied(&expected), tidied(&actual));
        match self.first_difference(&expected, &actual) {
            Some(detail) if expected.join(" ") != actual.join(" ") => {
                Verdict::new(Outcome::WrongAnswer, detail)
            }
            _ => Verdict::new(Outcome::Whitespace, ""),
        }
    }

    fn first_difference(&self, expected: &[String], actual: &[String]) -> Option<String> {
        let mut input = decoded(self.input);
        let mut sums = self.judge.sums(&mut input);
        let (number, pair) =
            (1..).zip(expected.iter().zip_longest(actual)).find(|(number, pair)| match pair {
                EitherOrBoth::Both(expected, actual) => {
                    expected != actual && !is_as_good(expected, actual, |cell| sums(*number, cell))
                }
                _ => true,
            })?;
        let show = |line: Option<&String>| {
            line.map_or("nothing".into(), |line| quote(line.as_bytes(), QUOTED))
        };
        let (expected, actual) = pair.left_and_right();
        Some(format!("problem {number}: expected {}, got {}", show(expected), show(actual)))
    }
}

/// Whether two lines differ only in their meeting cell, and the actual one has the same sum.
fn is_as_good(expected: &str, actual: &str, sum_at: impl FnOnce(Cell) -> Option<u64>) -> bool {
    let check = || {
        let (claim, cell) = actual.split_once(" at ")?;
        let (row, col) =
            cell.split_once(' ').filter(|_| expected.starts_with(&format!("{claim} at ")))?;
        let sum = sum_at(Cell::new(row.parse().ok()?, col.parse().ok()?))?;
        claim.ends_with(&format!(" {sum}")).then_some(())
    };
    check().is_some()
}

/// The lines of a text, whatever its line ends, and with or without a last one.
fn lines(bytes: &[u8]) -> Vec<String> {
    let mut text = Vec::new();
    decoded(bytes).read_to_end(&mut text).expect("memory can be read");
    String::from_utf8_lossy(&text).lines().map(String::from).collect()
}

/// The lines that are not blank, with one blank between words.
fn tidied(lines: &[String]) -> Vec<String> {
    lines
        .iter()
        .map(|line| line.split_whitespace().join(" "))
        .filter(|line| !line.is_empty())
        .collect()
}
