//! `gridwalk stress`: a user's program against our solver, on random cases and then on the suite.

use std::io::{self, Write};
use std::path::PathBuf;
use std::time::{Duration, Instant};

use clap::{value_parser, Args, ValueEnum};
use itertools::Itertools;

use super::families::{Family, Rng};
use super::finding::Trial;
use super::process::{Solution, SolutionArguments};
use super::recipe::{Recipe, Sizes};
use super::shrink::shrink;
use super::suite::{suite, Test};
use super::verdict::{Expectation, Outcome};
use super::{seconds, spell, Failure, Target};
use crate::cli::catalog::AnyFormat;
use crate::cli::report::Settings;
use crate::format::judge::Instance;
use crate::format::Framing;
use crate::Cpu;

/// What most judges of these problems allow.
const TIME_LIMIT: Duration = Duration::from_secs(2);

/// Shrinking stops after this long, which matters when the cases are large or the program is slow.
const SHRINK_TIME: Duration = Duration::from_secs(6);

/// Find the smallest input on which your program differs from ours
#[derive(Args)]
#[command(mut_group("solution", |group| group.required(true)))]
pub struct Stress {
    #[command(flatten)]
    target: Target,
    /// The same seed gives the same random rounds
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// Runs on small random cases, before the suite
    #[arg(long, value_name = "N", default_value_t = 200, value_parser = value_parser!(u64).range(1..))]
    rounds: u64,
    /// The largest grid to try, as N or RxC [default: the judge's]
    #[arg(long, value_parser = Sizes::parse)]
    size: Option<Sizes>,
    /// For each run [default: 2]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    time_limit: Option<Duration>,
    /// Where to save a failing input
    #[arg(long, value_name = "DIR", default_value = ".")]
    save: PathBuf,
    #[command(flatten)]
    solution: SolutionArguments,
}

struct Runner {
    format: &'static dyn AnyFormat,
    settings: Settings,
    solution: Solution,
}

/// What the runs that passed came to.
#[derive(Default)]
struct Tally {
    runs: u64,
    cases: usize,
    slowest: (Duration, String),
}

impl Stress {
    /// Runs the rounds and the suite, and tells whether the program agreed in all of them.
    pub fn run(self, cpu: Cpu, output: &mut dyn Write) -> Result<bool, Failure> {
        let format = self.target.find()?;
        let mut suite = suite(format, self.size.as_ref()).peekable();
        if suite.peek().is_none() {
            return Err(Failure::Usage(format!(
                "--size is below the judge's bounds: {}",
                format.judge().bounds
            )));
        }
        let solution =
            self.solution.prepare(format.judge(), self.time_limit.unwrap_or(TIME_LIMIT))?;
        let solution = solution.expect("clap requires one");
        let takes_many = solution.has_driver
            || matches!(format.framing(), Framing::Terminated | Framing::Counted);
        let runner = Runner { format, settings: Settings { cpu, ..Settings::default() }, solution };
        let mut rng = Rng::new(self.seed);
        let rounds = (0..self.rounds).map(|round| Test {
            name: format!("round {} (seed {})", round + 1, self.seed),
            cases: self.random_cases(format, round, takes_many, &mut rng),
        });
        let progress = super::progress(self.rounds, "rounds");
        let mut tally = Tally::default();
        for Test { name, cases } in
            rounds.chain(suite.filter(|test| takes_many || test.cases.len() == 1))
        {
            progress.set_message(name.clone());
            let trial = runner.try_on(cases)?;
            if trial.verdict.outcome != Outcome::Accepted {
                progress.set_message("shrinking");
                let trial = runner.smallest(trial)?;
                progress.finish_and_clear();
                trial.report(format, &name, &self.save, output)?;
                return Ok(false);
            }
            tally.runs += 1;
            tally.cases += trial.cases.len();
            tally.slowest = tally.slowest.max((trial.verdict.time, name));
            progress.set_position(tally.runs.min(self.rounds));
        }
        progress.finish_and_clear();
        self.sum_up(format, &tally, output)?;
        Ok(true)
    }

