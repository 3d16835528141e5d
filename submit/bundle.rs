//! Cuts one-file submissions from the crate's own source.
//!
//! A submission is an entry point and the modules that it needs, laid end to end in one namespace.
//! To fit a judge's size limit it loses their comments, whatever they mark `#[cfg(not(submission))]`,
//! and the items that nothing uses.
//!
//! This reads lines, not Rust. It relies on rustfmt's layout, and on two habits of this crate: the
//! items of one problem have distinct names, and they are imported with `use`.

use std::path::{Path, PathBuf};
use std::{fs, io};

use super::modules::{gather, source};
use super::print::print;
use super::shake::shake;

/// SPOJ's limit in bytes, the lowest that we know of.
const SIZE_LIMIT: usize = 50_000;

/// Each program, and its format's module and name.
const PROGRAMS: [[&str; 3]; 5] = [
    ["obstacle", "obstacle", "BATCH"],
    ["wall-break", "wall_break", "BATCH"],
    ["merge-point", "merge_point", "BATCH"],
    ["boj2206", "baekjoon", "BOJ2206"],
    ["boj14442", "baekjoon", "BOJ14442"],
];

/// Writes every submission into `folder`, and returns their paths.
pub fn write_all(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let program = fs::read_to_string(source("submit/program.rs"))?;
    let programs = PROGRAMS.map(|[name, module, format]| {
        (format!("{name}.rs").into(), program.replace("MODULE", module).replace("FORMAT", format))
    });
    let mut entries = Vec::from(programs);
    for entry in fs::read_dir(source("submit/leetcode"))? {
        let entry = entry?;
        entries.push((entry.file_name(), fs::read_to_string(entry.path())?));
    }
    fs::create_dir_all(folder)?;
    let write = |(name, entry): (_, String)| {
        let path = folder.join(name);
        fs::write(&path, bundle(&entry)?).map(|()| path)
    };
    entries.into_iter().map(write).collect()
}

/// What stands round the modules.
struct Frame {
    /// Uses the entry point, so that the compiler can tell what is dead.
    caller: &'static str,
    open: &'static str,
    close: &'static str,
}

const PROGRAM: Frame =
    Frame { caller: "pub fn start() { main() }", open: "#![allow(unused)]", close: "" };

/// LeetCode pastes the file into one of its own, so there it keeps its names to itself.
const SOLUTION: Frame = Frame {
    caller: "pub struct Solution;",
    open: "#[allow(unused)]\nmod gridwalk {\nuse super::Solution;",
    close: "}\n",
};

const CREDIT: &str = concat!(
    "// Cut from gridwalk ",
    env!("CARGO_PKG_VERSION"),
    " (MIT licence), whose source explains each method."
);

fn bundle(entry: &str) -> io::Result<String> {
    let Frame { caller, open, close } = if entry.contains("fn main") { PROGRAM } else { SOLUTION };
    let mut lines = gather(entry)?;
    shake(&mut lines, caller)?;
    let code = print(&lines, SIZE_LIMIT - CREDIT.len() - open.len() - close.len() - 2);
    Ok(format!("{CREDIT}\n{open}\n{code}{close}"))
}
