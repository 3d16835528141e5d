//! `gridwalk stress`: a user's program against our solver, on random cases and then on the suite.

use std::io::{self, Write};
use std::path::PathBuf;
use std::time::{Duration, Instant};

use clap::{value_parser, Args, ValueEnum};
use itertools::Itertools;

use crate::finding::Trial;
use crate::process::{Solution, SolutionArguments};
use crate::seconds;
use crate::shrink::shrink;
use crate::suite::{suite, Test};
use crate::verdict::{Expectation, Outcome};
use gridwalk::cli::{Job, Options};
use gridwalk::format::judge::Framing;
use gridwalk::format::Format;
use gridwalk::format::Instance;
use gridwalk::generate::{Family, Recipe, Rng, Sizes, Target};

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

struct Runner<'a> {
    job: Job<'a>,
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
    pub fn run(self, options: &Options, output: &mut dyn Write) -> io::Result<bool> {
        let format = self.target.find().map_err(crate::usage)?;
        let mut suite = suite(format, self.most()).peekable();
        if suite.peek().is_none() {
            return Err(crate::usage(format!(
                "--size is below the judge's bounds: {}",
                format.bounds
            )));
        }
        let solution = self.solution.prepare(format, self.time_limit.unwrap_or(TIME_LIMIT))?;
        let solution = solution.expect("clap requires one");
        let takes_many =
            solution.has_driver || matches!(format.framing, Framing::Terminated | Framing::Counted);
        let runner = Runner { job: Job { format, options }, solution };
        let mut rng = Rng::new(self.seed);
        let rounds = (0..self.rounds).map(|round| Test {
            name: format!("round {} (seed {})", round + 1, self.seed),
            cases: self.random_cases(format, round, takes_many, &mut rng),
        });
        let progress = crate::progress(self.rounds, "rounds");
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
        format: &Format,
        round: u64,
        takes_many: bool,
        rng: &mut Rng,
    ) -> Vec<Instance> {
        let bounds = &format.bounds;
        let (sides, count) = match 100 * u128::from(round) / u128::from(self.rounds) {
            0 => (1..=4, 1),
            1..=9 => (1..=5, 30),
            10..=69 => (3..=7, 30),
            70..=94 => (1..=15, 8),
            _ => (10..=40, 2),
        };
        let [rows, cols] = self.most();
        let capped = |most: usize| {
            let most = most.min(if bounds.is_square { rows.min(cols) } else { most }) as u64;
            let side = |side: u64| {
                (side + bounds.frame() as u64).max(*bounds.sides.start() as u64).min(most)
            };
            side(*sides.start())..=side(*sides.end())
        };
        let mut recipe =
            Recipe::new(Family::Random, Sizes { rows: capped(rows), cols: capped(cols) });
        recipe.robots = 0..=*sides.end();
        let (least, most) = bounds.budgets_for(2, 2).into_inner();
        let families = Family::value_variants();
        let case = |_| {
            recipe.family =
                if rng.chance(60) { Family::Random } else { families[rng.below(families.len())] };
            recipe.density = Some(10 + rng.below(55) as u8);
            recipe.holes = rng.below(2) as u16 * 100;
            recipe.breaks = rng.chance(80).then(|| least..=most.min(least + 1 + sides.end() / 4));
            recipe.anywhere = bounds.has_free_ends() && rng.chance(50);
            let case = recipe.instance(format, rng);
            let most = *bounds.budgets_for(case.cells.rows(), case.cells.cols()).end();
            Instance { budget: case.budget.min(most), ..case }
        };
        (0..if takes_many { count } else { 1 }).map(case).collect()
    }

    /// The most rows and columns to try.
    fn most(&self) -> [usize; 2] {
        self.size.as_ref().map_or([usize::MAX; 2], Sizes::most)
    }

    fn sum_up(&self, format: &Format, tally: &Tally, output: &mut dyn Write) -> io::Result<()> {
        let Tally { runs, cases, slowest: (time, slowest) } = tally;
        let Self { rounds, seed, .. } = self;
        let tests = runs - rounds;
        writeln!(output, "no difference in {rounds} rounds (seed {seed}) and a suite of {tests} tests, with {cases} cases in all")?;
        let bounds = &format.bounds;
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

impl Runner<'_> {
    fn try_on(&self, cases: Vec<Instance>) -> io::Result<Trial> {
        let input = self.job.format.spell(&cases);
        let expected = self.job.solve(&input).map_err(io::Error::other)?;
        let expectation =
            Expectation { format: self.job.format, input: &input, expected: &expected };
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
        shrink(self.job.format, trial.cases.clone(), deadline, |cases| {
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
