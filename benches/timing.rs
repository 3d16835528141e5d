//! Timing whole processes, from standard input to standard output.

use std::fs::{self, File};
use std::io::Write;
use std::process::{Command, Stdio};
use std::time::Instant;

use tempfile::NamedTempFile;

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

pub fn program(binary: &str) -> &'static str {
    match binary {
        "obstacle" => env!("CARGO_BIN_EXE_obstacle"),
        "wall-break" => env!("CARGO_BIN_EXE_wall-break"),
        _ => env!("CARGO_BIN_EXE_merge-point"),
    }
}

pub struct Timed {
    pub seconds: f64,
    pub output: Vec<u8>,
}

/// An input in a file.
pub struct Input {
    file: NamedTempFile,
    pub is_piped: bool,
}

impl Input {
    pub fn new(text: &[u8]) -> Self {
        let mut file = NamedTempFile::new().unwrap();
        file.write_all(text).unwrap();
        Self { file, is_piped: false }
    }

    pub fn time_command(&self, command: &mut Command) -> Timed {
        let (output, text) = (
            NamedTempFile::new().unwrap(),
            if self.is_piped { fs::read(&self.file).unwrap() } else { Vec::new() },
        );
        let seconds = best_time(|| {
            let stdin =
                if self.is_piped { Stdio::piped() } else { self.file.reopen().unwrap().into() };
            let mut child = command.stdin(stdin).stdout(output.reopen().unwrap()).spawn().unwrap();
            child.stdin.take().into_iter().for_each(|mut pipe| pipe.write_all(&text).unwrap());
            assert!(child.wait().unwrap().success());
        });
        Timed { seconds, output: fs::read(output).unwrap() }
    }

    pub fn time(&self, binary: &str, arguments: &[&str]) -> Timed {
        self.time_command(Command::new(program(binary)).args(arguments))
    }

    pub fn time_peer(&self, name: &str) -> Timed {
        self.time_command(Command::new(std::env::current_exe().unwrap()).args(["--peer", name]))
    }

    /// The seconds of the baseline's faster method, and ours on one thread. The answers must agree.
    pub fn against_baseline(&self, binary: &str) -> (f64, f64) {
        let methods =
            [binary].into_iter().chain((binary == "wall-break").then_some("wall-break-detours"));
        let baseline = methods
            .map(|method| self.time_peer(method))
            .min_by(|a, b| a.seconds.total_cmp(&b.seconds))
            .unwrap();
        let ours = self.time(binary, &["--threads", "1"]);
        assert!(ours.output == baseline.output, "the answers differ from the baseline's");
        (baseline.seconds, ours.seconds)
    }

    /// The peak memory on all cores, where GNU `time` is there to measure it.
    pub fn peak_megabytes(&self, binary: &str) -> Option<f64> {
        let mut command = Command::new("time");
        let output = command
            .args(["-f", "%M", program(binary)])
            .stdin(File::open(&self.file).ok()?)
            .output()
            .ok()?;
        Some(String::from_utf8(output.stderr).ok()?.trim().parse::<f64>().ok()? / 1024.0)
    }
}
