//! Trying a program on some cases, and showing and saving an input on which it has failed.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use gridwalk::cli::{Job, Options, about};
use gridwalk::format::Instance;
use itertools::Itertools;

use crate::process::Solution;
use crate::shrink::shrink;
use crate::suite::Test;
use crate::verdict::{Expectation, Outcome, Verdict};

/// Shrinking stops after this long, which matters when the cases are large or the program is slow.
const SHRINK_TIME: Duration = Duration::from_secs(6);

/// The longest side of a grid that is drawn, and the bytes of any other input that is printed.
const DRAWN_SIDE: usize = 30;
const SHOWN_BYTES: usize = 1000;

/// The most lines of the program's output or of a drawing, and the most characters of a line.
const SHOWN_LINES: usize = 40;
const SHOWN_CHARACTERS: usize = 400;

/// One run of the program.
pub struct Trial {
    pub test: Test,
    input: Vec<u8>,
    expected: Vec<u8>,
    output: Vec<u8>,
    pub verdict: Verdict,
}

impl Trial {
    pub fn has_passed(&self) -> bool {
        self.verdict.outcome == Outcome::Accepted
    }

    fn can_be_drawn(&self) -> bool {
        self.test.cases.iter().all(|case| case.cells.rows().max(case.cells.cols()) <= DRAWN_SIDE)
    }

    /// Saves the input and its expected output under the first name that is free, and returns it.
    fn save(&self, folder: &Path) -> io::Result<PathBuf> {
        fs::create_dir_all(folder)?;
        let files = |path: &PathBuf| ["in", "out", "ans"].map(|ending| path.with_extension(ending));
        let is_free = |path: &_| files(path).iter().all(|file| file.symlink_metadata().is_err());
        let path = (1_u64..).map(|number| folder.join(format!("stress-{number}"))).find(is_free);
        let path = path.expect("the names do not run out");
        File::create_new(path.with_extension("in"))?.write_all(&self.input)?;
        File::create_new(path.with_extension("out"))?.write_all(&self.expected).map(|()| path)
    }
}

pub struct Runner<'a> {
    pub job: Job<'a>,
    pub solution: &'a Solution,
}

impl Runner<'_> {
    pub fn try_on(&self, test: Test) -> io::Result<Trial> {
        let format = self.job.format;
        let input = format.spell(&test.cases);
        let expected = self.job.solve(&input).map_err(io::Error::other)?;
        let (verdict, output) =
            Expectation { format, input: &input, expected: &expected }.judge(self.solution)?;
        Ok(Trial { test, input, expected, output, verdict })
    }

    fn try_again(&self, trial: &Trial, cases: &[Instance]) -> io::Result<Trial> {
        self.try_on(Test { name: trial.test.name.clone(), cases: cases.into() })
    }

    /// The smallest trial found that fails as `trial` did. A large case that is over a limit stays as
    /// it is: one that is only just over would show less.
    pub fn smallest(&self, mut trial: Trial) -> io::Result<Trial> {
        let outcome = trial.verdict.outcome;
        if matches!(outcome, Outcome::TimeLimit | Outcome::MemoryLimit) && !trial.can_be_drawn() {
            return Ok(trial);
        }
        shrink(self.job.format, trial.test.cases.clone(), Instant::now() + SHRINK_TIME, |cases| {
            let smaller = Some(self.try_again(&trial, cases)?)
                .filter(|smaller| smaller.verdict.outcome == outcome);
            Ok(smaller.map(|smaller| trial = smaller).is_some())
        })?;
        Ok(trial)
    }

    /// Shows a trial that has failed, or sums it up if it is large, and saves it in `folder`.
    pub fn report(&self, trial: &Trial, folder: &Path, output: &mut dyn Write) -> io::Result<()> {
        let Trial { test: Test { name, cases }, input, .. } = trial;
        let Verdict { outcome, detail, usage } = &trial.verdict;
        writeln!(output, "{}", format!("{outcome} in {name}  {detail}").trim_end())?;
        writeln!(output, "Used: {usage}\n{}", self.solution.limits)?;
        let passes_alone = |case| self.try_again(trial, case).is_ok_and(|alone| alone.has_passed());
        let is_slow = *outcome == Outcome::TimeLimit;
        if cases.len() > 1 && !is_slow && cases.chunks(1).all(passes_alone) {
            let cause =
                "Each case passes alone, so this is leftover state: reset it between cases.";
            writeln!(output, "{cause}")?;
        }
        if trial.can_be_drawn() || input.len() <= SHOWN_BYTES {
            show("Input", &String::from_utf8_lossy(input), usize::MAX, output)?;
            show("Your output", &printable(&trial.output), SHOWN_LINES, output)?;
            show("Expected output", &printable(&trial.expected), SHOWN_LINES, output)?;
        } else {
            let size = |case: &Instance| format!("{} x {}", case.cells.rows(), case.cells.cols());
            let sizes =
                format!("{}, in {} bytes", cases.iter().map(size).join(", then "), input.len());
            writeln!(output, "\nThe input is too large to print: {sizes}.")?;
        }
        if trial.can_be_drawn() {
            let options = &Options { path: true, draw: true, ..Options::default() };
            let drawn = Job { options, ..self.job }.solve(input).map_err(io::Error::other)?;
            show("Our answer, with its route", &printable(&drawn), SHOWN_LINES, output)?;
        }
        let saved = trial.save(folder).map_err(|error| about(folder, error))?;
        let [input, expected] = ["in", "out"].map(|ending| saved.with_extension(ending));
        writeln!(output, "\nSaved as {input:?} and {expected:?}")
    }
}

/// A program's output with long lines cut short, and its control characters escaped.
fn printable(output: &[u8]) -> String {
    let escaped = |c: char| if c.is_control() { c.escape_debug().to_string() } else { c.into() };
    let text = String::from_utf8_lossy(output);
    text.lines().map(|line| line.chars().take(SHOWN_CHARACTERS).map(escaped).join("")).join("\n")
}

fn show(title: &str, text: &str, lines: usize, output: &mut dyn Write) -> io::Result<()> {
    let more = text.lines().nth(lines).map(|_| "...");
    writeln!(output, "\n{title}:")?;
    text.lines().take(lines).chain(more).try_for_each(|line| writeln!(output, "  {line}"))
}
