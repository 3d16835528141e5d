//! The command line of a solving program.

use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::OnceLock;

use clap::builder::PossibleValuesParser;
use clap::error::ErrorKind;
use clap::{Command, CommandFactory, FromArgMatches, Parser};
use itertools::Itertools;

use crate::format::judge::Problem;
use crate::format::{Format, LabelEdges, MatrixOptions};
use crate::{Cell, Cpu};

/// For each problem, a line on what it is, then its default format with an example.
const HELP: [&str; 3] = [
    include_str!("help/obstacle.txt"),
    include_str!("help/wall-break.txt"),
    include_str!("help/merge-point.txt"),
];

#[derive(Parser, Default)]
#[command(version)]
pub struct Options {
    /// The input [default: standard input]
    pub file: Option<PathBuf>,
    /// How the input is spelled
    #[arg(long, value_name = "NAME", default_value = "batch", hide_possible_values = true)]
    pub format: String,
    /// Print the moves after each answer
    #[arg(long)]
    pub path: bool,
    /// Draw the grid after each answer
    #[arg(long)]
    pub draw: bool,
    /// Write a picture of case K to DIR/problem-K.png
    #[arg(long, value_name = "DIR")]
    pub png: Option<PathBuf>,
    /// Threads to solve on [default: one for each core]
    #[arg(long, value_name = "N")]
    pub threads: Option<NonZeroUsize>,
    /// matrix: the start, counted from 0 [default: the top left, or a maze's S]
    #[arg(long, value_name = "ROW,COL", value_parser = cell)]
    pub from: Option<Cell>,
    /// matrix: the end [default: the bottom right, or a maze's E]
    #[arg(long, value_name = "ROW,COL", value_parser = cell)]
    pub to: Option<Cell>,
    /// matrix: the walls that may be broken [default: 1]
    #[arg(long, value_name = "K")]
    pub breaks: Option<u64>,
    /// matrix: the edges that hold labels [default: those that plainly do]
    #[arg(long, value_name = "EDGES")]
    pub labels: Option<LabelEdges>,
    #[arg(skip)]
    pub cpu: Cpu,
}

fn cell(text: &str) -> Result<Cell, &'static str> {
    match text.split(',').map(|place| place.trim().parse()).collect_tuple() {
        Some((Ok(row), Ok(col))) => Ok(Cell::new(row, col)),
        _ => Err("expected a row and a column, such as 0,3"),
    }
}

impl Options {
    /// Reads the process's arguments. An error may be only a request for help.
    pub(super) fn of(problem: Problem) -> Result<Self, clap::Error> {
        let mut command = command(problem);
        let matches = command.try_get_matches_from_mut(std::env::args_os())?;
        let mut options = Self::from_arg_matches(&matches)?;
        options.cpu = cpu().map_err(|message| command.error(ErrorKind::InvalidValue, message))?;
        let is_given = |id: &&str| matches.value_source(id).is_some();
        for name in ["from", "to", "breaks", "labels"].into_iter().filter(is_given) {
            if options.format != "matrix" || !takes(problem, name) {
                let program = if takes(problem, name) { problem } else { Problem::WallBreak };
                let message = format!("--{name} goes with {} --format matrix", program.name());
                return Err(command.error(ErrorKind::ArgumentConflict, message));
            }
        }
        Ok(options)
    }

    pub(super) fn matrix(&self) -> MatrixOptions {
        MatrixOptions { ends: [self.from, self.to], breaks: self.breaks, labels: self.labels }
    }

    /// Counting the cores takes longer than a small input does, so it is put off until now.
    pub fn threads(&self) -> usize {
        static CORES: OnceLock<usize> = OnceLock::new();
        let count_cores = || std::thread::available_parallelism().map_or(1, NonZeroUsize::get);
        self.threads.map_or_else(|| *CORES.get_or_init(count_cores), NonZeroUsize::get)
    }
}

/// Whether a program has any use for an option.
fn takes(problem: Problem, option: &str) -> bool {
    match option {
        "breaks" => problem == Problem::WallBreak,
        "from" | "to" => problem != Problem::MergePoint,
        _ => true,
    }
}

fn command(problem: Problem) -> Command {
    let formats = Format::ALL.iter().filter(|format| format.problem == problem);
    let names = PossibleValuesParser::new(formats.clone().map(|format| format.name));
    let others = formats.skip(1).map(|format| format!("  {:14}{}\n", format.name, format.help));
    let (about, example) = HELP[problem as usize].split_once('\n').unwrap_or_default();
    let status = "Exit status: 0 on success, 1 for a bad input, 2 for a wrong command line.";
    Options::command()
        .name(problem.name())
        .about(about)
        .after_help(format!("{example}\nOther formats:\n{}\n{status}", others.format("")))
        .mut_args(|argument| match argument.get_id().as_str() {
            "format" => argument.value_parser(names.clone()),
            name if takes(problem, name) => argument,
            _ => argument.hide(true),
        })
}

/// The instructions that the environment allows.
pub fn cpu() -> Result<Cpu, String> {
    match std::env::var_os("GRIDWALK_CPU").unwrap_or_default() {
        value if value.is_empty() => Ok(Cpu::Best),
        value if value == "128" => Ok(Cpu::Narrow),
        value if value == "portable" => Ok(Cpu::Portable),
        value => Err(format!("GRIDWALK_CPU is {value:?}; it may be 128 or portable")),
    }
}

/// Prints what clap has to say. Unlike its own way out, this notices help that cannot be written.
pub fn show(program: &str, error: &clap::Error) -> ExitCode {
    match error.print().and_then(|()| io::stdout().flush()) {
        Err(failure) if !error.use_stderr() && failure.kind() != io::ErrorKind::BrokenPipe => {
            super::fail(program, format!("cannot write: {failure}"))
        }
        _ => ExitCode::from(error.exit_code() as u8),
    }
}
