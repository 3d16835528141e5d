//! `gridwalk check`, `generate` and `stress`.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use gridwalk::tools::Family;
use itertools::Itertools;

use crate::common::{command, compile, feed, folder, run, Outcome, FORMATS};

static CONTESTANT: LazyLock<PathBuf> = LazyLock::new(|| {
    let program = Path::new(env!("CARGO_TARGET_TMPDIR"))
        .join("contestant")
        .with_extension(std::env::consts::EXE_EXTENSION);
    compile("rustc", "2021", "tests/solutions/contestant.rs".as_ref(), &program);
    program
});

/// Runs `gridwalk`, with `folder` after the words, on the contestant's program with a mistake.
fn judge(words: &str, folder: &Path, mistake: &str) -> Outcome {
    let mut gridwalk = command(&format!("gridwalk {words}"));
    gridwalk
        .arg(folder)
        .arg("--")
        .arg(&*CONTESTANT)
        .args([words.split(' ').nth(1).unwrap(), mistake]);
    feed(gridwalk, "")
}

fn check_ours(words: &str, folder: &Path) -> Outcome {
    let mut gridwalk = command(&format!("gridwalk check {words}"));
    gridwalk.arg(folder);
    feed(gridwalk, "")
}

fn folder_of(files: &[(&str, &str)]) -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    files.iter().for_each(|(name, text)| fs::write(folder.path().join(name), text).unwrap());
    folder
}

#[test]
fn check_accepts_our_solver_and_right_programs() {
    for (binary, format) in FORMATS {
        check_ours(&format!("{binary} --format {format}"), &folder(binary, format)).answers();
    }
    judge("check merge-point", &folder("merge-point", "batch"), "last-of-ties").answers();
}

#[test]
fn check_gives_each_verdict() {
    // More input than a pipe holds.
    let input = format!("1\n5\n1\n6\n0\n{}", "\n".repeat(1 << 20));
    let folder = folder_of(&[("a b.in", &input), ("a b.ans", "Problem 1: 5\r\nProblem 2: 6")]);
    for (mistake, verdict) in [
        ("none", "accepted"),
        (
            "start-left-out",
            "wrong answer  problem 1: expected \"Problem 1: 5\", got \"Problem 1: 0\"",
        ),
        ("never-read", "wrong answer  problem 1: expected \"Problem 1: 5\", got nothing"),
        ("trailing-blank", "differs only in whitespace"),
        ("crash", "runtime error  exit"),
        ("flood", "output limit"),
        ("hang", "time limit"),
    ] {
        let limit = if mistake == "hang" { 0.2 } else { 60.0 };
        let outcome =
            judge(&format!("check obstacle --time-limit {limit}"), folder.path(), mistake);
        assert!(
            outcome.stdout.starts_with("a b ")
                && outcome.stdout.contains(&format!(" ms  {verdict}")),
            "{outcome:?}"
        );
        assert_eq!(outcome.status, Some(i32::from(mistake != "none")));
    }
}

#[test]
#[cfg(target_os = "linux")]
fn check_stops_what_a_program_leaves_behind() {
    let folder = folder_of(&[("a.in", "0"), ("a.out", "")]);
    let outcome = judge("check obstacle", folder.path(), "fork");
    let process = outcome.stdout.split('"').nth(1).unwrap();
    let state = fs::read_to_string(format!("/proc/{process}/stat")).unwrap_or_default();
    assert!(!state.contains(") S "), "{state}");
}

#[test]
fn check_fails_what_it_cannot_check() {
    let outcome = check_ours("obstacle", folder_of(&[("a.in", "0")]).path());
    assert!(
        outcome.status == Some(1) && outcome.stdout.contains("no .out or .ans file"),
        "{outcome:?}"
    );
    let outcome = check_ours("obstacle", folder_of(&[]).path());
    assert!(
        outcome.status == Some(1) && outcome.stderr.contains("no NAME.in files"),
        "{outcome:?}"
    );
}

