//! `gridwalk stress`: a user's program against our solver, on random cases and then on the suite.

use std::io::{self, Write};
use std::path::PathBuf;
use std::sync::atomic::{AtomicU64, Ordering::SeqCst};

use clap::{Args, value_parser};
use gridwalk::cli::{Job, Options};
use gridwalk::format::judge::Framing;
use gridwalk::generate::{Sizes, Target};
use indicatif::ProgressBar;

use crate::finding::{Runner, Trial};
use crate::limits::{Limits, Usage};
use crate::process::SolutionArguments;
use crate::rounds::Rounds;
use crate::suite::{Test, suite};
use crate::usage;

/// The rounds for a program that starts slowly, and for one that starts at once: if an input holds
/// one case, and if it holds many. Each takes about five seconds on two cores. They do not follow
/// the clock, so that a seed gives the same verdict on a busy machine.
const ROUNDS: [[u64; 2]; 2] = [[600, 200], [4000, 600]];

/// Find the smallest input on which your program differs from ours
#[derive(Args)]
#[command(group = clap::ArgGroup::new("solution").required(true))]
pub struct Stress {
    #[command(flatten)]
    target: Target,
    /// The same seed gives the same random rounds
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// Runs on small random cases, before the suite [default: 200 to 4000]
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..))]
    rounds: Option<u64>,
    /// The largest grid to try, as N or RxC [default: the judge's]
    #[arg(long, value_parser = Sizes::parse)]
    size: Option<Sizes>,
    /// Where to save a failing input
    #[arg(long, value_name = "DIR", default_value = ".")]
    save: PathBuf,
    #[command(flatten)]
    solution: SolutionArguments,
}

impl Stress {
    /// Runs the rounds and the suite, and tells whether the program agreed in all of them.
    pub fn run(self, options: &Options, output: &mut dyn Write) -> io::Result<bool> {
        let format = self.target.find().map_err(usage)?;
        let bounds = &format.bounds;
        let most = self.size.as_ref().map_or([usize::MAX; 2], Sizes::most);
        if suite(format, most).next().is_none() {
            return Err(usage(format!("--size is below the judge's bounds: {bounds}")));
        }
        let solution = &self.solution.prepare(format)?.expect("clap requires one");
        let takes_many =
            solution.has_driver || matches!(format.framing, Framing::Terminated | Framing::Counted);
        let usual = ROUNDS[usize::from(solution.starts_quickly)][usize::from(takes_many)];
        let count = self.rounds.unwrap_or(usual);
        let runner = Runner { job: Job { format, options }, solution };
        let progress = crate::progress(count, "rounds");
        let rounds = Rounds { format, seed: self.seed, most, takes_many };
        let failure = first_failure(&runner, &rounds, count, &progress).transpose();
        // The suite runs on one core, as its times are the ones that count.
        let tests = suite(format, most).filter(|test| takes_many || test.cases.len() == 1);
        let tests = tests.inspect(|test| progress.set_message(test.name.clone()));
        let trials = tests.map(|test| runner.try_on(test));
        let mut passed: Vec<(String, Usage)> = Vec::new();
        for trial in failure.into_iter().chain(trials) {
            let trial = trial?;
            if !trial.has_passed() {
                progress.set_message("shrinking");
                let trial = runner.smallest(trial)?;
                progress.finish_and_clear();
                return runner.report(&trial, &self.save, output).map(|()| false);
            }
            passed.push((trial.test.name, trial.verdict.usage));
        }
        progress.finish_and_clear();
        let rounds = format!("{count} rounds (seed {})", self.seed);
        writeln!(output, "no difference in {rounds} and a suite of {} tests", passed.len())?;
        let coverage = match self.size {
            None => "Covered the judge's bounds:".into(),
            Some(_) => {
                format!("Narrowed by --size to at most {} x {}; the judge has", most[0], most[1])
            }
        };
        writeln!(output, "{coverage} {bounds}")?;
        write_peaks(&passed, &solution.limits, output).map(|()| true)
    }
}

/// Names the tests that took the most time and the most memory.
fn write_peaks(
    passed: &[(String, Usage)],
    limits: &Limits,
    output: &mut dyn Write,
) -> io::Result<()> {
    let slowest = passed.iter().max_by(|a, b| a.1.seconds.total_cmp(&b.1.seconds));
    let largest = passed.iter().max_by_key(|(_, usage)| usage.megabytes.map(|size| size as u64));
    for (title, (name, usage)) in
        ["Slowest", "Largest"].iter().zip(slowest.into_iter().chain(largest))
    {
        let warning = limits.near_miss(*usage).map(|warning| format!(", {warning}"));
        writeln!(output, "{title}: {name}, {usage}{}", warning.unwrap_or_default())?;
    }
    writeln!(output, "{limits}")
}

/// Runs the rounds on every core. Those before a failure are all finished, so the one that is
/// returned does not depend on the threads.
fn first_failure(
    runner: &Runner,
    rounds: &Rounds,
    count: u64,
    progress: &ProgressBar,
) -> io::Result<Option<Trial>> {
    let next = AtomicU64::new(0);
    let work = || {
        let numbers = std::iter::repeat_with(|| next.fetch_add(1, SeqCst));
        let failure = numbers.take_while(|&round| round < count).find_map(|round| {
            let name = format!("round {} (seed {})", round + 1, rounds.seed);
            let trial = runner.try_on(Test { name, cases: rounds.cases(round) });
            progress.inc(1);
            (!trial.as_ref().is_ok_and(Trial::has_passed)).then_some((round, trial))
        });
        next.fetch_max(count, SeqCst);
        failure
    };
    std::thread::scope(|scope| {
        let threads: Vec<_> =
            (0..runner.job.options.threads()).map(|_| scope.spawn(work)).collect();
        let failures =
            threads.into_iter().filter_map(|thread| thread.join().expect("no round panics"));
        failures.min_by_key(|&(round, _)| round).map(|(_, trial)| trial).transpose()
    })
}
