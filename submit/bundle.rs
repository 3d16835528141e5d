//! Cuts one-file submissions from the crate's own source.
//!
//! A submission is an entry point and the modules that it needs, laid end to end in one namespace.
//! To fit a judge's size limit it loses their comments, whatever they mark `#[cfg(not(submission))]`,
//! and the functions that nothing calls.
//!
//! This reads lines, not Rust. It relies on rustfmt's layout, and on two habits of this crate: the
//! items of one problem have distinct names, and they are imported with `use`.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::{fs, io};

use itertools::Itertools;

use super::print::print;
use super::shake::{item_len, shake};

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

fn source(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

fn bundle(entry: &str) -> io::Result<String> {
    let (mut lines, mut named) = (entry.lines().map(String::from).collect_vec(), BTreeSet::new());
    // Take in the modules that are named so far, until that names no new one.
    while named != modules_named(&lines) {
        named = modules_named(&lines);
        lines.truncate(entry.lines().count());
        for name in &named {
            let path = source("src").join(name);
            if path.join("mod.rs").exists() || path.with_extension("rs").exists() {
                push_module(&mut lines, &path, &named)?;
            }
        }
    }
    gather_imports(&mut lines);
    // LeetCode pastes the file into one of its own, so there it keeps its names to itself.
    let (stand_in, open, close) = match entry.contains("fn main") {
        true => ("pub fn start() { main() }", "#![allow(unused)]", ""),
        false => (
            "pub struct Solution;",
            "#[allow(unused)]\nmod gridwalk {\nuse super::Solution;",
            "}\n",
        ),
    };
    shake(&mut lines, stand_in)?;
    let version = env!("CARGO_PKG_VERSION");
    Ok(format!("// Cut from gridwalk {version} (MIT licence), whose source explains each method.\n{open}\n{}{close}", print(&lines)))
}

/// Every word that stands before a `::`.
fn modules_named(lines: &[String]) -> BTreeSet<String> {
    let code = lines.iter().filter(|line| !line.starts_with("//"));
    let before_colons = code.flat_map(|line| line.match_indices("::").map(|(at, _)| &line[..at]));
    before_colons
        .filter_map(|code| code.rsplit(|c: char| !c.is_alphanumeric() && c != '_').next())
        .map(String::from)
        .collect()
}

/// Appends the module at `path`, then its private modules and those of the others that are named.
fn push_module(lines: &mut Vec<String>, path: &Path, named: &BTreeSet<String>) -> io::Result<()> {
    let text = fs::read_to_string(match path {
        _ if path.ends_with("scan/search") => source("submit/search.rs"),
        _ if path.is_dir() => path.join("mod.rs"),
        _ => path.with_extension("rs"),
    })?;
    let (all, mut children, mut at) = (text.lines().collect_vec(), Vec::new(), 0);
    lines.push(format!("// {}", path.file_name().unwrap_or_default().display()));
    while let Some(&line) = all.get(at) {
        let (code, private) = (
            line.trim_start(),
            line.replacen("pub(crate) ", "", 1)
                .replacen("pub(super) ", "", 1)
                .replacen("pub ", "", 1),
        );
        if ["#[cfg(not(submission))]", "#[cfg(test)]"].contains(&code) {
            at += item_len(&all[at..]) - 1;
        } else if let Some(name) =
            private.strip_prefix("mod ").and_then(|name| name.strip_suffix(';'))
        {
            children.extend((private == line || named.contains(name)).then(|| path.join(name)));
        } else if ![
            "//",
            "#![",
            "#[cold]",
            "#[inline]",
            "#[cfg_attr(not(submission)",
            "debug_assert",
        ]
        .iter()
        .any(|start| code.starts_with(start))
        {
            lines.push(private.replace(", Debug", "").replace(", Hash", ""));
        }
        at += 1;
    }
    children.iter().try_for_each(|child| push_module(lines, child, named))
}

/// Replaces the top-level `use` lines with one that has every name from `std` once.
fn gather_imports(lines: &mut Vec<String>) {
    let mut imports = BTreeSet::new();
    for path in lines.iter().filter_map(|line| line.strip_prefix("use std::")) {
        let (stem, names) = path.split_once('{').unwrap_or(("", path));
        let names = names.trim_end_matches([';', '}']).split(", ");
        imports.extend(names.map(|name| format!("{stem}{name}").replace("::self", "")));
    }
    lines.retain(|line| !line.starts_with("use "));
    let chunks = imports.iter().chunks(6);
    lines.splice(
        ..0,
        chunks.into_iter().map(|mut names| format!("use std::{{{}}};", names.join(", "))),
    );
}
