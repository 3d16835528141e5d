//! The command line of a solving program.

use std::num::NonZeroUsize;
use std::path::PathBuf;

use clap::builder::PossibleValuesParser;
use clap::{arg, value_parser, Command};

use super::report::Extras;
use super::Subject;
use crate::format::Format;

pub struct Options<P: 'static> {
    pub file: Option<PathBuf>,
    pub format: &'static Format<P>,
    pub extras: Extras,
    /// Without a number, one for each core.
    pub threads: Option<NonZeroUsize>,
}

impl<P: Subject> Options<P> {
    /// Reads the process's arguments, and exits if they are wrong or only ask for help.
    pub fn parse() -> Self {
        let mut matches = command::<P>().get_matches();
        let (name, draw) = (matches.get_one::<String>("format"), matches.get_flag("draw"));
        let format = P::FORMATS.iter().find(|format| Some(format.name) == name.map(String::as_str));
        Self {
            format: format.unwrap_or(&P::FORMATS[0]),
            file: matches.remove_one::<PathBuf>("FILE").filter(|file| file.as_os_str() != "-"),
            threads: matches.remove_one("threads"),
            extras: Extras {
                path: matches.get_flag("path"),
                draw,
                colour: draw && super::wants_colour(),
                png: matches.remove_one("png"),
            },
        }
    }
}

fn command<P: Subject>() -> Command {
    let formats = PossibleValuesParser::new(P::FORMATS.iter().map(|format| format.name));
    Command::new(P::BINARY)
        .version(env!("CARGO_PKG_VERSION"))
        .about(P::ABOUT)
        .after_help(P::HELP)
        .args([
            arg!([FILE] "The input [default: standard input]").value_parser(value_parser!(PathBuf)),
            arg!(--format <NAME> "How the input is spelled")
                .value_parser(formats)
                .default_value("batch"),
            arg!(--path "Print the moves after each answer"),
            arg!(--draw "Draw the grid after each answer"),
            arg!(--png <DIR> "Write a picture of case K to DIR/problem-K.png")
                .value_parser(value_parser!(PathBuf)),
            arg!(--threads <N> "Threads to solve on [default: one for each core]")
                .value_parser(value_parser!(NonZeroUsize)),
        ])
}
