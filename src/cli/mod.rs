//! The three solving programs: options, input, threads, drawings and the exit status.

pub mod catalog;
mod chunks;
mod draw;
pub(crate) mod input;
pub(crate) mod options;
mod output;
mod picture;
mod program;
pub mod report;
mod scene;
mod stream;
mod turns;

use std::fmt::Display;
use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;

use crate::format::batch::Error;
use crate::format::cases::Checkpoint;
use input::Input;
use options::Options;
use output::Output;
pub use program::{Kind, Program};

/// Runs the program for problem `P` on the process's arguments and standard streams.
pub fn main<P: Program>() -> ExitCode {
    let name = P::KIND.name();
    let options = match Options::<P>::parse() {
        Ok(options) => options,
        Err(error) => return options::show(name, &error),
    };
    let mut input = match Input::open(options.file.as_deref()) {
        Ok(input) => input,
        Err(error) => return fail(name, error),
    };
    if let Some(folder) = &options.settings.png {
        if let Err(error) = std::fs::create_dir_all(folder) {
            return fail(name, about(folder, error));
        }
    }
    let mut stdout = stdout(options.settings.colour);
    let mut output = Output::new(&mut *stdout, options.format.wording, &options.settings);
    let outcome = solve(&options, &mut input, &mut output);
    match output.finish().map_err(Error::Write).and(outcome) {
        Ok(()) => ExitCode::SUCCESS,
        Err(Error::Write(error)) if error.kind() == ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(Error::Input(fault)) => {
            let hint = input.head.and_then(|head| catalog::hint(options.format, &head));
            fail(name, format!("{fault}{}", hint.unwrap_or_default()))
        }
        Err(error) => fail(name, error),
    }
}

/// Solves as much of a file as can be in chunks side by side, and the rest as a stream.
fn solve<P: Program>(
    options: &Options<P>,
    input: &mut Input,
    output: &mut Output,
) -> Result<(), Error> {
    let Some(rest) = chunks::solve(options, input, output) else { return Ok(()) };
    if rest != Checkpoint::START {
        input.skip(rest.offset).map_err(Error::Read)?;
    }
    stream::solve(options, input, rest, output)
}

/// Whether standard output is a terminal that wants colour.
pub(crate) fn wants_colour() -> bool {
    anstream::AutoStream::choice(&io::stdout()) != anstream::ColorChoice::Never
}

/// Standard output. Coloured text needs translating on old Windows consoles.
pub(crate) fn stdout(colour: bool) -> Box<dyn Write + Send> {
    if colour {
        Box::new(anstream::stdout())
    } else {
        Box::new(io::stdout())
    }
}

/// The error, with the name of the file that it is about.
pub(crate) fn about(path: &std::path::Path, error: io::Error) -> io::Error {
    io::Error::new(error.kind(), format!("{path:?}: {error}"))
}

/// Prints the one message of a failed run.
pub(crate) fn fail(program: &str, message: impl Display) -> ExitCode {
    // If standard error is closed too, the status is all that is left to say.
    let _ = writeln!(io::stderr(), "{program}: {message}");
    ExitCode::FAILURE
}
