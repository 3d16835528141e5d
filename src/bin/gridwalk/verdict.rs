//! Judging a program's output against the expected one.

use std::cell::LazyCell;
use std::fmt;
use std::time::Duration;

use itertools::{EitherOrBoth, Itertools};

use crate::process::{Ending, Execution};
use gridwalk::cli::quote;
use gridwalk::format::Format;
use gridwalk::format::Instance;
use gridwalk::format::Wording;
use gridwalk::merge_point::route::Router;
use gridwalk::merge_point::{Floor, Robots, Tile};
use gridwalk::{Cell, Move, Route};

/// Characters that a verdict quotes of a line of output, and of the cause of a crash.
const QUOTED: usize = 60;
const QUOTED_CAUSE: usize = 240;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Outcome {
    Accepted,
    WrongAnswer,
    Whitespace,
    RuntimeError,
    TimeLimit,
    OutputLimit,
    /// The solution agrees with our solver, and the expected file does not.
    WrongExpectation,
    /// The test cannot be read.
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
            Self::WrongExpectation => "the expected file is wrong",
            Self::NotChecked => "not checked",
        })
    }
}

pub struct Verdict {
    pub outcome: Outcome,
    pub detail: String,
    pub time: Duration,
}

impl Verdict {
    pub fn new(outcome: Outcome, detail: impl ToString) -> Self {
        Self { outcome, detail: detail.to_string(), time: Duration::ZERO }
    }
}

/// An input, and what it should give.
#[derive(Clone, Copy)]
pub struct Expectation<'a> {
    pub format: &'a Format,
    pub input: &'a [u8],
    pub expected: &'a [u8],
}

impl Expectation<'_> {
    /// More output than this is a flood.
    pub fn output_limit(&self) -> usize {
        4 * self.expected.len() + (1 << 20)
    }

    pub fn judge_run(&self, run: &Execution) -> Verdict {
        let verdict = match run.ending {
            Ending::TimedOut => Verdict::new(Outcome::TimeLimit, ""),
            Ending::Flooded => {
                Verdict::new(Outcome::OutputLimit, format!("over {} bytes", self.output_limit()))
            }
            Ending::Exited(status) if status.success() => self.judge_output(&run.stdout),
            Ending::Exited(status) if run.cause.is_empty() => {
                Verdict::new(Outcome::RuntimeError, status)
            }
            Ending::Exited(status) => {
                let cause = quote(run.cause.as_bytes(), QUOTED_CAUSE);
                Verdict::new(Outcome::RuntimeError, format!("{status}, {cause}"))
            }
        };
        Verdict { time: run.time, ..verdict }
    }

    pub fn judge_output(&self, output: &[u8]) -> Verdict {
        let expected = lines(self.expected);
        let actual = lines(output);
        let Some(as_written) = self.first_difference(&expected, &actual, "line") else {
            return Verdict::new(Outcome::Accepted, "");
        };
        let expected = tidied(&expected);
        let actual = tidied(&actual);
        let unit = if self.format.wording == Wording::Moves { "line" } else { "problem" };
        let squeezed = |lines: &[String]| lines.concat().replace(' ', "");
        match self.first_difference(&expected, &actual, unit) {
            Some(detail) if squeezed(&expected) != squeezed(&actual) => {
                Verdict::new(Outcome::WrongAnswer, detail)
            }
            _ => Verdict::new(Outcome::Whitespace, as_written),
        }
    }

    fn first_difference(
        &self,
        expected: &[String],
        actual: &[String],
        unit: &str,
    ) -> Option<String> {
        let cases = LazyCell::new(|| self.format.instances(self.input).unwrap_or_default());
        let is_as_good = |index: usize, expected: &str, actual: &str| match self.format.wording {
            Wording::Moves => {
                index == 2
                    && expected.len() == actual.len()
                    && cases.first().is_some_and(|trip| is_route(trip, actual))
            }
            _ => {
                actual.contains(" at ")
                    && cases.get(index).and_then(|floor| is_tie(floor, expected, actual)).is_some()
            }
        };
        let (index, pair) = expected.iter().zip_longest(actual).enumerate().find(|(index, pair)| {
            !matches!(pair, EitherOrBoth::Both(a, b) if a == b || is_as_good(*index, a, b))
        })?;
        let show = |line: Option<&String>| {
            line.map_or("nothing".into(), |line| quote(line.as_bytes(), QUOTED))
        };
        let (expected, actual) = pair.left_and_right();
        Some(format!("{unit} {}: expected {}, got {}", index + 1, show(expected), show(actual)))
    }
}

/// Whether some letters lead from a trip's start to its end over open cells.
fn is_route(trip: &Instance, letters: &str) -> bool {
    let moves =
        letters.bytes().map(|letter| Move::ALL.into_iter().find(|step| step.letter() == letter));
    moves.collect::<Option<_>>().is_some_and(|moves| {
        let route = Route { start: trip.start, moves };
        route.end() == trip.end
            && route.cells().all(|cell| trip.cells.contains(cell) && trip.cells[cell] == 0)
    })
}

/// `Some` if two lines differ only in their meeting cell, and the actual one has the same sum.
fn is_tie(floor: &Instance, expected: &str, actual: &str) -> Option<()> {
    let (claim, cell) = actual.split_once(" at ")?;
    let (row, col) =
        cell.split_once(' ').filter(|_| expected.starts_with(&format!("{claim} at ")))?;
    let tiles = floor.cells.map(|tile| [Tile::Open, Tile::Robot, Tile::Blocked][tile as usize]);
    let floor = Floor::new(&tiles, Robots::Passable);
    let routes = Router::default().find(&floor, Cell::new(row.parse().ok()?, col.parse().ok()?))?;
    let sum: usize = routes.iter().map(|route| route.moves.len()).sum();
    (claim.rsplit(' ').next()? == sum.to_string()).then_some(())
}

/// The lines of a text, without what the main judges overlook: blanks at the end of a line, and
/// blank lines at the end of the text.
fn lines(bytes: &[u8]) -> Vec<String> {
    let text = String::from_utf8_lossy(bytes.trim_ascii_end());
    text.lines().map(|line| line.trim_ascii_end().into()).collect()
}

/// The lines that are not blank, with one blank between words.
fn tidied(lines: &[String]) -> Vec<String> {
    let lines = lines.iter().map(|line| line.split_whitespace().join(" "));
    lines.filter(|line| !line.is_empty()).collect()
}
