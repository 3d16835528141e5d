//! Running a user's program on an input, whatever that program does.

use std::ffi::OsString;
use std::io::{self, Read, Write};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Sender};
use std::thread;
use std::time::{Duration, Instant};

use super::group;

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
        let mut command = Command::new(&self.words[0]);
        command
            .args(&self.words[1..])
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        let (child, group) = group::spawn(&mut command)
            .map_err(|error| super::invalid(format!("cannot run {:?}: {error}", self.words[0])))?;
        let (sender, events) = mpsc::channel();
        watch(child, input.to_vec(), output_limit, &sender);
        drop(sender);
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
}

/// Gives each of the child's streams a thread, so that none of them can block another.
fn watch(mut child: Child, input: Vec<u8>, output_limit: usize, sender: &Sender<Event>) {
    fn head(stream: &mut impl Read, limit: u64) -> Vec<u8> {
        let mut bytes = Vec::new();
        // A stream that breaks has simply said all that it will.
        let _ = stream.take(limit).read_to_end(&mut bytes);
        bytes
    }
    let report = |event: Box<dyn FnOnce() -> Event + Send>| {
        let sender = sender.clone();
        thread::spawn(move || sender.send(event()));
    };
    let (Some(mut stdin), Some(mut stdout), Some(mut stderr)) =
        (child.stdin.take(), child.stdout.take(), child.stderr.take())
    else {
        unreachable!("all three streams are piped")
    };
    // A program need not read its input.
    thread::spawn(move || stdin.write_all(&input));
    // After a flood, the pipe stays open until it is reported, or its closing might look like a crash.
    let stdout_sender = sender.clone();
    thread::spawn(move || {
        stdout_sender.send(Event::Stdout(head(&mut stdout, output_limit as u64 + 1)))
    });
    report(Box::new(move || {
        let bytes = head(&mut stderr, STDERR_KEPT);
        let _ = io::copy(&mut stderr, &mut io::sink());
        Event::Stderr(bytes)
    }));
    report(Box::new(move || Event::Exited(child.wait())));
}
