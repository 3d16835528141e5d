//! The same cases through each way of calling a solver.

use std::hint::black_box;
use std::process::Command;

use gridwalk::cli::Subject;
use gridwalk::format::cases::{Cases, Rest};
use gridwalk::merge_point::{self, Floor};
use gridwalk::obstacle::{self, Course};
use gridwalk::tools::generate::Recipe;
use gridwalk::tools::rules::Rules;
use gridwalk::wall_break::{self, Trip};
use gridwalk::Cpu;
use itertools::Itertools;

use crate::timing::{best_time, ms, Input};
use crate::workloads::Workload;

const ALONE: [&str; 2] = ["--threads", "1"];

/// A way's name, and its seconds on the workloads that it applies to.
type Way = (&'static str, fn(&Workload) -> Option<f64>);

const WAYS: [Way; 14] = [
    ("file", |workload| Some(respelled(workload, b"\n", b" "))),
    ("pipe", piped),
    ("CRLF", |workload| Some(respelled(workload, b"\r\n", b" "))),
    ("a comma and a blank between cells", |workload| Some(respelled(workload, b"\n", b", "))),
    ("all on one line", |workload| Some(respelled(workload, b" ", b" "))),
    ("packed rows", |workload| {
        Some(in_format(workload, workload.recipe.rules.clone().packed(), "batch"))
    }),
    ("`uva929`, `boj14442`", |workload| in_any_of(workload, &["uva929", "boj14442"])),
    ("`leetcode1293`, `leetcode317`", |workload| {
        in_any_of(workload, &["leetcode1293", "leetcode317"])
    }),
    ("`--path`", |workload| {
        Some(input(workload).time(workload.binary(), &["--threads", "1", "--path"]).seconds)
    }),
    ("the binary of `cargo run`", |workload| built(workload, "target/debug", &ALONE)),
    ("submission, bare `rustc -O`", |workload| built(workload, "target/submit", &[])),
    ("library, without reading", |workload| Some(library(workload, Cpu::Best))),
    ("the same without AVX2", |workload| Some(library(workload, Cpu::Portable))),
    ("the `pathfinding` crate", |workload| {
        (workload.binary() == "obstacle").then(|| input(workload).time_peer("pathfinding").seconds)
    }),
];

pub fn compare(workloads: &[Workload]) {
    let columns = ["Way"].into_iter().chain(workloads.iter().map(|workload| &*workload.name));
    crate::heading(workloads, &columns.collect_vec());
    for (name, time) in WAYS.iter().filter(|_| !workloads.is_empty()) {
        println!(
            "| {name} | {} |",
            workloads.iter().map(|workload| time(workload).map_or(String::new(), ms)).join(" | ")
        );
    }
}

fn input(workload: &Workload) -> Input {
    Input::new(&workload.recipe.text())
}

fn respelled(workload: &Workload, line_end: &[u8], blank: &[u8]) -> f64 {
    let mut text = Vec::new();
    for byte in workload.recipe.text() {
        match byte {
            b'\n' => text.extend(line_end),
            b' ' => text.extend(blank),
            _ => text.push(byte),
        }
    }
    Input::new(&text).time(workload.binary(), &ALONE).seconds
}

fn piped(workload: &Workload) -> Option<f64> {
    let mut input = input(workload);
    input.is_piped = true;
    Some(input.time(workload.binary(), &ALONE).seconds)
}

fn in_format(workload: &Workload, rules: Rules, format: &str) -> f64 {
    let text = rules.text(&workload.recipe.sketches().collect_vec());
    Input::new(&text).time(workload.binary(), &["--threads", "1", "--format", format]).seconds
}

/// In whichever of the formats the program has, if that can hold the workload's cases.
fn in_any_of(workload: &Workload, formats: &[&str]) -> Option<f64> {
    let (rules, format) =
        formats.iter().find_map(|format| Rules::of(workload.binary(), format).zip(Some(format)))?;
    let fits = Recipe { rules: rules.clone(), ..workload.recipe.clone() }.objection().is_none();
    fits.then(|| in_format(workload, rules, format))
}

/// A build that `make bench` has left in `folder`.
fn built(workload: &Workload, folder: &str, arguments: &[&str]) -> Option<f64> {
    let program = std::path::Path::new(folder).join(workload.binary());
    program
        .exists()
        .then(|| input(workload).time_command(Command::new(program).args(arguments)).seconds)
}

fn library(workload: &Workload, cpu: Cpu) -> f64 {
    fn time<P: Subject + Clone>(mut text: &[u8], mut solver: P::Solver) -> f64 {
        let (mut reader, mut case) =
            (Cases::new(&P::FORMATS[0], &mut text, Rest::Checked), P::default());
        let cases = std::iter::from_fn(|| reader.read(&mut case).unwrap().map(|_| case.clone()))
            .collect_vec();
        best_time(|| cases.iter().for_each(|case| _ = black_box(case.answer(&mut solver))))
    }
    let text = workload.recipe.text();
    match workload.binary() {
        "obstacle" => time::<Course>(&text, obstacle::Solver::with_cpu(cpu)),
        "wall-break" => time::<Trip>(&text, wall_break::Solver::with_cpu(cpu)),
        _ => time::<Floor>(&text, merge_point::Solver::with_cpu(cpu)),
    }
}
