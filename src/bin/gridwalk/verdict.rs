//! Judging a program's output against the expected one.

use std::cell::LazyCell;
use std::fmt;
use std::io;

use itertools::{EitherOrBoth, Itertools};

use crate::cause::find_cause;
use crate::limits::Usage;
use crate::process::{Ending, Execution, Solution};
use gridwalk::cli::quote;
use gridwalk::format::{Format, Instance, Wording};
use gridwalk::merge_point::route::Router;
use gridwalk::merge_point::{Floor, Robots, Tile};
use gridwalk::{Cell, Move};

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
    MemoryLimit,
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
            Self::MemoryLimit => "memory limit",
            Self::OutputLimit => "output limit",
            Self::WrongExpectation => "the expected file is wrong",
            Self::NotChecked => "not checked",
        })
    }
}

pub struct Verdict {
    pub outcome: Outcome,
    pub detail: String,
    pub usage: Usage,
}

impl Verdict {
    pub fn new(outcome: Outcome, detail: impl ToString) -> Self {
        Self { outcome, detail: detail.to_string(), usage: Usage::default() }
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
    /// Runs a solution, and returns the verdict with its output.
    pub fn judge(&self, solution: &Solution) -> io::Result<(Verdict, Vec<u8>)> {
        let most_bytes = 4 * self.expected.len() as u64 + (1 << 20);
        let Execution { ending, output, usage } = solution.run(self.input, most_bytes)?;
        let limits = &solution.limits;
        let [is_slow, is_large] = limits.shares(usage).map(|share| share > 1.0);
        let mut verdict = match &ending {
            Ending::Flooded => {
                Verdict::new(Outcome::OutputLimit, format!("over {most_bytes} bytes"))
            }
            _ if is_large => {
                Verdict::new(Outcome::MemoryLimit, format!("over {}", limits.on_memory))
            }
            Ending::Exited if !is_slow => self.judge_output(&output),
            Ending::Crashed(status, _) if !is_slow => Verdict::new(Outcome::RuntimeError, status),
            _ => Verdict::new(Outcome::TimeLimit, format!("over {}", limits.on_time)),
        };
        // An endless recursion passes a limit too, on its way to the crash that explains it.
        if let Ending::Crashed(_, stderr) = ending {
            let cause = find_cause(&stderr).map(|cause| quote(cause.as_bytes(), QUOTED_CAUSE));
            verdict.detail.extend(cause.map(|cause| format!(", {cause}")));
        }
        if verdict.outcome == Outcome::Accepted {
            verdict.detail = limits.near_miss(usage).unwrap_or_default().into();
        }
        Ok((Verdict { usage, ..verdict }, output))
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

    /// The first line that is neither the expected one nor as good.
    fn first_difference(
        &self,
        expected: &[String],
        actual: &[String],
        unit: &str,
    ) -> Option<String> {
        let cases = LazyCell::new(|| self.format.instances(self.input).unwrap_or_default());
        let route =
            actual.get(2).filter(|_| self.format.wording == Wording::Moves && expected.len() > 2);
        if let Some(fault) = route.and_then(|letters| route_fault(cases.first()?, letters)) {
            return Some(format!("line 3: {fault}"));
        }
        let is_as_good = |index: usize, expected: &str, actual: &str| match route {
            Some(_) => index == 2 && expected.len() == actual.len(),
            None => {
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

/// Why some letters do not lead from a trip's start to its end over open cells, if they do not.
fn route_fault(trip: &Instance, letters: &str) -> Option<String> {
    let place = |Cell { row, col }| format!("row {row} and column {col}");
    let mut cell = trip.start;
    for (number, letter) in (1..).zip(letters.chars()) {
        let step = Move::ALL.into_iter().find(|step| char::from(step.letter()) == letter);
        let fault = match step.map(|step| step.apply(cell)) {
            None => "is none of L, R, U and D",
            Some(next) if !trip.cells.contains(next) => "leaves the grid",
            Some(next) if trip.cells[next] == 1 => "hits a wall",
            Some(next) => {
                cell = next;
                continue;
            }
        };
        return Some(format!("move {number}, {letter:?} from {}, {fault}", place(cell)));
    }
    (cell != trip.end).then(|| format!("the route ends in {}, not at B", place(cell)))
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
