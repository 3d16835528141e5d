//! `gridwalk check`: every input in a folder against its expected output.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use itertools::Itertools;

use super::process::Program;
use super::verdict::{Outcome, Test, Verdict};
use crate::cli::about;
use crate::cli::catalog::Judge;
use crate::cli::report::Extras;

pub struct Check {
    pub judge: &'static dyn Judge,
    pub folder: PathBuf,
    /// With no words, it stands for our own solver.
    pub program: Program,
}

impl Check {
    /// Prints a line for each input, and tells whether all were accepted.
    pub fn run(&self, output: &mut dyn Write) -> io::Result<bool> {
        let inputs = self.inputs().map_err(|error| about(&self.folder, error))?;
        let name = |input: &Path| {
            input.file_stem().unwrap_or_default().to_string_lossy().escape_debug().to_string()
        };
        let width = inputs.iter().map(|input| name(input).chars().count()).max().unwrap_or(0);
        let (progress, mut accepted) = (super::progress(inputs.len() as u64, "files"), 0);
        for input in &inputs {
            progress.set_message(name(input));
            let (Verdict { outcome, detail }, time) = self.check(input)?;
            accepted += usize::from(outcome == Outcome::Accepted);
            let line = format!(
                "{:width$}  {:9.1} ms  {outcome}  {detail}",
                name(input),
                time.as_secs_f64() * 1e3
            );
            progress.suspend(|| {
                writeln!(output, "{}", line.trim_end()).and_then(|()| output.flush())
            })?;
            progress.inc(1);
        }
        progress.finish_and_clear();
        writeln!(output, "{accepted} of {} accepted", inputs.len())?;
        Ok(accepted == inputs.len())
    }

    fn inputs(&self) -> io::Result<Vec<PathBuf>> {
        let paths: Vec<PathBuf> =
            fs::read_dir(&self.folder)?.map_ok(|entry| entry.path()).try_collect()?;
        let inputs = paths
            .into_iter()
            .filter(|path| path.extension().is_some_and(|ending| ending == "in"))
            .sorted()
            .collect_vec();
        if inputs.is_empty() {
            return Err(super::invalid("no NAME.in files here"));
        }
        Ok(inputs)
    }

    fn check(&self, path: &Path) -> io::Result<(Verdict, Duration)> {
        let read = |path: &Path| fs::read(path).map_err(|error| about(path, error));
        let expected = ["out", "ans"]
            .map(|ending| path.with_extension(ending))
            .into_iter()
            .find(|path| path.exists());
        let expected = expected
            .ok_or_else(|| super::invalid("no .out or .ans file"))
            .and_then(|path| read(&path));
        let (input, expected) = match (read(path), expected) {
            (Ok(input), Ok(expected)) => (input, expected),
            (Err(error), _) | (_, Err(error)) => {
                return Ok((Verdict::new(Outcome::NotChecked, error), Duration::ZERO))
            }
        };
        let test = Test { judge: self.judge, input: &input, expected: &expected };
        if !self.program.words.is_empty() {
            let run = self.program.run(&input, test.output_limit())?;
            return Ok((test.judge_run(&run), run.time));
        }
        let started = Instant::now();
        let (answers, time) = (self.judge.solve(&input, &Extras::default()), started.elapsed());
        let verdict = match answers {
            Err(error) => Verdict::new(Outcome::RuntimeError, error),
            Ok(_) if time > self.program.time_limit => Verdict::new(Outcome::TimeLimit, ""),
            Ok(answers) => test.judge_output(&answers),
        };
        Ok((verdict, time))
    }
}
