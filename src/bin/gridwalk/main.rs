//! The `gridwalk` program: `check`, `generate`, `stress` and `submit`.

mod cause;
mod check;
mod discover;
mod finding;
mod generate;
mod limits;
mod process;
mod rounds;
mod shrink;
mod signals;
mod source;
mod stress;
mod suite;
mod supervisor;
mod verdict;

use std::io::{self, BufWriter, ErrorKind, Write};
use std::process::ExitCode;
use std::time::Duration;

use clap::Parser;
use gridwalk::cli::{self, Options, options};
use gridwalk::generate::Target;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

/// Test your own solutions to obstacle, wall-break and merge-point, or print ours
#[derive(Parser)]
#[command(name = "gridwalk", version)]
#[command(
    after_help = "Exit status: 0 if all agrees, 1 if something does not, 2 for a wrong command line."
)]
enum Task {
    Check(check::Check),
    Generate(generate::Generate),
    Stress(stress::Stress),
    /// Print a short solution, to submit to a judge or to learn from
    Submit(Target),
    #[command(hide = true)]
    Supervise(supervisor::Supervise),
}

fn main() -> ExitCode {
    let task = match Task::try_parse() {
        Ok(task) => task,
        Err(error) => return options::show("gridwalk", &error),
    };
    let is_generating = matches!(task, Task::Generate(_) | Task::Submit(_));
    let mut output = BufWriter::new(cli::stdout(!is_generating && cli::wants_colour()));
    let options = options::cpu().map(|cpu| Options { cpu, ..Options::default() });
    let agreed = options.map_err(usage).and_then(|options| match task {
        Task::Check(check) => check.run(&options, &mut output),
        Task::Generate(generate) => generate.run(&options, &mut output).map(|()| true),
        Task::Stress(stress) => stress.run(&options, &mut output),
        Task::Submit(target) => submit(&target, &mut output).map(|()| true),
        Task::Supervise(supervise) => supervise.run().map(|()| true),
    });
    let error = match agreed.and_then(|agreed| output.flush().map(|()| agreed)) {
        Ok(agreed) => return ExitCode::from(u8::from(!agreed)),
        Err(error) => error,
    };
    match (signals::caught(), error.downcast::<clap::Error>()) {
        (Some(signal), _) => ExitCode::from(128 + signal),
        (_, Ok(usage)) => options::show("gridwalk", &usage),
        // A check that nobody reads to its end has not passed, but an input may be cut short.
        (_, Err(error)) if error.kind() == ErrorKind::BrokenPipe => {
            ExitCode::from(u8::from(!is_generating))
        }
        (_, Err(error)) => cli::fail("gridwalk", error),
    }
}

fn submit(target: &Target, output: &mut dyn Write) -> io::Result<()> {
    let format = target.find().map_err(usage)?;
    let objection = || usage(format!("no judge takes source code for {}", format.name));
    output.write_all(format.short.ok_or_else(objection)?.as_bytes())
}

/// An error in the command line, which has an exit status of its own.
fn usage(message: String) -> io::Error {
    io::Error::other(clap::Error::raw(clap::error::ErrorKind::InvalidValue, message + "\n"))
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
