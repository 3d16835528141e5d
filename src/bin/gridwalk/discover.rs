//! Finding the inputs under some paths, and the expected file of each.
//!
//! Tools differ in where they put the word "in": `A.in`, `A.in1`, `input0.txt`, `in/1.txt`. The
//! expected file has "out" or the like in the same place.

use std::collections::{HashMap, HashSet};
use std::io;
use std::ops::Range;
use std::path::{Path, PathBuf};

use itertools::{Itertools, iproduct};
use walkdir::WalkDir;

use gridwalk::cli::about;

const INPUT_WORDS: [&str; 4] = ["in", "inp", "input", "inputs"];
const EXPECTED_WORDS: [&str; 7] = ["out", "ans", "output", "outputs", "answer", "expected", "a"];

/// The endings of a data file that say nothing about its part.
const NEUTRAL_ENDINGS: [&str; 3] = ["", "txt", "dat"];

pub struct TestFiles {
    /// The input's path from the folder that was given, without `.in`.
    pub name: String,
    pub input: PathBuf,
    pub expected: Option<PathBuf>,
}

/// Every test under the paths, leaving out hidden files. A file with no known name is a test with no
/// expected file if it `reads_as_input`. A path with no test is an error.
pub fn discover(
    paths: &[PathBuf],
    reads_as_input: impl Fn(&Path) -> bool,
) -> io::Result<Vec<TestFiles>> {
    let files: Vec<Vec<PathBuf>> = paths.iter().map(|path| files_under(path)).try_collect()?;
    let named: HashMap<&PathBuf, Option<PathBuf>> =
        files.iter().flatten().filter_map(|file| Some((file, expected_file(file)?))).collect();
    let expected: HashSet<&PathBuf> = named.values().flatten().collect();
    let mut tests = Vec::new();
    for (path, files) in paths.iter().zip(&files) {
        let is_input = |&file: &&PathBuf| {
            named.contains_key(file) || !expected.contains(file) && reads_as_input(file)
        };
        let root = if paths.len() == 1 && path.is_dir() { path } else { Path::new("") };
        let count = tests.len();
        tests.extend(files.iter().filter(is_input).map(|input| {
            let name = input.strip_prefix(root).unwrap_or(input).to_string_lossy();
            let name = name.strip_suffix(".in").unwrap_or(&name).escape_debug().to_string();
            TestFiles { name, input: input.clone(), expected: named.get(input).cloned().flatten() }
        }));
        // A shell's wildcard names the expected files too.
        if tests.len() == count && !expected.contains(path) {
            let message = "no NAME.in files here, nor inputs by another known name";
            return Err(about(path, io::Error::other(message)));
        }
    }
    Ok(tests.into_iter().unique_by(|test| test.input.clone()).collect())
}

/// In order of their names. A link that leads nowhere counts as a file that cannot be read.
fn files_under(path: &Path) -> io::Result<Vec<PathBuf>> {
    let is_hidden = |path: &Path| text(path.file_name()).starts_with('.');
    let walk =
        WalkDir::new(path).follow_links(true).sort_by(|a, b| a.file_name().cmp(b.file_name()));
    let entries =
        walk.into_iter().filter_entry(|entry| entry.depth() == 0 || !is_hidden(entry.path()));
    let files = entries.map(|entry| match entry {
        Ok(entry) => Ok(entry.file_type().is_file().then(|| entry.into_path())),
        Err(error) => match error.path().filter(|link| link.is_symlink() && error.depth() > 0) {
            Some(link) => Ok((!is_hidden(link)).then(|| link.into())),
            None => Err(about(path, io::Error::other(error))),
        },
    });
    files.flatten_ok().collect()
}

/// If a file is named as an input, its expected file if there is one.
fn expected_file(input: &Path) -> Option<Option<PathBuf>> {
    let file = text(input.file_name());
    let folder = input.parent()?;
    let ending = text(input.extension()).to_lowercase();
    let ending = ending.trim_end_matches(|c: char| c.is_ascii_digit());
    let is_neutral = NEUTRAL_ENDINGS.contains(&ending);
    if !INPUT_WORDS.contains(&ending)
        && (!is_neutral || find_word(&file, &EXPECTED_WORDS[..6]).is_some())
    {
        return None;
    }
    let folder_name = text(folder.file_name());
    let is_in_inputs = INPUT_WORDS.contains(&&*folder_name.to_lowercase());
    let other_folders = counterparts(&folder_name).into_iter().filter(|_| is_in_inputs);
    let other_folders = other_folders.map(|name| folder.with_file_name(name)).collect_vec();
    let other_files = counterparts(&file);
    let beside = other_files.iter().map(|name| folder.join(name));
    let apart = iproduct!(&other_folders, other_files.iter().chain([&file]))
        .map(|(folder, name)| folder.join(name));
    let by_ending = ["out", "ans", "a"].map(|ending| input.with_extension(ending));
    let expected = beside.chain(apart).chain(by_ending).find(|path| path.is_file());
    // Without the word, a file is an input only if it has an expected file that no other claims.
    let has_word = is_in_inputs || !other_files.is_empty();
    let is_input = has_word || expected.is_some() && !input.with_extension("in").exists();
    is_input.then_some(expected)
}

fn text(name: Option<&std::ffi::OsStr>) -> String {
    name.unwrap_or_default().to_string_lossy().into()
}

/// The names in which the last word for an input has given way to one for an expected file.
fn counterparts(name: &str) -> Vec<String> {
    let Some(word) = find_word(name, &INPUT_WORDS) else { return Vec::new() };
    let cased =
        |other: &str| [other.into(), other.to_uppercase(), other[..1].to_uppercase() + &other[1..]];
    let replaced = |other: String| format!("{}{other}{}", &name[..word.start], &name[word.end..]);
    EXPECTED_WORDS.into_iter().flat_map(cased).map(replaced).collect()
}

/// The last whole run of letters that is one of some words, in any letter case.
fn find_word(name: &str, words: &[&str]) -> Option<Range<usize>> {
    let mut runs = name.split(|c: char| !c.is_ascii_alphabetic());
    let run = runs.rfind(|run| words.contains(&&*run.to_lowercase()))?;
    let start = run.as_ptr() as usize - name.as_ptr() as usize;
    Some(start..start + run.len())
}
