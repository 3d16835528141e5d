//! Running a user's program as a judge does, whatever that program does.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::process::{Command, ExitStatus};
use std::time::{Duration, Instant};

use clap::Args;
use gridwalk::format::Format;
use process_wrap::std::CommandWrap;
use temp_dir::TempDir;

use crate::limits::{Language, Limits, Usage};
use crate::{signals, source, supervisor};

/// A run is stopped at so many times its limit, and a second more: of processor time, which threads
/// may use faster than the clock runs; and by the clock, which a busy machine makes run on.
const PROCESSOR_ALLOWANCE: f64 = 1.5;
const CLOCK_ALLOWANCE: f64 = 4.0;

/// Bytes of standard error that are a flood. Judges ignore it, but a disk must not fill up.
const MOST_STDERR: u64 = 1 << 29;

/// A process is looked at after each such share of its time so far, within these bounds.
const POLLS: u32 = 8;
const PAUSE: [Duration; 2] = [Duration::from_micros(200), Duration::from_millis(5)];

/// How a user names a solution, and limits it.
#[derive(Args)]
pub struct SolutionArguments {
    /// For each run [default: the judge's]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    pub time_limit: Option<f64>,
    /// Your solution as a .cpp, .c, .rs, .java or .py file; for LeetCode, what you paste there
    #[arg(long, value_name = "FILE", group = "solution")]
    source: Option<PathBuf>,
    /// Your program and its arguments, run without a shell
    #[arg(last = true, group = "solution")]
    command: Vec<OsString>,
}

fn seconds(text: &str) -> Result<f64, &'static str> {
    let seconds = text.parse().ok().filter(|&seconds: &f64| seconds > 0.0 && seconds.is_finite());
    seconds.ok_or("expected a positive number of seconds")
}

impl SolutionArguments {
    /// The solution, built if need be, unless there is none.
    pub fn prepare(&self, format: &Format) -> io::Result<Option<Solution>> {
        let limits = |language| Limits::new(&format.judge, language, self.time_limit);
        if let Some(file) = &self.source {
            return source::build(file, format, limits).map(Some);
        }
        let Some(program) = self.command.first().map(Path::new) else { return Ok(None) };
        let language = match program.file_stem().and_then(|name| name.to_str()) {
            Some("java") => Language::Java,
            Some(name) if name.starts_with("python") || name.starts_with("pypy") => {
                Language::Python
            }
            _ => Language::Cpp,
        };
        let words = (0..).zip(&self.command).map(|(nth, word)| anchored(word, nth > 0)).collect();
        // What is found on the search path is an interpreter more often than not.
        let starts_quickly = language == Language::Cpp && program.components().count() > 1;
        let limits = limits(language);
        Ok(Some(Solution { words, limits, starts_quickly, has_driver: false, _build: None }))
    }
}

/// A word that names a file here, made to name it from the scratch folder too.
fn anchored(word: &OsString, is_argument: bool) -> OsString {
    let path = Path::new(word);
    let is_path = path.components().count() > 1 || word == "." || is_argument && path.is_file();
    let absolute = std::path::absolute(path).ok().filter(|path| is_path && path.exists());
    absolute.map_or(word.clone(), Into::into)
}

pub struct Solution {
    /// The program and its arguments, which no shell ever sees.
    pub words: Vec<OsString>,
    pub limits: Limits,
    pub starts_quickly: bool,
    /// Whether its `main` is ours. That takes many cases, and writes its answers to a file, so that
    /// the solution may print what it likes.
    pub has_driver: bool,
    pub _build: Option<TempDir>,
}

pub enum Ending {
    Exited,
    /// With its exit status, and what it wrote to standard error.
    Crashed(String, Vec<u8>),
    Stopped,
    Flooded,
}

pub struct Execution {
    pub ending: Ending,
    pub output: Vec<u8>,
    pub usage: Usage,
}

