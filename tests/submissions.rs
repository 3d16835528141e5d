//! Every submission is built with a bare compiler, and run on `testdata`.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use gridwalk::format::judge::Framing;
use itertools::Itertools;
use tempfile::TempDir;

use crate::bundle;
use crate::common::{
    Format, compile, feed, folder, folder_of, format, pairs, run, run_with, words,
};

struct Submissions {
    folder: TempDir,
    short: Vec<PathBuf>,
    tuned: Vec<PathBuf>,
}

fn write_all() -> Submissions {
    let folder = folder_of(&[]);
    let paths = bundle::write_all(folder.path()).unwrap();
    let (tuned, short) =
        paths.into_iter().partition(|path| path.parent().unwrap().ends_with("tuned"));
    Submissions { folder, short, tuned }
}

fn format_of(path: &Path) -> Format {
    format(path.file_stem().unwrap().to_str().unwrap())
}

/// Checks each file on one of two threads.
fn for_each(paths: &[PathBuf], check: impl Fn(&Path) + Sync) {
    std::thread::scope(|scope| {
        for half in paths.chunks(paths.len().div_ceil(2)) {
            scope.spawn(|| half.iter().for_each(|path| check(path)));
        }
    });
}

/// Stands in for LeetCode in any edition: reads one case, and calls the solution.
fn driver(format: Format, source: &str) -> String {
    let method =
        source.split("impl Solution {\n    pub fn ").nth(1).unwrap().split('(').next().unwrap();
    let number = format
        .bounds
        .fixed_budget()
        .is_none()
        .then_some(", lines.next().unwrap().parse().unwrap()");
    format!(
        "struct Solution;
        fn main() {{
            let mut lines = std::io::stdin().lines().map(Result::unwrap);
            let digits = |row: &str| row.chars().filter_map(|c| Some(c.to_digit(10)? as i32)).collect();
            let grid = lines.next().unwrap().split(\"],\").map(digits).collect();
            println!(\"{{}}\", Solution::{method}(grid{}));
        }}",
        number.unwrap_or_default(),
    )
}

/// Builds a file, with a driver if it has no `main`.
fn build(path: &Path, rustc: &str, flags: &[&str]) -> PathBuf {
    let format = format_of(path);
    let mut source = fs::read_to_string(path).unwrap();
    if format.method.is_some() {
        source += &driver(format, &source);
    }
    let whole = path.with_file_name(format!("whole_{}.rs", format.file_name()));
    fs::write(&whole, source).unwrap();
    let program = whole.with_extension(std::env::consts::EXE_EXTENSION);
    compile(rustc, flags, &whole, &program);
    program
}

/// Builds a file, and runs it on its format's `testdata`, with line breaks anywhere too.
fn build_and_run(path: &Path, rustc: &str, flags: &[&str]) -> PathBuf {
    let format = format_of(path);
    let program = build(path, rustc, flags);
    for pair in pairs(format) {
        let inputs = match format.framing {
            Framing::Open => {
                let cases = format.instances(pair.input.as_bytes()).unwrap();
                let answers = cases
                    .chunks(1)
                    .map(|case| feed(Command::new(&program), format.spell(case)).answers());
                assert_eq!(answers.format("").to_string(), pair.expected, "{:?}", pair.path);
                continue;
            }
            _ => {
                let wrapped = pair
                    .input
                    .split_whitespace()
                    .chunks(7)
                    .into_iter()
                    .map(|mut line| line.join(" "))
                    .join("\r\n");
                [pair.input + "3 words after the end\n", wrapped]
            }
        };
        for input in inputs {
            assert_eq!(
                feed(Command::new(&program), input).answers(),
                pair.expected,
                "{:?}",
                pair.path
            );
        }
    }
    program
}

/// Runs `gridwalk stress` with some way to name a solution.
fn stress(format: Format, option: &str, solution: &Path) {
    let words = format!("gridwalk stress {} --rounds 30 --time-limit 60 --save", words(format));
    run_with(&words, &[&folder_of(&[]).path(), &option, &solution]).answers();
}

#[test]
fn a_short_file_holds_nothing_that_its_judge_does_not_need() {
    for (name, stranger) in [
        ("obstacle", "binaryheap"),
        ("euler083", "bucket"),
        ("abc007c", "detour"),
        ("leetcode317", "robot"),
        ("merge-point", "floor"),
    ] {
        assert!(!format(name).short.unwrap().to_lowercase().contains(stranger), "{name}");
    }
}

#[test]
fn the_files_keep_their_promises_of_size_and_form() {
    let submissions = write_all();
    assert_eq!((submissions.short.len(), submissions.tuned.len()), (15, 4));
    for path in &submissions.short {
        let text = fs::read_to_string(path).unwrap();
        let most_lines = if path.ends_with("leetcode296.rs") { 49 } else { 200 };
        assert!(
            text.lines().count() <= most_lines && text.len() <= 8000 && !text.contains("unsafe"),
            "{path:?}"
        );
        assert_eq!(run(&format!("gridwalk submit {}", words(format_of(path))), "").answers(), text);
        let mut rustfmt = Command::new("rustfmt");
        rustfmt.args(["--config-path", "rustfmt.toml"]);
        assert_eq!(feed(rustfmt, &text).answers(), text, "{path:?}");
    }
    for path in &submissions.tuned {
        let text = fs::read_to_string(path).unwrap();
        assert!(text.len() + text.lines().count() <= 65_535, "{path:?} has {} bytes", text.len());
        assert!(!text.contains("thread::") && !text.contains("#[test]"), "{path:?}");
    }
}

#[test]
fn short_files_pass_through_source() {
    for_each(&write_all().short, |path| {
        let format = format_of(path);
        run_with(
            &format!("gridwalk check {}", words(format)),
            &[&folder(format), &"--source", &path],
        )
        .answers();
        stress(format, "--source", path);
    });
}

#[test]
fn tuned_files_are_right_up_to_the_bounds() {
    for_each(&write_all().tuned, |path| {
        let program = build_and_run(path, "rustc", &["-O", "--edition=2024"]);
        stress(format_of(path), "--", &program);
    });
}

#[test]
#[ignore = "needs Rust 1.75, named by OLD_RUSTC"]
fn every_file_builds_in_every_edition_on_both_compilers() {
    let old = std::env::var("OLD_RUSTC").expect("OLD_RUSTC");
    let submissions = write_all();
    for_each(&submissions.short, |path| drop(build_and_run(path, &old, &[])));
    // Optimising these would take a minute, and without it their arithmetic is checked too.
    for_each(&submissions.tuned, |path| drop(build_and_run(path, &old, &["--edition=2021"])));
    // The tests above run the current compiler's programs, so the rest need no machine code.
    let check = |paths, rustc, edition| {
        for_each(paths, |path| drop(build(path, rustc, &["--emit=metadata", "--edition", edition])))
    };
    for edition in ["2018", "2021"] {
        check(&submissions.short, &old, edition);
    }
    for edition in ["2015", "2018", "2021", "2024"] {
        check(&submissions.short, "rustc", edition);
    }
    check(&submissions.tuned, "rustc", "2021");
}

#[test]
#[ignore = "needs Rust 1.59, named by OLDEST_RUSTC"]
fn the_file_for_hackerrank_builds_on_its_compiler() {
    let submissions = write_all();
    let oldest = std::env::var("OLDEST_RUSTC").expect("OLDEST_RUSTC");
    build_and_run(&submissions.folder.path().join("euler083.rs"), &oldest, &["-O"]);
}
