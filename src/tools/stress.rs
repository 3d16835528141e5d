//! `gridwalk stress`: a user's program against our solver, on inputs that grow.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use itertools::Itertools;

use super::families::{Dice, Family};
use super::generate::Recipe;
use super::process::Program;
use super::rules::Rules;
use super::shrink::shrink;
use super::sketch::Sketch;
use super::verdict::{Outcome, Test, Verdict};
use crate::cli::report::Extras;
use crate::cli::{about, wants_colour};
use crate::format::Framing;

/// Shrinking stops after this long, which matters when every try runs into the time limit.
const SHRINK_TIME: Duration = Duration::from_secs(6);

/// The most lines of one text that are shown, and the most characters of a program's line.
const SHOWN_LINES: usize = 40;
const SHOWN_CHARACTERS: usize = 200;

pub struct Stress {
    pub rules: Rules,
    pub program: Program,
    pub seed: u64,
    pub rounds: u64,
    pub folder: PathBuf,
}

/// One run of the program.
struct Trial {
    input: Vec<u8>,
    expected: Vec<u8>,
    output: Vec<u8>,
    verdict: Verdict,
}

impl Stress {
    /// Runs the rounds, and tells whether the program agreed in all of them.
    pub fn run(&self, output: &mut dyn Write) -> io::Result<bool> {
        let (progress, mut dice, mut total) =
            (super::progress(self.rounds, "rounds"), Dice::new(self.seed), 0);
        for round in 0..self.rounds {
            let cases = self.cases(round, &mut dice);
            let trial = self.try_on(&cases)?;
            if trial.verdict.outcome != Outcome::Accepted {
                progress.set_message("shrinking");
                let trial = self.smallest(cases, trial)?;
                progress.finish_and_clear();
                return self.show(round, &trial, output).map(|()| false);
            }
            total += cases.len();
            progress.inc(1);
        }
        progress.finish_and_clear();
        writeln!(
            output,
            "no difference in {} rounds with {total} cases (seed {})",
            self.rounds, self.seed
        )?;
        Ok(true)
    }

    /// Most rounds are small, as most bugs show on small cases. The last reach the judge's bounds.
    fn cases(&self, round: u64, dice: &mut Dice) -> Vec<Sketch> {
        let (least, most) = (*self.rules.sides.start() as u64, *self.rules.sides.end() as u64);
        let (sides, count) = match 100 * u128::from(round) / u128::from(self.rounds) {
            0 => (least..=4, 1),
            1..=9 => (least..=5, 30),
            10..=69 => (3..=7, 30),
            70..=89 => (least..=15, 8),
            90..=96 => (least..=most, 2),
            _ => (most..=most, 1),
        };
        let takes_many =
            matches!(self.rules.judge.framing(), Framing::Terminated | Framing::Counted);
        let fewest_breaks = *self.rules.breaks.start();
        let recipes = std::iter::repeat_with(|| Recipe {
            family: if dice.chance(60) {
                Family::Random
            } else {
                Family::ALL[dice.below(Family::ALL.len())].0
            },
            rows: sides.clone(),
            cols: sides.clone(),
            seed: dice.within(&(0..=u64::MAX)),
            density: Some(10 + dice.below(55)),
            holes: dice.below(2) * 100,
            breaks: fewest_breaks
                ..=(fewest_breaks + 1 + sides.end() / 4).min(*self.rules.breaks.end()),
            anywhere: self.rules.has_free_ends() && dice.chance(50),
            robots: u64::from(dice.chance(90))..=*sides.end(),
            ..Recipe::new(self.rules.clone())
        });
        let cases = recipes
            .filter_map(|recipe| recipe.sketches().next().filter(|case| self.rules.allows(case)));
        cases.take(if takes_many { count } else { 1 }).collect()
    }

    fn try_on(&self, cases: &[Sketch]) -> io::Result<Trial> {
        let (judge, input) = (self.rules.judge, self.rules.text(cases));
        let expected = judge.solve(&input, &Extras::default()).map_err(io::Error::other)?;
        let test = Test { judge, input: &input, expected: &expected };
        let run = self.program.run(&input, test.output_limit())?;
        Ok(Trial { verdict: test.judge_run(&run), output: run.stdout, input, expected })
    }

    /// The smallest trial found that fails as `trial` did.
    fn smallest(&self, cases: Vec<Sketch>, mut trial: Trial) -> io::Result<Trial> {
        let outcome = trial.verdict.outcome;
        shrink(&self.rules, cases, Instant::now() + SHRINK_TIME, |cases| {
            let smaller = self.try_on(cases)?;
            let fails = smaller.verdict.outcome == outcome;
            if fails {
                trial = smaller;
            }
            Ok(fails)
        })?;
        Ok(trial)
    }

    fn show(&self, round: u64, trial: &Trial, output: &mut dyn Write) -> io::Result<()> {
        let Verdict { outcome, detail } = &trial.verdict;
        writeln!(
            output,
            "{}",
            format!("{outcome} in round {} (seed {})  {detail}", round + 1, self.seed).trim_end()
        )?;
        let extras = Extras { path: true, draw: true, colour: wants_colour(), png: None };
        let drawn = self.rules.judge.solve(&trial.input, &extras).map_err(io::Error::other)?;
        show_text("Input", &String::from_utf8_lossy(&trial.input), output)?;
        show_text("Your output", &printable(&trial.output), output)?;
        show_text("Expected", &String::from_utf8_lossy(&drawn), output)?;
        let saved = save(&self.folder, trial).map_err(|error| about(&self.folder, error))?;
        writeln!(
            output,
            "\nSaved as {:?} and {:?}",
            saved.with_extension("in"),
            saved.with_extension("out")
        )
    }
}

/// A program's output with long lines cut short, and its control characters escaped.
fn printable(output: &[u8]) -> String {
    let escaped = |c: char| if c.is_control() { c.escape_debug().to_string() } else { c.into() };
    String::from_utf8_lossy(output)
        .lines()
        .map(|line| line.chars().take(SHOWN_CHARACTERS).map(escaped).join(""))
        .join("\n")
}

fn show_text(title: &str, text: &str, output: &mut dyn Write) -> io::Result<()> {
    let more = text.lines().nth(SHOWN_LINES).map(|_| "...");
    writeln!(output, "\n{title}:")?;
    text.lines().take(SHOWN_LINES).chain(more).try_for_each(|line| writeln!(output, "  {line}"))
}

/// Saves the input and its expected output under the first name that is free, and returns it.
fn save(folder: &Path, trial: &Trial) -> io::Result<PathBuf> {
    fs::create_dir_all(folder)?;
    for path in (1_u64..).map(|number| folder.join(format!("stress-{number}"))) {
        let create =
            |ending, bytes| File::create_new(path.with_extension(ending))?.write_all(bytes);
        if ["out", "ans"]
            .iter()
            .any(|ending| path.with_extension(ending).symlink_metadata().is_ok())
        {
            continue;
        }
        match create("in", &trial.input) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => {}
            outcome => return outcome.and_then(|()| create("out", &trial.expected)).map(|()| path),
        }
    }
    unreachable!("the names do not run out")
}