impl Solution {
    /// Runs the program in a scratch folder, with its streams in files there.
    pub fn run(&self, input: &[u8], output_limit: u64) -> io::Result<Execution> {
        signals::catch();
        let folder = TempDir::new()?;
        let [stdin, stdout, stderr] =
            [".stdin", ".stdout", ".stderr"].map(|name| folder.child(name));
        fs::write(&stdin, input)?;
        let mut command = self.command()?;
        command.current_dir(&folder).stdin(File::open(stdin)?).stdout(File::create(&stdout)?);
        command.stderr(File::create(&stderr)?);
        if self.has_driver {
            command.stdout(std::process::Stdio::null());
        }
        let size = |path: &Path| path.metadata().map_or(0, |file| file.len());
        let is_flooded = || size(&stdout) > output_limit || size(&stderr) > MOST_STDERR;
        let patience = CLOCK_ALLOWANCE * self.limits.seconds + 1.0;
        let status = wait(command, |seconds| seconds > patience || is_flooded())?;
        let (usage, ending) = match (supervisor::read_report(folder.path()), status) {
            (report, _) if is_flooded() => (report.unwrap_or_default().0, Ending::Flooded),
            (Some((usage, None)), _) => (usage, Ending::Exited),
            (Some((usage, Some(status))), _) => (usage, Ending::Crashed(status, fs::read(stderr)?)),
            (None, None) => (Usage { seconds: patience, megabytes: None }, Ending::Stopped),
            (None, Some(_)) => {
                let said =
                    String::from_utf8_lossy(&fs::read(stderr)?).replacen("gridwalk: ", "", 1);
                return Err(io::Error::other(said.trim_end().to_string()));
            }
        };
        let mut output = Vec::new();
        File::open(stdout)?.take(output_limit).read_to_end(&mut output)?;
        Ok(Execution { ending, output, usage })
    }

    fn command(&self) -> io::Result<Command> {
        let processor_seconds = (PROCESSOR_ALLOWANCE * self.limits.seconds + 1.0).ceil() as u32;
        let numbers =
            [self.limits.stack_megabytes(), processor_seconds].map(|number| number.to_string());
        let mut command = Command::new(std::env::current_exe()?);
        command.arg("supervise").args(numbers).arg("--").args(&self.words).env("ONLINE_JUDGE", "1");
        // `java Main` finds its class in the user's folder, and no judge minds a leak.
        for (name, value) in [
            ("CLASSPATH", std::env::current_dir()?.into()),
            ("ASAN_OPTIONS", "detect_leaks=0".into()),
        ] {
            command.env(name, std::env::var_os(name).unwrap_or(value));
        }
        Ok(command)
    }
}

pub fn cannot_run(program: &OsString, error: io::Error) -> io::Error {
    io::Error::other(format!("cannot run {program:?}: {error}"))
}

/// Runs a command until it ends, or a signal comes, or it `must_stop` after so many seconds. Then
/// stops it and whatever it started. Returns its status if it ended by itself.
pub fn wait(command: Command, must_stop: impl Fn(f64) -> bool) -> io::Result<Option<ExitStatus>> {
    let name = command.get_program().to_owned();
    let mut command = CommandWrap::from(command);
    #[cfg(unix)]
    command.wrap(process_wrap::std::ProcessGroup::leader());
    #[cfg(windows)]
    command.wrap(process_wrap::std::JobObject);
    let mut group = command.spawn().map_err(|error| cannot_run(&name, error))?;
    let started = Instant::now();
    let status = loop {
        std::thread::sleep((started.elapsed() / POLLS).clamp(PAUSE[0], PAUSE[1]));
        match signals::check().and_then(|()| group.try_wait()) {
            Ok(None) if !must_stop(started.elapsed().as_secs_f64()) => {}
            status => break status,
        }
    };
    // The group may well be empty by now.
    let _ = group.kill();
    status
}