    /// Most rounds are very small, as most mistakes show there. Later ones leave room to wind.
    fn random_cases(
        &self,
        format: &dyn AnyFormat,
        round: u64,
        takes_many: bool,
        rng: &mut Rng,
    ) -> Vec<Instance> {
        let bounds = &format.judge().bounds;
        let (sides, count) = match 100 * u128::from(round) / u128::from(self.rounds) {
            0 => (1..=4, 1),
            1..=9 => (1..=5, 30),
            10..=69 => (3..=7, 30),
            70..=94 => (1..=15, 8),
            _ => (10..=40, 2),
        };
        let frame = bounds.frame() as u64;
        let capped = |cap: Option<u64>| {
            let most = (sides.end() + frame).min(cap.unwrap_or(u64::MAX));
            (sides.start() + frame).min(most)..=most
        };
        let cols = capped(self.size.as_ref().map(|size| *size.cols.end()));
        let rows = capped(self.size.as_ref().map(|size| *size.rows.end()));
        let size = match bounds.is_square {
            true if cols.end() < rows.end() => Sizes { rows: cols.clone(), cols },
            true => Sizes { cols: rows.clone(), rows },
            false => Sizes { rows, cols },
        };
        let budgets = bounds.budgets_for(*size.rows.end() as usize, *size.cols.end() as usize);
        let few_breaks =
            *budgets.start()..=(budgets.start() + 1 + sides.end() / 4).min(*budgets.end());
        let families = Family::value_variants();
        let recipes = std::iter::repeat_with(|| Recipe {
            family: if rng.chance(60) {
                Family::Random
            } else {
                families[rng.below(families.len())]
            },
            seed: rng.within(&(0..=u64::MAX)),
            density: Some(10 + rng.below(55) as u8),
            holes: rng.below(2) as u16 * 100,
            breaks: rng.chance(80).then(|| few_breaks.clone()),
            anywhere: bounds.has_free_ends() && rng.chance(50),
            robots: u64::from(rng.chance(90))..=*sides.end(),
            ..Recipe::new(Family::Random, size.clone())
        });
        let fits =
            |case: &Instance| bounds.allows(case) && case.cells.cols() as u64 <= *size.cols.end();
        let cases = recipes.filter_map(|recipe| recipe.instances(format).find(fits));
        cases.take(if takes_many { count } else { 1 }).collect()
    }

    fn sum_up(
        &self,
        format: &dyn AnyFormat,
        tally: &Tally,
        output: &mut dyn Write,
    ) -> io::Result<()> {
        let Tally { runs, cases, slowest: (time, slowest) } = tally;
        let Self { rounds, seed, .. } = self;
        let tests = runs - rounds;
        writeln!(output, "no difference in {rounds} rounds (seed {seed}) and a suite of {tests} tests, with {cases} cases in all")?;
        let bounds = &format.judge().bounds;
        match &self.size {
            None => writeln!(output, "Covered the judge's bounds: {bounds}")?,
            Some(Sizes { rows, cols }) => {
                writeln!(
                    output,
                    "Narrowed by --size to at most {} x {}; the judge has {bounds}",
                    rows.end(),
                    cols.end()
                )?;
            }
        }
        let limit = self.time_limit.unwrap_or(TIME_LIMIT).as_secs_f64();
        let set_by = self.time_limit.map(|_| ", set by --time-limit: the judge's may differ");
        writeln!(
            output,
            "Slowest: {slowest}, {:.3} s of {limit} s{}",
            time.as_secs_f64(),
            set_by.iter().format("")
        )
    }
}

impl Runner {
    fn try_on(&self, cases: Vec<Instance>) -> io::Result<Trial> {
        let input = spell::text(self.format, &cases);
        let expected = self.format.solve(&input, &self.settings).map_err(io::Error::other)?;
        let expectation = Expectation { format: self.format, input: &input, expected: &expected };
        let run = self.solution.run(&input, expectation.output_limit())?;
        Ok(Trial {
            verdict: expectation.judge_run(&run),
            output: run.stdout,
            cases,
            input,
            expected,
        })
    }

    /// The smallest trial found that fails as `trial` did. A large case that is too slow stays as it
    /// is: one that is only just too slow would show less.
    fn smallest(&self, mut trial: Trial) -> io::Result<Trial> {
        let outcome = trial.verdict.outcome;
        if outcome == Outcome::TimeLimit && trial.is_large() {
            return Ok(trial);
        }
        let deadline = Instant::now() + SHRINK_TIME;
        shrink(&self.format.judge().bounds, trial.cases.clone(), deadline, |cases| {
            let smaller = self.try_on(cases.to_vec())?;
            let fails = smaller.verdict.outcome == outcome;
            if fails {
                trial = smaller;
            }
            Ok(fails)
        })?;
        Ok(trial)
    }
}
