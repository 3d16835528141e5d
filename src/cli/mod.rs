//! The three solving programs: options, input, threads, drawings and the exit status.

pub(crate) mod catalog;
mod draw;
pub(crate) mod input;
mod job;
mod ledger;
pub(crate) mod options;
mod picture;
mod pipeline;
pub(crate) mod report;
mod scene;
mod subject;

use std::fmt::Display;
use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;

use crate::format::batch::Error;
use input::Input;
use options::Options;
pub use subject::Subject;

/// Runs the program for problem `P` on the process's arguments and standard streams.
pub fn main<P: Subject>() -> ExitCode {
    let options = Options::<P>::parse();
    let mut input = match Input::open(options.file.as_deref()) {
        Ok(input) => input,
        Err(error) => return fail(P::BINARY, error),
    };
    if let Some(folder) = &options.extras.png {
        if let Err(error) = std::fs::create_dir_all(folder) {
            return fail(P::BINARY, about(folder, error));
        }
    }
    match pipeline::run(&options, &mut input, &mut *stdout(options.extras.colour)) {
        Ok(()) => ExitCode::SUCCESS,
        Err(Error::Write(error)) if error.kind() == ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(Error::Input(fault)) => {
            fail(P::BINARY, format!("{fault}{}", catalog::hint(options.format, &input.head())))
        }
        Err(error) => fail(P::BINARY, error),
    }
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
