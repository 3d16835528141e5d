//! The three solving programs: options, input, threads, drawings and the exit status.

mod chunks;
mod draw;
mod hint;
mod input;
pub mod options;
mod output;
mod picture;
mod reorder;
mod report;
mod scene;
mod stream;

use std::fmt::Display;
use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;
use std::sync::LazyLock;

use anstream::{AutoStream, ColorChoice};

use crate::format::cases::{Cases, Checkpoint, Error, Rest};
use crate::format::judge::Problem;
use crate::format::{Case, Format};
pub use crate::scan::fault::quote;
use input::Input;
pub use input::decoded;
pub use options::Options;
use output::Output;
use report::{Report, Reporter};

/// What one run is to do.
#[derive(Clone, Copy)]
pub struct Job<'a> {
    pub format: &'a Format,
    pub options: &'a Options,
}

/// Runs the program for a problem on the process's arguments and standard streams.
pub fn main(problem: Problem) -> ExitCode {
    abort_on_panic();
    let options = match Options::of(problem) {
        Ok(options) => options,
        Err(error) => return options::show(problem.name(), &error),
    };
    let format = Format::find(problem.name(), &options.format).expect("clap knows them");
    match (Job { format, options: &options }).run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) if error.kind() == ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(error) => fail(problem.name(), error),
    }
}

/// A worker that only unwound would leave the other threads waiting for its answers.
fn abort_on_panic() {
    let show = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        show(panic);
        std::process::abort();
    }));
}

impl Job<'_> {
    /// Solves as much of a file as can be in chunks side by side, and the rest as a stream.
    fn run(self) -> io::Result<()> {
        let mut input = Input::open(self.options.file.as_deref())?;
        if let Some(folder) = &self.options.png {
            std::fs::create_dir_all(folder).map_err(|error| about(folder, error))?;
        }
        let mut stdout = stdout(self.options.draw && wants_colour());
        let mut output = Output::new(&mut *stdout, self);
        let rest = chunks::solve(self, &input, &mut output);
        let outcome =
            rest.map_or(Ok(()), |rest| stream::solve(self, &mut input, rest, &mut output));
        output.finish().map_err(Error::Write).and(outcome).map_err(|error| {
            let advice = input.head.and_then(|head| hint::advice(self.format, &head));
            match &error {
                Error::Input(_) => {
                    io::Error::other(format!("{error}{}", advice.unwrap_or_default()))
                }
                Error::Read(cause) | Error::Write(cause) => io::Error::new(cause.kind(), error),
            }
        })
    }

    /// The cases from a checkpoint on.
    fn cases<'a>(&'a self, source: &'a mut dyn io::Read, rest: Rest, at: Checkpoint) -> Cases<'a> {
        let mut cases = Cases::resume(self.format, source, rest, at);
        cases.scanner.use_cpu(Some(self.options.cpu));
        cases.options = self.options.matrix();
        cases
    }

    /// What the program prints for an input without mistakes.
    pub fn solve(self, input: &[u8]) -> Result<Vec<u8>, Error> {
        let mut reporter = Reporter::new(self);
        let mut report = Report::default();
        let mut input = decoded(input);
        let mut cases = self.cases(&mut input, Rest::Checked, Checkpoint::START);
        let mut case = Case::default();
        while cases.read(&mut case)? {
            reporter.add(&mut case, &mut report);
        }
        let mut text = Vec::new();
        let mut output = Output::new(&mut text, self);
        output.write(&report);
        output.finish().map_err(Error::Write).map(|()| text)
    }
}

/// Whether standard output is a terminal that wants colour.
pub fn wants_colour() -> bool {
    static CHOICE: LazyLock<ColorChoice> = LazyLock::new(|| AutoStream::choice(&io::stdout()));
    *CHOICE != ColorChoice::Never
}

/// Standard output. Coloured text needs translating on old Windows consoles.
pub fn stdout(colour: bool) -> Box<dyn Write + Send> {
    match colour {
        true => Box::new(anstream::stdout()),
        false => Box::new(io::stdout()),
    }
}

/// The error, with the name of the file that it is about.
pub fn about(path: &std::path::Path, error: io::Error) -> io::Error {
    io::Error::new(error.kind(), format!("{path:?}: {error}"))
}

/// Prints the one message of a failed run.
pub fn fail(program: &str, message: impl Display) -> ExitCode {
    // If standard error is closed too, the status is all that is left to say.
    let _ = writeln!(io::stderr(), "{program}: {message}");
    ExitCode::FAILURE
}
