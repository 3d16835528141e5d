//! Each judge's own suite, beside the short file for that judge.

use std::path::Path;
use std::process::Command;

use gridwalk::format::Format;

use crate::timing::{Input, median_times, ms, program};

/// A judge scores the slowest test, so each row has the slowest of both, and the worst ratio on a
/// test that takes clearly longer than starting a program does.
pub fn compare(only: &str) {
    let is_picked = |format: &&Format| format!("judges/{}", format.file_name()).starts_with(only);
    let formats: Vec<_> =
        Format::ALL.iter().filter(|format| format.short.is_some()).filter(is_picked).collect();
    crate::heading(
        &formats,
        &["Format", "Short file", "gridwalk", "Ratio", "Least ratio on one test"],
    );
    for format in formats {
        let folder = tempfile::tempdir().unwrap();
        let gridwalk = || Command::new(env!("CARGO_BIN_EXE_gridwalk"));
        let words = [format.problem.name(), "--format", format.name];
        gridwalk().arg("generate").args(words).arg("--suite").arg(folder.path()).output().unwrap();
        let short = build_short(format, folder.path());
        let paths = folder.path().read_dir().unwrap().map(|entry| entry.unwrap().path());
        let times = paths.filter(|path| path.extension().is_some_and(|ending| ending == "in")).map(
            |path| {
                let input = Input::new(&std::fs::read(path).unwrap());
                let mut ours = Command::new(program(words[0]));
                ours.args(&words[1..]).args(["--threads", "1"]);
                let mut theirs = Command::new(&short);
                theirs.current_dir(&folder);
                median_times([input.run(theirs), input.run(ours)]).try_into().unwrap()
            },
        );
        let times: Vec<[f64; 2]> = times.collect();
        let [theirs, ours] =
            [0, 1].map(|side| times.iter().map(|time| time[side]).fold(0.0, f64::max));
        let long = times.iter().filter(|[theirs, ours]| theirs.max(*ours) > START_UP);
        let least = long.map(|[theirs, ours]| theirs / ours).reduce(f64::min);
        let least = least.map_or(String::new(), |least| format!("{least:.1}x"));
        println!(
            "| {} | {} | {} | {:.1}x | {least} |",
            format.file_name(),
            ms(theirs),
            ms(ours),
            theirs / ours
        );
    }
}

/// Under so many seconds, a run is mostly the start of its process.
const START_UP: f64 = 0.005;

/// For LeetCode, with the `main` that `stress` gives it.
fn build_short(format: &Format, folder: &Path) -> std::path::PathBuf {
    let mut source = format.short.unwrap().to_string();
    if let Some(method) =
        source.split("impl Solution {").nth(1).and_then(|rest| rest.split("pub fn ").nth(1))
    {
        let has_number = format.bounds.fixed_budget().is_none();
        source = include_str!("../src/bin/gridwalk/drivers/rust.txt")
            .replace("$SNAKE_METHOD", method.split('(').next().unwrap())
            .replace("$HAS_NUMBER", &has_number.to_string())
            .replace("$NUMBER", if has_number { ", number" } else { "" })
            .replace("include!(\"Solution.rs\");", &source);
    }
    std::fs::write(folder.join("short.rs"), source).unwrap();
    assert!(
        Command::new("rustc")
            .args(["-O", "--edition=2021", "short.rs"])
            .current_dir(folder)
            .status()
            .unwrap()
            .success()
    );
    folder.join("short")
}
