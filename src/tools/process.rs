//! Running a user's program on an input, whatever that program does.

use std::ffi::OsString;
use std::io::{self, Read, Write};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

use super::group::{self, Group};

/// Bytes of standard error that are kept.
const STDERR_KEPT: u64 = 2000;

/// A program with its arguments, which no shell ever sees.
pub struct Program {
    pub words: Vec<OsString>,
    pub time_limit: Duration,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Ending {
    Exited(ExitStatus),
    TimedOut,
    Flooded,
}

pub struct Run {
    pub ending: Ending,
    pub stdout: Vec<u8>,
    pub stderr: Vec<u8>,
    pub time: Duration,
}

enum Event {
    Exited(io::Result<ExitStatus>),
    Stdout(Vec<u8>),
    Stderr(Vec<u8>),
}

impl Program {
    /// Runs the program until it ends, runs out of time or prints more than `output_limit`. Then
    /// stops it and whatever it started.
    pub fn run(&self, input: &[u8], output_limit: usize) -> io::Result<Run> {
        let started = Instant::now();
        let (child, group) = self.spawn()?;
        let events = watch(child, input.to_vec(), output_limit);
        let mut run = Run {
            ending: Ending::TimedOut,
            stdout: Vec::new(),
            stderr: Vec::new(),
            time: self.time_limit,
        };
        let (mut group, mut limit) = (Some(group), self.time_limit);
        while let Ok(event) = events.recv_timeout(limit.saturating_sub(started.elapsed())) {
            match event {
                Event::Exited(status) if run.ending == Ending::TimedOut => {
                    run.ending = Ending::Exited(status?)
                }
                Event::Exited(_) => {}
                Event::Stderr(bytes) => run.stderr = bytes,
                Event::Stdout(bytes) if bytes.len() > output_limit => run.ending = Ending::Flooded,
                Event::Stdout(bytes) => run.stdout = bytes,
            }
            // Stopping what is left closes the pipes, so the rest of the events come at once.
            if run.ending != Ending::TimedOut && group.take().is_some() {
                run.time = started.elapsed();
                limit = run.time + Duration::from_secs(2);
            }
        }
        Ok(run)
    }

    fn spawn(&self) -> io::Result<(Child, Group)> {
        let (name, mut command) = (&self.words[0], Command::new(&self.words[0]));
        command.args(&self.words[1..]);
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        group::spawn(&mut command)
            .map_err(|error| super::invalid(format!("cannot run {name:?}: {error}")))
    }
}

/// Gives the child and each of its streams a thread, so that none of them can block another.
fn watch(mut child: Child, input: Vec<u8>, output_limit: usize) -> Receiver<Event> {
    let (sender, events) = mpsc::channel();
    let [on_stdout, on_stderr, on_exit] = [sender.clone(), sender.clone(), sender];
    let mut stdin = child.stdin.take().expect("it is piped");
    let mut stdout = child.stdout.take().expect("it is piped");
    let mut stderr = child.stderr.take().expect("it is piped");
    // A program need not read its input.
    thread::spawn(move || stdin.write_all(&input));
    // A flood is reported before its pipe closes, or it might look like a crash.
    thread::spawn(move || {
        on_stdout.send(Event::Stdout(head(&mut stdout, output_limit as u64 + 1)))
    });
    thread::spawn(move || {
        let _ = on_stderr.send(Event::Stderr(head(&mut stderr, STDERR_KEPT)));
        io::copy(&mut stderr, &mut io::sink())
    });
    thread::spawn(move || on_exit.send(Event::Exited(child.wait())));
    events
}

/// The first bytes of a stream. One that breaks has simply said all that it will.
fn head(stream: &mut impl Read, limit: u64) -> Vec<u8> {
    let mut bytes = Vec::new();
    let _ = stream.take(limit).read_to_end(&mut bytes);
    bytes
}
