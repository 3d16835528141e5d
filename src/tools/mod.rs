//! The `gridwalk` program: `check`, `generate` and `stress`.

mod check;
mod families;
pub mod generate;
mod group;
mod options;
mod process;
pub mod rules;
mod shrink;
pub mod sketch;
mod stress;
mod verdict;

use std::io::{self, BufWriter, ErrorKind, IsTerminal, Write};
use std::process::ExitCode;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::cli;
pub use families::Family;
use options::Task;

/// Runs `gridwalk` on the process's arguments.
pub fn main() -> ExitCode {
    let task = options::parse();
    let is_generating = matches!(task, Task::Generate(_));
    let mut output = BufWriter::new(cli::stdout(!is_generating && cli::wants_colour()));
    let agreed = match task {
        Task::Check(check) => check.run(&mut output),
        Task::Generate(recipe) => {
            // A bar would garble an input that goes to the same terminal.
            let progress = if io::stdout().is_terminal() {
                ProgressBar::hidden()
            } else {
                progress(recipe.cases as u64, "cases")
            };
            recipe.write_counting(&mut output, || progress.inc(1)).map(|()| true)
        }
        Task::Stress(stress) => stress.run(&mut output),
    };
    match agreed.and_then(|agreed| output.flush().map(|()| agreed)) {
        Ok(agreed) => ExitCode::from(u8::from(!agreed)),
        // A check that nobody reads to its end has not passed, but an input may be cut short.
        Err(error) if error.kind() == ErrorKind::BrokenPipe => {
            ExitCode::from(u8::from(!is_generating))
        }
        Err(error) => cli::fail("gridwalk", error),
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
