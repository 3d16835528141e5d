//! The same cases through each way of calling a solver.

use std::hint::black_box;
use std::path::Path;
use std::process::Command;

use gridwalk::Cpu;
use gridwalk::format::cases::{Cases, Rest};
use gridwalk::format::{AnySolver, Case};
use gridwalk::generate::Generator;
use itertools::Itertools;

use crate::timing::{Input, best_time, ms, ours};
use crate::workloads::Workload;

/// A way's name, and its seconds on the workloads that it applies to.
type Way = (&'static str, fn(&Workload) -> Option<f64>);

const WAYS: [Way; 12] = [
    ("file", |workload| respelled(workload, "\n", " ")),
    ("pipe", |workload| time(Input { is_piped: true, ..Input::of(workload) }, workload)),
    ("CRLF", |workload| respelled(workload, "\r\n", " ")),
    ("a comma and a blank between cells", |workload| respelled(workload, "\n", ", ")),
    ("all on one line", |workload| respelled(workload, " ", " ")),
    ("packed rows", |workload| {
        time(
            Input::new(&Generator::from_words(&format!("{} --packed", workload.words)).text()),
            workload,
        )
    }),
    ("the binary of `cargo run`", |workload| built(workload, "target/debug", &["--threads", "1"])),
    ("tuned submission", |workload| built(workload, "target/submit/tuned", &[])),
    ("short submission", |workload| built(workload, "target/submit", &[])),
    ("library, without reading", |workload| Some(library(workload, Cpu::Best))),
    ("the same, portable", |workload| Some(library(workload, Cpu::Portable))),
    ("the `pathfinding` crate", |workload| {
        (workload.program() == "obstacle")
            .then(|| Input::of(workload).time_peer("pathfinding").seconds)
    }),
];

pub fn compare(workloads: &[Workload]) {
    let columns = ["Way"].into_iter().chain(workloads.iter().map(|workload| &*workload.name));
    crate::heading(workloads, &columns.collect_vec());
    for (name, time) in WAYS.iter().filter(|_| !workloads.is_empty()) {
        let mut times = workloads.iter().map(|workload| time(workload).map_or(String::new(), ms));
        println!("| {name} | {} |", times.join(" | "));
    }
}

fn time(input: Input, workload: &Workload) -> Option<f64> {
    Some(input.time_command(&mut ours(workload, 1)).seconds)
}

fn respelled(workload: &Workload, line_end: &str, blank: &str) -> Option<f64> {
    let text = String::from_utf8(workload.generate().text()).unwrap();
    time(Input::new(text.replace(' ', blank).replace('\n', line_end).as_bytes()), workload)
}

/// A build that `make bench` has left in `folder`.
fn built(workload: &Workload, folder: &str, arguments: &[&str]) -> Option<f64> {
    let program = Some(Path::new(folder).join(workload.program())).filter(|path| path.exists())?;
    Some(Input::of(workload).time_command(Command::new(program).args(arguments)).seconds)
}

fn library(workload: &Workload, cpu: Cpu) -> f64 {
    let format = workload.generate().target.find().unwrap();
    let text = workload.generate().text();
    let mut text = &text[..];
    let mut reader = Cases::new(format, &mut text, Rest::Checked);
    let mut case = Case::default();
    let read = || reader.read(&mut case).unwrap().then(|| case.clone());
    let mut cases = std::iter::from_fn(read).collect_vec();
    let mut solver = AnySolver::new(format, cpu);
    best_time(|| cases.iter_mut().for_each(|case| _ = black_box(solver.answer(format, case))))
}
