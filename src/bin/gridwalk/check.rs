//! `gridwalk check`: every input under some paths against its expected output.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::time::Instant;

use clap::Args;

use crate::discover::{TestFiles, discover};
use crate::limits::Usage;
use crate::process::{Solution, SolutionArguments};
use crate::verdict::{Expectation, Outcome, Verdict};
use gridwalk::cli::{Job, Options, about, decoded};
use gridwalk::generate::Target;

/// Run our solver, or yours, on each input against its expected output
#[derive(Args)]
pub struct Check {
    #[command(flatten)]
    target: Target,
    /// Inputs such as NAME.in, or folders of them
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    #[command(flatten)]
    solution: SolutionArguments,
}

struct Checker<'a> {
    job: Job<'a>,
    time_limit: Option<f64>,
    /// Without one, our own solver is checked.
    solution: Option<Solution>,
}

impl Check {
    /// Prints a line for each input, and tells whether all were accepted.
    pub fn run(self, options: &Options, output: &mut dyn Write) -> io::Result<bool> {
        let format = self.target.find().map_err(crate::usage)?;
        let has_cases = |file| format.instances(file).is_ok_and(|cases| !cases.is_empty());
        let tests = discover(&self.paths, |path| File::open(path).is_ok_and(has_cases))?;
        let solution = self.solution.prepare(format)?;
        let job = Job { format, options };
        let checker = Checker { job, time_limit: self.solution.time_limit, solution };
        let width = tests.iter().map(|test| test.name.chars().count()).max().unwrap_or(0);
        let progress = crate::progress(tests.len() as u64, "files");
        let mut accepted = 0;
        for test @ TestFiles { name, .. } in &tests {
            progress.set_message(name.clone());
            let Verdict { outcome, detail, usage } = checker.check(test)?;
            accepted += usize::from(outcome == Outcome::Accepted);
            let line = format!("{name:width$}  {usage:>20}  {outcome}  {detail}");
            progress.suspend(|| {
                writeln!(output, "{}", line.trim_end()).and_then(|()| output.flush())
            })?;
            progress.inc(1);
        }
        progress.finish_and_clear();
        checker.solution.iter().try_for_each(|solution| writeln!(output, "{}", solution.limits))?;
        writeln!(output, "{accepted} of {} accepted", tests.len())?;
        Ok(accepted == tests.len())
    }
}

impl Checker<'_> {
    fn check(&self, test: &TestFiles) -> io::Result<Verdict> {
        let (input, expected) = match self.load(test) {
            Ok(texts) => texts,
            Err(error) => return Ok(Verdict::new(Outcome::NotChecked, error)),
        };
        let expectation =
            Expectation { format: self.job.format, input: &input, expected: &expected };
        let Some(solution) = &self.solution else { return Ok(self.check_ours(expectation)) };
        let (mut verdict, output) = expectation.judge(solution)?;
        let agrees = |ours: Vec<u8>| {
            Expectation { expected: &ours, ..expectation }.judge_output(&output).outcome
                == Outcome::Accepted
        };
        if verdict.outcome == Outcome::WrongAnswer && self.job.solve(&input).is_ok_and(agrees) {
            verdict.outcome = Outcome::WrongExpectation;
        }
        Ok(verdict)
    }

    /// The input as the solution is to get it, and the expected output.
    fn load(&self, test: &TestFiles) -> io::Result<(Vec<u8>, Vec<u8>)> {
        let unpaired = || io::Error::other("no .out or .ans file goes with it");
        let expected = test.expected.as_ref().ok_or_else(unpaired)?;
        let mut input = read(&test.input)?;
        if self.solution.as_ref().is_some_and(|solution| solution.has_driver) {
            let cases = self.job.format.instances(&input[..]).map_err(io::Error::other)?;
            input = self.job.format.spell(&cases);
        }
        Ok((input, read(expected)?))
    }

    fn check_ours(&self, expectation: Expectation) -> Verdict {
        let started = Instant::now();
        let answers = self.job.solve(expectation.input);
        let seconds = started.elapsed().as_secs_f64();
        let mut verdict = match answers {
            Err(error) => Verdict::new(Outcome::RuntimeError, error),
            Ok(_) if self.time_limit.is_some_and(|most| seconds > most) => {
                Verdict::new(Outcome::TimeLimit, "")
            }
            Ok(answers) => expectation.judge_output(&answers),
        };
        if verdict.outcome == Outcome::WrongAnswer {
            verdict.outcome = Outcome::WrongExpectation;
        }
        Verdict { usage: Usage { seconds, megabytes: None }, ..verdict }
    }
}

fn read(path: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let outcome = File::open(path).and_then(|file| decoded(file).read_to_end(&mut bytes));
    outcome.map(|_| bytes).map_err(|error| about(path, error))
}
