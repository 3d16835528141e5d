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

use super::report::Settings;
use super::{Kind, Program};
use crate::format::matrix::{Labels, TripOptions, WALL_MATRIX};
use crate::format::Format;
use crate::{Cell, Cpu};

#[derive(Parser)]
#[command(version)]
struct Arguments {
    /// The input [default: standard input]
    file: Option<PathBuf>,
    /// How the input is spelled
    #[arg(long, value_name = "NAME", default_value = "batch", hide_possible_values = true)]
    format: String,
    /// Print the moves after each answer
    #[arg(long)]
    path: bool,
    /// Draw the grid after each answer
    #[arg(long)]
    draw: bool,
    /// Write a picture of case K to DIR/problem-K.png
    #[arg(long, value_name = "DIR")]
    png: Option<PathBuf>,
    /// Threads to solve on [default: one for each core]
    #[arg(long, value_name = "N")]
    threads: Option<NonZeroUsize>,
    /// matrix: the start, counted from 0 [default: the cell marked S, or the top left]
    #[arg(long, value_name = "ROW,COL", value_parser = cell)]
    from: Option<Cell>,
    /// matrix: the end [default: the cell marked E, or the bottom right]
    #[arg(long, value_name = "ROW,COL", value_parser = cell)]
    to: Option<Cell>,
    /// matrix: the walls that may be broken [default: 1]
    #[arg(long, value_name = "K")]
    breaks: Option<u64>,
    /// matrix: the edges that hold labels [default: those that plainly do]
    #[arg(long, value_name = "EDGES")]
    labels: Option<Labels>,
}

fn cell(text: &str) -> Result<Cell, &'static str> {
    match text.split(',').map(|place| place.trim().parse()).collect_tuple() {
        Some((Ok(row), Ok(col))) => Ok(Cell::new(row, col)),
        _ => Err("expected a row and a column, such as 0,3"),
    }
}

pub struct Options<P: 'static> {
    pub file: Option<PathBuf>,
    pub format: &'static Format<P>,
    pub trip: TripOptions,
    pub settings: Settings,
}

impl<P: Program> Options<P> {
    /// Reads the process's arguments. An error may be only a request for help.
    pub fn parse() -> Result<Self, clap::Error> {
        let mut command = command::<P>();
        let matches = command.try_get_matches_from_mut(std::env::args_os())?;
        let Arguments { file, format, path, draw, png, threads, from, to, breaks, labels } =
            Arguments::from_arg_matches(&matches)?;
        let trip = TripOptions { from, to, breaks, labels };
        if labels.is_some() && format != WALL_MATRIX.name {
            return Err(
                command.error(ErrorKind::ArgumentConflict, "--labels goes with --format matrix")
            );
        }
        if trip != (TripOptions { labels, ..TripOptions::default() })
            && (P::KIND, &*format) != (Kind::WallBreak, WALL_MATRIX.name)
        {
            let message = "--from, --to and --breaks go with wall-break --format matrix";
            return Err(command.error(ErrorKind::ArgumentConflict, message));
        }
        let settings = Settings {
            cpu: cpu().map_err(|message| command.error(ErrorKind::InvalidValue, message))?,
            threads: threads.map_or_else(OnceLock::new, |threads| threads.get().into()),
            path,
            draw,
            colour: draw && super::wants_colour(),
            png,
        };
        let format = P::FORMATS.iter().find(|known| known.name == format).expect("clap knows them");
        Ok(Self { file: file.filter(|file| file.as_os_str() != "-"), format, trip, settings })
    }
}

fn command<P: Program>() -> Command {
    let names = PossibleValuesParser::new(P::FORMATS.iter().map(|format| format.name));
    let others =
        P::FORMATS[1..].iter().map(|format| format!("  {:14}{}\n", format.name, format.judge.help));
    let status = "Exit status: 0 on success, 1 for a bad input, 2 for a wrong command line.";
    Arguments::command()
        .name(P::KIND.name())
        .about(P::ABOUT)
        .after_help(format!("{}\nOther formats:\n{}\n{status}", P::EXAMPLE, others.format("")))
        .mut_args(|argument| match argument.get_id().as_str() {
            "format" => argument.value_parser(names.clone()),
            "from" | "to" | "breaks" => argument.hide(P::KIND != Kind::WallBreak),
            _ => argument,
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
