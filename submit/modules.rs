//! Laying the modules that an entry point needs end to end, in one namespace.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::{fs, io};

use itertools::Itertools;

use super::shake::item_len;

/// An item or statement under one of these is left out.
const LEFT_OUT: [&str; 2] = ["#[cfg(not(submission))]", "#[cfg(test)]"];

/// A line that starts so changes neither the answers nor the speed of a single file.
const IDLE: [&str; 6] =
    ["//", "#![", "#[cold]", "#[inline]", "#[cfg_attr(not(submission)", "debug_assert"];

/// Words that a single file has no use for.
const SURPLUS: [&str; 5] = ["pub(crate) ", "pub(super) ", "pub ", ", Debug", ", Hash"];

/// A path within the crate's own folder.
pub fn source(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// The lines of `entry`, and of every module that it names, directly or through another.
pub fn gather(entry: &str) -> io::Result<Vec<String>> {
    let (mut lines, mut named) = (entry.lines().map(String::from).collect_vec(), BTreeSet::new());
    while named != names_before_colons(&lines) {
        named = names_before_colons(&lines);
        lines.truncate(entry.lines().count());
        for path in
            named.iter().map(|name| source("src").join(name)).filter(|path| file_of(path).exists())
        {
            push_module(&mut lines, &path, &named)?;
        }
    }
    let imports = std_imports(&lines);
    Ok(imports
        .into_iter()
        .chain(lines.into_iter().filter(|line| !line.starts_with("use ")))
        .collect())
}

fn names_before_colons(lines: &[String]) -> BTreeSet<String> {
    let before_colons =
        lines.iter().flat_map(|line| line.match_indices("::").map(|(at, _)| &line[..at]));
    let names = before_colons
        .filter_map(|code| code.rsplit(|c: char| !c.is_alphanumeric() && c != '_').next());
    names.map(String::from).collect()
}

fn file_of(module: &Path) -> PathBuf {
    match module {
        _ if module.ends_with("scan/search") => source("submit/search.rs"),
        _ if module.is_dir() => module.join("mod.rs"),
        _ => module.with_extension("rs"),
    }
}

/// Appends a module, then its private modules and those of its public ones that are named.
fn push_module(lines: &mut Vec<String>, module: &Path, named: &BTreeSet<String>) -> io::Result<()> {
    let text = fs::read_to_string(file_of(module))?;
    let (all, mut children, mut at) = (text.lines().collect_vec(), Vec::new(), 0);
    lines.push(format!("// {}", module.file_name().unwrap_or_default().display()));
    while let Some(&line) = all.get(at) {
        let bare = SURPLUS.iter().fold(line.to_string(), |line, word| line.replace(word, ""));
        let child = bare.strip_prefix("mod ").and_then(|name| name.strip_suffix(';'));
        if LEFT_OUT.contains(&line.trim_start()) {
            at += item_len(&all[at..]) - 1;
        } else if let Some(name) = child {
            children.extend((bare == line || named.contains(name)).then(|| module.join(name)));
        } else if !IDLE.iter().any(|start| line.trim_start().starts_with(start)) {
            lines.push(bare);
        }
        at += 1;
    }
    children.iter().try_for_each(|child| push_module(lines, child, named))
}

/// `use` lines that have each of the modules' names from `std` once.
fn std_imports(lines: &[String]) -> Vec<String> {
    let paths = lines.iter().filter_map(|line| line.strip_prefix("use std::")).flat_map(|path| {
        let (stem, names) = path.split_once('{').unwrap_or(("", path));
        let names = names.trim_end_matches([';', '}']).split(", ");
        names.map(move |name| format!("{stem}{name}").replace("::self", ""))
    });
    let rows = paths.sorted().dedup().chunks(6);
    rows.into_iter().map(|mut row| format!("use std::{{{}}};", row.join(", "))).collect()
}
