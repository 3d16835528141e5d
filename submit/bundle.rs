//! Cuts one-file submissions from the crate's own source.
//!
//! A submission is an entry point and every module that it names, directly or through another. It
//! relies on two habits of this crate: a module is declared on a line of its own, and is only ever
//! used as `name::...`.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::{fs, io};

/// Each program, and its format's path within `format`.
const PROGRAMS: [(&str, &str); 5] = [
    ("obstacle", "obstacle::BATCH"),
    ("wall-break", "wall_break::BATCH"),
    ("merge-point", "merge_point::BATCH"),
    ("boj2206", "baekjoon::BOJ2206"),
    ("boj14442", "baekjoon::BOJ14442"),
];

/// Writes every submission into `folder`, and returns their paths.
pub fn write_all(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let program = fs::read_to_string(source("submit/program.rs"))?;
    let mut entries =
        Vec::from(PROGRAMS.map(|(name, format)| {
            (format!("{name}.rs").into(), program.replace("FORMAT", format))
        }));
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

/// Takes in the modules that are named so far, until that names no new one.
fn bundle(entry: &str) -> io::Result<String> {
    let version = env!("CARGO_PKG_VERSION");
    let head = format!(
        "// Cut from gridwalk {version} (MIT licence), whose source explains each method.\n\n"
    );
    let (mut text, mut named) = (entry.to_string(), BTreeSet::new());
    while named != names_in(&text) {
        named = names_in(&text);
        text = head.clone();
        entry.lines().for_each(|line| push_line(&mut text, line, 0));
        for name in fs::read_to_string(source("src/lib.rs"))?.lines().filter_map(declared) {
            if named.contains(name) {
                text += &format!("\n#[allow(dead_code, unused_imports)]\nmod {name} {{\n");
                push_module(&mut text, &source("src").join(name), 1, &named)?;
            }
        }
    }
    Ok(text)
}

/// Every word that stands before a `::` in the code.
fn names_in(text: &str) -> BTreeSet<String> {
    let code = text.lines().filter(|line| !line.trim_start().starts_with("//"));
    let before_colons = code.flat_map(|line| line.match_indices("::").map(|(at, _)| &line[..at]));
    before_colons
        .filter_map(|code| code.rsplit(|c: char| !c.is_alphanumeric() && c != '_').next())
        .map(String::from)
        .collect()
}

/// The name in a line such as `pub mod name;`.
fn declared(line: &str) -> Option<&str> {
    let (visibility, name) = line.strip_suffix(';')?.split_once("mod ")?;
    ["", "pub ", "pub(crate) "].contains(&visibility).then_some(name)
}

/// Appends the body of the module at `path`, which has no file ending, and its closing brace.
fn push_module(
    text: &mut String,
    path: &Path,
    depth: usize,
    named: &BTreeSet<String>,
) -> io::Result<()> {
    let file = match path {
        _ if path.ends_with("scan/search") => source("submit/search.rs"),
        _ if path.is_dir() => path.join("mod.rs"),
        _ => path.with_extension("rs"),
    };
    for (index, line) in fs::read_to_string(file)?.lines().enumerate() {
        match declared(line) {
            Some(name) if named.contains(name) => {
                *text += &line.replace(';', " {\n");
                push_module(text, &path.join(name), depth + 1, named)?;
            }
            Some(_) => {}
            // Of the documentation, only each module's first line fits a judge's size limit.
            None if index > 0 && line.starts_with("//!") => {}
            None if line.trim_start().starts_with("///") || line == "#[cfg(test)]" => {}
            None => push_line(text, line, depth),
        }
    }
    *text += "}\n";
    Ok(())
}

/// Appends a line with tabs for its indent. A judge may put the file in a module of its own, so
/// paths become relative.
fn push_line(text: &mut String, line: &str, depth: usize) {
    let code = line.trim_start();
    let root = if depth == 0 { "self::".into() } else { "super::".repeat(depth) };
    *text += &"\t".repeat((line.len() - code.len()) / 4);
    *text += &code.replace("crate::", &root);
    text.push('\n');
}
