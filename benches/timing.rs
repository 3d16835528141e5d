//! Timing whole processes, from standard input to standard output.

use std::fs;
use std::io::Write;
use std::process::{Command, Stdio};
use std::rc::Rc;
use std::time::Instant;

use tempfile::NamedTempFile;

use crate::baseline;
use crate::workloads::Workload;

/// A time is the median of so many runs, or of as many as fit the seconds.
const RUNS: usize = 9;
const SECONDS: f64 = 1.5;

pub fn ms(seconds: f64) -> String {
    format!("{:.1} ms", seconds * 1e3)
}

/// Does the work that is to be timed, once for each call.
pub type Run = Box<dyn FnMut()>;

/// The median seconds of each. They take turns, so that a machine whose speed drifts slows all alike.
/// The best time would favour whichever met a shared host's rare quiet moment.
pub fn median_times(runs: impl IntoIterator<Item = Run>) -> Vec<f64> {
    let mut runs: Vec<(Run, Vec<f64>)> = runs.into_iter().map(|run| (run, Vec::new())).collect();
    for _ in 0..RUNS {
        for (run, times) in &mut runs {
            if times.iter().sum::<f64>() < SECONDS {
                let start = Instant::now();
                run();
                times.push(start.elapsed().as_secs_f64());
            }
        }
    }
    runs.into_iter().map(|(_, times)| median(times)).collect()
}

fn median(mut times: Vec<f64>) -> f64 {
    times.sort_by(f64::total_cmp);
    times[(times.len() - 1) / 2]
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

/// This program again, as one of the solvers that we are compared with.
pub fn peer(name: &str) -> Command {
    let mut command = Command::new(std::env::current_exe().unwrap());
    command.args(["--peer", name]);
    command
}

/// An input in a file.
pub struct Input {
    file: Rc<NamedTempFile>,
}

impl Input {
    pub fn new(text: &[u8]) -> Self {
        let mut file = NamedTempFile::new().unwrap();
        file.write_all(text).unwrap();
        Self { file: Rc::new(file) }
    }

    pub fn of(workload: &Workload) -> Self {
        Self::new(&workload.generate().text())
    }

    /// Runs a command with the file as its standard input.
    pub fn run(&self, mut command: Command) -> Run {
        let file = Rc::clone(&self.file);
        Box::new(move || {
            command.stdin(file.reopen().unwrap()).stdout(tempfile::tempfile().unwrap());
            assert!(command.status().unwrap().success());
        })
    }

    /// The same through a pipe.
    pub fn pipe(&self, mut command: Command) -> Run {
        let text = fs::read(self.file.path()).unwrap();
        Box::new(move || {
            command.stdin(Stdio::piped()).stdout(tempfile::tempfile().unwrap());
            let mut child = command.spawn().unwrap();
            child.stdin.take().unwrap().write_all(&text).unwrap();
            assert!(child.wait().unwrap().success());
        })
    }

    fn answers(&self, mut command: Command) -> Vec<u8> {
        command.stdin(self.file.reopen().unwrap()).output().unwrap().stdout
    }

    /// The seconds of the baseline's fastest method, and of some runs of ours. The answers must agree.
    pub fn against_baseline<const N: usize>(
        &self,
        workload: &Workload,
        runs: [Run; N],
    ) -> (f64, [f64; N]) {
        let answers = self.answers(ours(workload, 1));
        let methods = baseline::methods(&workload.words).iter().map(|method| {
            assert!(self.answers(peer(method)) == answers, "{method} differs on {}", workload.name);
            self.run(peer(method))
        });
        let times = median_times(runs.into_iter().chain(methods));
        let (&ours, theirs) = times.split_first_chunk().unwrap();
        (theirs.iter().copied().fold(f64::INFINITY, f64::min), ours)
    }

    /// The peak memory on all cores, where GNU `time` is there to measure it.
    pub fn peak_megabytes(&self, workload: &Workload) -> Option<f64> {
        let mut command = Command::new("time");
        command.args(["-f", "%M", program(workload.program())]).stdin(self.file.reopen().ok()?);
        let kilobytes = String::from_utf8(command.output().ok()?.stderr).ok()?;
        Some(kilobytes.trim().parse::<f64>().ok()? / 1024.0)
    }
}
