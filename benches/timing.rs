//! Timing whole processes, from standard input to standard output.

use std::fs::{self, File};
use std::io::Write;
use std::process::{Command, Stdio};
use std::time::Instant;

use tempfile::NamedTempFile;

use crate::baseline;
use crate::workloads::Workload;

/// A time is the best of so many runs, or of as many as fit the seconds.
const RUNS: usize = 9;
const SECONDS: f64 = 1.5;

pub fn ms(seconds: f64) -> String {
    format!("{:.1} ms", seconds * 1e3)
}

pub fn best_time(mut run: impl FnMut()) -> f64 {
    let begun = Instant::now();
    let runs = (0..RUNS).take_while(|_| begun.elapsed().as_secs_f64() < SECONDS).map(|_| {
        let start = Instant::now();
        run();
        start.elapsed().as_secs_f64()
    });
    runs.fold(f64::INFINITY, f64::min)
}

pub fn program(name: &str) -> &'static str {
    match name {
        "obstacle" => env!("CARGO_BIN_EXE_obstacle"),
        "wall-break" => env!("CARGO_BIN_EXE_wall-break"),
        _ => env!("CARGO_BIN_EXE_merge-point"),
    }
}

/// The command that solves a workload on so many threads.
pub fn ours(workload: &Workload, threads: usize) -> Command {
    let mut command = Command::new(program(workload.program()));
    command.args([
        "--format",
        workload.generate().target.find().unwrap().name,
        "--threads",
        &threads.to_string(),
    ]);
    command
}

pub struct Timed {
    pub seconds: f64,
    pub output: Vec<u8>,
}

/// An input in a file.
pub struct Input {
    pub file: NamedTempFile,
    pub is_piped: bool,
}

impl Input {
    pub fn new(text: &[u8]) -> Self {
        let mut file = NamedTempFile::new().unwrap();
        file.write_all(text).unwrap();
        Self { file, is_piped: false }
    }

    pub fn of(workload: &Workload) -> Self {
        Self::new(&workload.generate().text())
    }

    pub fn time_command(&self, command: &mut Command) -> Timed {
        let output = NamedTempFile::new().unwrap();
        let text = if self.is_piped { fs::read(&self.file).unwrap() } else { Vec::new() };
        let seconds = best_time(|| {
            output.as_file().set_len(0).unwrap();
            let stdin =
                if self.is_piped { Stdio::piped() } else { self.file.reopen().unwrap().into() };
            let mut child = command.stdin(stdin).stdout(output.reopen().unwrap()).spawn().unwrap();
            child.stdin.take().into_iter().for_each(|mut pipe| pipe.write_all(&text).unwrap());
            assert!(child.wait().unwrap().success());
        });
        Timed { seconds, output: fs::read(output).unwrap() }
    }

    pub fn time_peer(&self, name: &str) -> Timed {
        self.time_command(Command::new(std::env::current_exe().unwrap()).args(["--peer", name]))
    }

    /// The seconds of the baseline's fastest method, and ours on one thread. The answers must agree.
    pub fn against_baseline(&self, workload: &Workload) -> [f64; 2] {
        let ours = self.time_command(&mut ours(workload, 1));
        let methods = baseline::methods(&workload.words).iter().map(|method| {
            let theirs = self.time_peer(method);
            assert!(theirs.output == ours.output, "{method} differs on {}", workload.name);
            theirs.seconds
        });
        [methods.fold(f64::INFINITY, f64::min), ours.seconds]
    }

    /// The peak memory on all cores, where GNU `time` is there to measure it.
    pub fn peak_megabytes(&self, workload: &Workload) -> Option<f64> {
        let mut command = Command::new("time");
        command.args(["-f", "%M", program(workload.program())]).stdin(File::open(&self.file).ok()?);
        let kilobytes = String::from_utf8(command.output().ok()?.stderr).ok()?;
        Some(kilobytes.trim().parse::<f64>().ok()? / 1024.0)
    }
}
