//! Running a user's program on an input, whatever that program does.

use std::ffi::OsString;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::path::PathBuf;
use std::process::{Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use clap::Args;
use process_wrap::std::{ChildWrapper, CommandWrap};
use tempfile::TempDir;

use crate::{signals, source};
use gridwalk::format::Format;

/// How often a program is looked at while it runs, and once it has closed its streams.
const POLL: Duration = Duration::from_millis(2);
const LAST_POLL: Duration = Duration::from_micros(50);

/// How long a stream may stay open after its program is stopped.
const GRACE: Duration = Duration::from_secs(2);

/// Bytes of a line of standard error that are looked at.
const LONGEST_LINE: u64 = 4096;

/// Signs of the line that names the cause of a crash, the most telling first: from the sanitizers,
/// Java, Rust and C++. Without any, it is the last line, as in Python.
const CAUSES: [&str; 7] = [
    "SUMMARY: ",
    "Sanitizer: ",
    "Exception in thread",
    "panicked at",
    "what():",
    "Assertion",
    "overflowed its stack",
];

/// How a user names a solution.
#[derive(Args)]
#[group(id = "solution", multiple = false)]
pub struct SolutionArguments {
    /// Your solution as a .cpp, .rs, .java or .py file; for LeetCode, what you paste there
    #[arg(long, value_name = "FILE")]
    source: Option<PathBuf>,
    /// Your program and its arguments, run without a shell
    #[arg(last = true)]
    command: Vec<OsString>,
}

impl SolutionArguments {
    /// The solution, built if need be, unless there is none.
    pub fn prepare(&self, judge: &Format, time_limit: Duration) -> io::Result<Option<Solution>> {
        let built = self.source.as_ref().map(|file| source::build(file, judge)).transpose()?;
        let has_driver = built.is_some() && judge.method.is_some();
        let (words, folder) =
            built.map_or((self.command.clone(), None), |built| (built.words, Some(built.folder)));
        Ok((!words.is_empty()).then_some(Solution {
            words,
            time_limit,
            has_driver,
            _folder: folder,
        }))
    }
}

/// A program with its arguments, which no shell ever sees.
pub struct Solution {
    words: Vec<OsString>,
    time_limit: Duration,
    /// Whether its `main` is ours. That takes many cases, but only as `generate` spells them.
    pub has_driver: bool,
    _folder: Option<TempDir>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Ending {
    Exited(ExitStatus),
    TimedOut,
    Flooded,
}

pub struct Execution {
    pub ending: Ending,
    pub stdout: Vec<u8>,
    /// What in standard error is most likely to explain a crash.
    pub cause: String,
    pub time: Duration,
}

enum Event {
    Stdout(Vec<u8>),
    Cause(String),
}

/// A child and its descendants, which are killed when this is dropped.
struct Group(Box<dyn ChildWrapper>);

impl Drop for Group {
    fn drop(&mut self) {
        // The group may well be empty by now.
        let _ = self.0.kill();
    }
}

impl Solution {
    /// Runs the program until it ends, runs out of time or prints more than `output_limit`. Then
    /// stops it and whatever it started.
    pub fn run(&self, input: &[u8], output_limit: usize) -> io::Result<Execution> {
        let _deferral = signals::defer();
        let started = Instant::now();
        let mut group = self.spawn()?;
        let events = watch(&mut *group.0, input.to_vec(), output_limit);
        let mut run = Execution {
            ending: Ending::TimedOut,
            stdout: Vec::new(),
            cause: String::new(),
            time: Duration::ZERO,
        };
        while run.ending == Ending::TimedOut && run.time <= self.time_limit {
            match events.recv_timeout(POLL) {
                Ok(event) => run.note(event, output_limit),
                Err(RecvTimeoutError::Disconnected) => thread::sleep(LAST_POLL),
                Err(RecvTimeoutError::Timeout) => {}
            }
            signals::check()?;
            run.time = started.elapsed();
            if let (Some(status), Ending::TimedOut) = (group.0.try_wait()?, run.ending) {
                run.ending = Ending::Exited(status);
            }
        }
        // Stopping what is left closes the pipes, so the rest of the events come at once.
        drop(group);
        while let Ok(event) = events.recv_timeout(GRACE) {
            run.note(event, output_limit);
        }
        Ok(run)
    }

    fn spawn(&self) -> io::Result<Group> {
        let name = &self.words[0];
        let mut command = Command::new(name);
        command.args(&self.words[1..]);
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut command = CommandWrap::from(command);
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);
        command
            .spawn()
            .map(Group)
            .map_err(|error| io::Error::other(format!("cannot run {name:?}: {error}")))
    }
}

impl Execution {
    fn note(&mut self, event: Event, output_limit: usize) {
        match event {
            Event::Stdout(bytes) if bytes.len() > output_limit => self.ending = Ending::Flooded,
            Event::Stdout(bytes) => self.stdout = bytes,
            Event::Cause(cause) => self.cause = cause,
        }
    }
}

/// Gives each of a child's streams a thread, so that none of them can block another.
fn watch(child: &mut dyn ChildWrapper, input: Vec<u8>, output_limit: usize) -> Receiver<Event> {
    let (on_stdout, events) = mpsc::channel();
    let on_stderr = on_stdout.clone();
    let mut stdin = child.stdin().take().expect("it is piped");
    let stdout = child.stdout().take().expect("it is piped");
    let stderr = child.stderr().take().expect("it is piped");
    // A program need not read its input.
    thread::spawn(move || stdin.write_all(&input));
    thread::spawn(move || {
        let mut bytes = Vec::new();
        // A stream that breaks has simply said all that it will.
        let _ = stdout.take(output_limit as u64 + 1).read_to_end(&mut bytes);
        on_stdout.send(Event::Stdout(bytes))
    });
    thread::spawn(move || on_stderr.send(Event::Cause(find_cause(BufReader::new(stderr)))));
    events
}

/// The last of the most telling lines.
fn find_cause(mut stderr: impl BufRead) -> String {
    let mut cause = String::new();
    let mut best_rank = CAUSES.len();
    let mut bytes = Vec::new();
    while let Ok(1..) = stderr.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut bytes) {
        let line = String::from_utf8_lossy(&bytes).trim().to_string();
        bytes.clear();
        let rank = CAUSES.iter().position(|sign| line.contains(sign)).unwrap_or(CAUSES.len());
        if cause.contains("panicked at") && cause.ends_with(':') {
            // Rust gives the place, and the message on the next line.
            cause = format!("{cause} {line}");
        } else if rank <= best_rank && !line.is_empty() {
            best_rank = rank;
            cause = line;
        }
    }
    cause
}
