//! The same cases through each way of calling a solver.

use std::hint::black_box;
use std::path::Path;
use std::process::Command;

use gridwalk::Cpu;
use gridwalk::format::cases::{Cases, Rest};
use gridwalk::format::{AnySolver, Case};
use gridwalk::generate::Generator;
use itertools::Itertools;

use crate::timing::{Input, Run, median_times, ms, ours, peer};
use crate::workloads::Workload;

/// A way's name, and how it runs the workloads that it applies to.
type Way = (&'static str, fn(&Workload) -> Option<Run>);

const WAYS: [Way; 12] = [
    ("file", |workload| respelled(workload, "\n", " ")),
    ("pipe", |workload| Some(Input::of(workload).pipe(ours(workload, 1)))),
    ("CRLF", |workload| respelled(workload, "\r\n", " ")),
    ("a comma and a blank between cells", |workload| respelled(workload, "\n", ", ")),
    ("all on one line", |workload| respelled(workload, " ", " ")),
    ("packed rows", |workload| {
        let text = Generator::from_words(&format!("{} --packed", workload.words)).text();
        Some(Input::new(&text).run(ours(workload, 1)))
    }),
    ("the binary of `cargo run`", |workload| built(workload, "target/debug", &["--threads", "1"])),
    ("tuned submission", |workload| built(workload, "target/submit/tuned", &[])),
    ("short submission", |workload| built(workload, "target/submit", &[])),
    ("library, without reading", |workload| Some(library(workload, Cpu::Best))),
    ("the same, portable", |workload| Some(library(workload, Cpu::Portable))),
    ("the `pathfinding` crate", |workload| {
        (workload.program() == "obstacle").then(|| Input::of(workload).run(peer("pathfinding")))
    }),
];

pub fn compare(workloads: &[Workload]) {
    let columns = ["Way"].into_iter().chain(workloads.iter().map(|workload| &*workload.name));
    crate::heading(workloads, &columns.collect_vec());
    let times = workloads.iter().map(column).collect_vec();
    for (row, (name, _)) in WAYS.iter().enumerate().filter(|_| !workloads.is_empty()) {
        println!("| {name} | {} |", times.iter().map(|column| &column[row]).join(" | "));
    }
}

/// A workload's time in each way, or nothing.
fn column(workload: &Workload) -> [String; WAYS.len()] {
    let runs = WAYS.map(|(_, run)| run(workload));
    let applies = runs.each_ref().map(Option::is_some);
    let mut times = median_times(runs.into_iter().flatten()).into_iter();
    applies.map(|applies| if applies { ms(times.next().unwrap()) } else { String::new() })
}

fn respelled(workload: &Workload, line_end: &str, blank: &str) -> Option<Run> {
    let text = String::from_utf8(workload.generate().text()).unwrap();
    let text = text.replace(' ', blank).replace('\n', line_end);
    Some(Input::new(text.as_bytes()).run(ours(workload, 1)))
}

/// A build that `make bench` has left in `folder`.
fn built(workload: &Workload, folder: &str, arguments: &[&str]) -> Option<Run> {
    let program = Some(Path::new(folder).join(workload.program())).filter(|path| path.exists())?;
    let mut command = Command::new(program);
    command.args(arguments);
    Some(Input::of(workload).run(command))
}

fn library(workload: &Workload, cpu: Cpu) -> Run {
    let format = workload.generate().target.find().unwrap();
    let text = workload.generate().text();
    let mut text = &text[..];
    let mut reader = Cases::new(format, &mut text, Rest::Checked);
    let mut case = Case::default();
    let read = || reader.read(&mut case).unwrap().then(|| case.clone());
    let mut cases = std::iter::from_fn(read).collect_vec();
    let mut solver = AnySolver::new(format, cpu);
    Box::new(move || cases.iter_mut().for_each(|case| _ = black_box(solver.answer(format, case))))
}
