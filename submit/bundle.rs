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
    let imports = take_imports(&mut lines);
    let (version, start) = (
        env!("CARGO_PKG_VERSION"),
        if entry.contains("fn main") { "use gridwalk::main;\n\n" } else { "" },
    );
    let body = shake(lines)
        .iter()
        .map(|line| with_tabs(line))
        .dedup_by(|a, b| a.is_empty() && b.is_empty())
        .join("\n");
    Ok(format!("// Cut from gridwalk {version} (MIT licence), whose source explains each method.\n{start}#[allow(unused)]\nmod gridwalk {{\n{imports}{body}\n}}\n"))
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
    lines.push(format!("\n// {}\n", all[0].trim_start_matches("//! ")));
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
        } else if !["//", "#![", "#[cold]", "debug_assert"]
            .iter()
            .any(|start| code.starts_with(start))
        {
            lines.push(private);
        }
        at += 1;
    }
    children.iter().try_for_each(|child| push_module(lines, child, named))
}

/// Removes the top-level `use` lines, and returns those from outside the crate, each name once.
fn take_imports(lines: &mut Vec<String>) -> String {
    let mut imports = BTreeSet::new();
    lines.retain(|line| {
        let Some(path) = line.strip_prefix("use ") else { return true };
        if path.starts_with("std::") || path.starts_with("super::Solution") {
            let (stem, names) = path.split_once('{').unwrap_or(("", path));
            let names = names.trim_end_matches([';', '}']).split(", ");
            imports.extend(names.map(|name| format!("use {stem}{name};\n").replace("::self", "")));
        }
        false
    });
    imports.into_iter().collect()
}

fn with_tabs(line: &str) -> String {
    let code = line.trim_start_matches(' ');
    "\t".repeat((line.len() - code.len()) / 4) + code
}
