//! The `gridwalk` program: `check`, `generate` and `stress`.

mod bounds;
mod check;
mod discover;
mod families;
mod finding;
pub mod generate;
mod process;
pub mod recipe;
mod shrink;
mod signals;
mod source;
pub mod spell;
mod stress;
pub mod suite;
mod verdict;

use std::io::{self, BufWriter, ErrorKind, Write};
use std::process::ExitCode;
use std::time::Duration;

use clap::{Args, Parser};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use itertools::Itertools;

use crate::cli::catalog::{self, AnyFormat};
use crate::cli::{self, options, Kind};
pub use families::Family;

/// Test your own solutions to obstacle, wall-break and merge-point
#[derive(Parser)]
#[command(name = "gridwalk", version)]
#[command(
    after_help = "Exit status: 0 if all agrees, 1 if something does not, 2 for a wrong command line."
)]
enum Task {
    Check(check::Check),
    Generate(generate::Generate),
    Stress(stress::Stress),
}

/// A problem, and one of its formats.
#[derive(Args, Clone, Debug)]
pub struct Target {
    problem: Kind,
    /// How inputs and answers are spelled
    #[arg(long, value_name = "NAME", default_value = "batch")]
    format: String,
}

impl Target {
    fn find(&self) -> Result<&'static dyn AnyFormat, Failure> {
        catalog::find(self.problem, &self.format).ok_or_else(|| {
            let known = catalog::all().filter(|format| format.kind() == self.problem);
            let known = known.map(|format| format.name()).join(", ");
            Failure::Usage(format!(
                "{} has no format {:?}; it has {known}",
                self.problem.name(),
                self.format
            ))
        })
    }
}

/// Why a task has no verdict.
#[derive(Debug)]
pub enum Failure {
    /// The command line is wrong.
    Usage(String),
    Io(io::Error),
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}

/// Runs `gridwalk` on the process's arguments.
pub fn main() -> ExitCode {
    let task = match Task::try_parse() {
        Ok(task) => task,
        Err(error) => return options::show("gridwalk", &error),
    };
    let is_generating = matches!(task, Task::Generate(_));
    let mut output = BufWriter::new(cli::stdout(!is_generating && cli::wants_colour()));
    let agreed = options::cpu().map_err(Failure::Usage).and_then(|cpu| match task {
        Task::Check(check) => check.run(cpu, &mut output),
        Task::Generate(generate) => generate.run(&mut output).map(|()| true),
        Task::Stress(stress) => stress.run(cpu, &mut output),
    });
    match agreed.and_then(|agreed| Ok(output.flush().map(|()| agreed)?)) {
        Ok(agreed) => ExitCode::from(u8::from(!agreed)),
        Err(Failure::Usage(message)) => options::show(
            "gridwalk",
            &clap::Error::raw(clap::error::ErrorKind::InvalidValue, message + "\n"),
        ),
        Err(Failure::Io(error)) => match (signals::caught(), error.kind()) {
            (Some(signal), _) => ExitCode::from(128 + signal),
            // A check that nobody reads to its end has not passed, but an input may be cut short.
            (_, ErrorKind::BrokenPipe) => ExitCode::from(u8::from(!is_generating)),
            _ => cli::fail("gridwalk", error),
        },
    }
}

/// A bar on standard error, which shows only on a terminal and leaves nothing behind.
fn progress(len: u64, unit: &str) -> ProgressBar {
    let style = ProgressStyle::with_template(&format!("{{bar:30}} {{pos}}/{{len}} {unit} {{msg}}"));
    let bar = ProgressBar::new(len).with_style(style.expect("the template is valid"));
    if !bar.is_hidden() {
        bar.enable_steady_tick(Duration::from_millis(200));
    }
    bar.with_finish(ProgressFinish::AndClear)
}

fn invalid(message: impl ToString) -> io::Error {
    io::Error::new(ErrorKind::InvalidInput, message.to_string())
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let time = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.filter(|time| !time.is_zero()).ok_or("expected a positive number of seconds")
}
