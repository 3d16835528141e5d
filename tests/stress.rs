//! `gridwalk stress`.

use std::fs;
use std::path::Path;

use crate::common::{
    CONTESTANT, Outcome, all_at_once, binary, folder_of, format, formats, run, run_with, words,
};

/// Stresses the contestant's program with a mistake. No verdict here but a time limit depends on
/// the machine's speed.
fn stress(name: &str, options: &str, folder: &Path, mistake: &str) -> Outcome {
    let limit = if matches!(mistake, "hang" | "one-search-per-wall") { 0.5 } else { 60.0 };
    let words =
        format!("gridwalk stress {} {options} --time-limit {limit} --save", words(format(name)));
    run_with(&words, &[&folder, &"--", &*CONTESTANT, &name, &mistake])
}

#[test]
fn each_published_mistake_is_caught_and_shrunk() {
    for (program, mistake) in [
        ("obstacle", "right-and-down"),
        ("obstacle", "start-left-out"),
        ("wall-break", "break-handed-back"),
        ("wall-break", "one-visited-flag"),
        ("merge-point", "manhattan-median"),
        ("merge-point", "some-robots"),
    ] {
        let folder = folder_of(&[("stress-1.in", "kept"), ("stress-2.out", "kept")]);
        let outcome = stress(program, "--seed 1", folder.path(), mistake);
        outcome.assert_fails_with("wrong answer in round");
        outcome.assert_fails_with("Your output:");
        outcome.assert_fails_with("Expected output:");
        let saved = |name| fs::read_to_string(folder.path().join(name)).unwrap();
        assert_eq!([saved("stress-1.in"), saved("stress-2.out")], ["kept"; 2]);
        let input = saved("stress-3.in");
        assert_eq!(run(program, &input).answers(), saved("stress-3.out"));
        assert_eq!(saved("stress-3.out").lines().count(), 1);
        let mut sides = input.lines().next().unwrap().split(' ').take(2);
        assert!(sides.all(|side| side.parse::<usize>().unwrap() <= 7), "{mistake}: {input}");
    }
}

/// The suite does not depend on the seed, so what it catches after one round is caught on every seed.
#[test]
fn the_suite_catches_what_only_the_bounds_show() {
    let verdicts = [
        ("obstacle", "array-of-101", "runtime error in small-infinity-or-overflow-125x125"),
        ("obstacle", "infinity-2000", "wrong answer in small-infinity-or-overflow-125x125"),
        ("obstacle", "125-passes", "wrong answer in no-moves-left-125x125"),
        ("uva929", "infinity-1000", "wrong answer in small-infinity-or-overflow-1x999"),
        ("boj2206", "16-bit-distances", "wrong answer in narrow-distances-longest-route-1000x1000"),
        ("boj2206", "one-search-per-wall", "time limit in "),
        ("boj14442", "at-most-9-breaks", "wrong answer in needs-10-breaks-has-10"),
        ("leetcode1293", "eager-exit", "wrong answer in needs-38-breaks-has-37"),
    ];
    all_at_once(verdicts, |(name, mistake, verdict)| {
        let folder = folder_of(&[]);
        stress(name, "--rounds 1", folder.path(), mistake).assert_fails_with(verdict);
        let saved = |name| fs::read_to_string(folder.path().join(name)).unwrap();
        assert_eq!(
            run(&words(format(name)), saved("stress-1.in")).answers(),
            saved("stress-1.out")
        );
    });
}

#[test]
fn right_programs_pass() {
    let folder = folder_of(&[]);
    for (name, mistake) in [
        ("obstacle", "none"),
        ("wall-break", "none"),
        ("merge-point", "last-of-ties"),
        ("leetcode1293", "none"),
    ] {
        let verdict = stress(name, "--seed 2 --rounds 100", folder.path(), mistake).answers();
        assert!(
            verdict.contains("Covered the judge's bounds") && verdict.contains("Slowest: "),
            "{verdict}"
        );
    }
    for format in formats() {
        let words = format!("gridwalk stress {} --rounds 40 --time-limit 60 --save", words(format));
        run_with(
            &words,
            &[&folder.path(), &"--", &binary(format.problem.name()), &"--format", &format.name],
        )
        .answers();
    }
}

#[test]
fn a_seed_gives_the_same_round_however_the_threads_run() {
    let first_line = || {
        let outcome = stress("boj2206", "--seed 3", folder_of(&[]).path(), "one-visited-flag");
        outcome.assert_fails_with("wrong answer in round");
        outcome.stdout.split('(').next().unwrap().to_string()
    };
    assert_eq!(first_line(), first_line());
}

#[test]
fn a_narrowed_run_says_so() {
    let verdict =
        stress("obstacle", "--size 100 --rounds 20", folder_of(&[]).path(), "array-of-101")
            .answers();
    assert!(verdict.contains("Narrowed by --size to at most 100 x 100"), "{verdict}");
    assert!(verdict.contains("set by --time-limit") && !verdict.contains("Covered"), "{verdict}");
    stress("obstacle", "--size 125x5 --rounds 20", folder_of(&[]).path(), "array-of-101").answers();
}

#[test]
fn a_misbehaving_program_gets_a_verdict() {
    let verdicts = [("hang", "time limit"), ("crash", "runtime error"), ("flood", "output limit")];
    all_at_once(verdicts, |(mistake, verdict)| {
        stress("obstacle", "--seed 1", folder_of(&[]).path(), mistake).assert_fails_with(verdict);
    });
}