#[test]
fn check_refuses_a_worse_cell_with_the_right_sum() {
    let folder = folder_of(&[("a.in", "1 4\n1 1 0 0\n0\n"), ("a.out", "Problem 1: 1 at 0 1\n")]);
    let mut gridwalk = command("gridwalk check merge-point");
    gridwalk.arg(folder.path()).args(["--", "echo", "Problem 1: 1 at 0 2"]);
    assert!(feed(gridwalk, "").stdout.contains("wrong answer"));
}

#[test]
fn every_family_is_valid_in_every_format() {
    for ((binary, format), (family, _)) in FORMATS.into_iter().cartesian_product(Family::ALL) {
        let words = format!(
            "gridwalk generate {binary} --format {format} --family {} --size 1-24 --seed {}",
            family.name(),
            family as u8
        );
        let input = run(&words, "").answers();
        assert_eq!(
            run(&format!("{binary} --format {format}"), input).answers().lines().count(),
            1,
            "{words}"
        );
    }
}

#[test]
fn a_seed_always_gives_the_same_bytes() {
    let generated = |words| run(&format!("gridwalk generate {words}"), "").answers();
    assert_eq!(generated("obstacle --size 3 --seed 7"), "3\n7 4 8\n1 9 8\n8 7 0\n0\n");
    assert_eq!(
        generated("merge-point --family maze --size 3x5 --packed"),
        "3 5\n0X100\n0X1X1\n001X0\n0\n"
    );
    assert_ne!(generated("obstacle --seed 7"), generated("obstacle --seed 8"));
}

#[test]
fn stress_catches_and_shrinks_each_published_mistake() {
    for (binary, mistake) in [
        ("obstacle", "right-and-down"),
        ("obstacle", "start-left-out"),
        ("wall-break", "break-handed-back"),
        ("wall-break", "one-visited-flag"),
        ("merge-point", "manhattan-median"),
        ("merge-point", "some-robots"),
    ] {
        let folder = folder_of(&[("stress-1.in", "kept"), ("stress-2.out", "kept")]);
        let outcome = judge(&format!("stress {binary} --save"), folder.path(), mistake);
        assert!(
            outcome.status == Some(1)
                && outcome.stdout.starts_with("wrong answer")
                && outcome.stdout.contains("Your output:"),
            "{outcome:?}"
        );
        let saved = |name| fs::read_to_string(folder.path().join(name)).unwrap();
        assert_eq!([saved("stress-1.in"), saved("stress-2.out")], ["kept"; 2]);
        let (input, expected) = (saved("stress-3.in"), saved("stress-3.out"));
        assert_eq!(
            (run(binary, &input).answers(), expected.lines().count()),
            (expected.clone(), 1)
        );
        let mut sides = input.lines().next().unwrap().split(' ').take(2);
        assert!(sides.all(|side| side.parse::<usize>().unwrap() <= 7), "{mistake}: {input}");
    }
}

#[test]
fn stress_passes_right_programs() {
    let folder = folder_of(&[]);
    for (binary, mistake) in
        [("obstacle", "none"), ("wall-break", "none"), ("merge-point", "last-of-ties")]
    {
        assert!(judge(&format!("stress {binary} --save"), folder.path(), mistake)
            .answers()
            .starts_with("no difference"));
    }
    for (binary, format) in FORMATS {
        let mut gridwalk =
            command(&format!("gridwalk stress {binary} --format {format} --rounds 40 --save"));
        gridwalk.arg(folder.path()).args(["--", crate::common::binary(binary), "--format", format]);
        feed(gridwalk, "").answers();
    }
}

#[test]
fn stress_gives_a_misbehaving_program_a_verdict() {
    for (mistake, verdict, limit) in [
        ("hang", "time limit", 0.05),
        ("crash", "runtime error", 60.0),
        ("flood", "output limit", 60.0),
    ] {
        let outcome = judge(
            &format!("stress obstacle --time-limit {limit} --save"),
            folder_of(&[]).path(),
            mistake,
        );
        assert!(outcome.status == Some(1) && outcome.stdout.starts_with(verdict), "{outcome:?}");
    }
}
