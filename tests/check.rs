//! `gridwalk check`.

use std::fs;
use std::path::Path;

use crate::common::{
    CONTESTANT, Outcome, command, feed, folder, folder_of, format, formats, run_with, utf16, words,
};

const INPUT: &str = "1\n5\n0\n";
const ANSWER: &str = "Problem 1: 5\n";

/// Checks the contestant's program with a mistake.
fn check(problem: &str, folder: &Path, mistake: &str) -> Outcome {
    let limit = if mistake == "hang" { 0.2 } else { 60.0 };
    let words = format!("gridwalk check {problem} --time-limit {limit}");
    run_with(&words, &[&folder, &"--", &*CONTESTANT, &problem, &mistake])
}

/// Checks a program that prints `output`.
fn check_output(words: &str, input: &str, expected: &str, output: &str) -> Outcome {
    let folder = folder_of(&[("a.in", input), ("a.out", expected)]);
    run_with(
        &format!("gridwalk check {words}"),
        &[&folder.path(), &"--", &"printf", &"%s", &output],
    )
}

#[test]
fn our_solver_and_right_programs_are_accepted() {
    for format in formats() {
        run_with(&format!("gridwalk check {}", words(format)), &[&folder(format)]).answers();
    }
    check("merge-point", &folder(format("merge-point")), "last-of-ties").answers();
}

#[test]
fn each_verdict_is_given() {
    // More input than a pipe holds.
    let input = format!("1\n5\n1\n6\n0\n{}", "\n".repeat(1 << 20));
    let folder =
        folder_of(&[("a b.in", &input), ("a b.ans", "Problem 1: 5\r\nProblem 2: 6\n\n\n")]);
    for (mistake, verdict) in [
        ("none", "accepted"),
        ("trailing-blanks", "accepted"),
        (
            "start-left-out",
            "wrong answer  problem 1: expected \"Problem 1: 5\", got \"Problem 1: 0\"",
        ),
        ("never-read", "wrong answer  problem 1: expected \"Problem 1: 5\", got nothing"),
        ("double-blank", "differs only in whitespace  line 1: "),
        ("crash", "runtime error  exit"),
        ("flood", "output limit"),
        ("hang", "time limit"),
    ] {
        let outcome = check("obstacle", folder.path(), mistake);
        assert!(outcome.stdout.starts_with("a b "), "{outcome:?}");
        assert!(outcome.stdout.contains(&format!(" ms  {verdict}")), "{outcome:?}");
        assert_eq!(outcome.status, Some(i32::from(verdict != "accepted")));
    }
    check("obstacle", folder.path(), "crash").assert_fails_with("out of luck");
    check_output(
        "obstacle",
        "1 5 1 6 0",
        "Problem 1: 5\nProblem 2: 6",
        "Problem 1: 5\n\nProblem 2: 6",
    )
    .assert_fails_with("whitespace  line 2: ");
}

#[test]
fn every_test_under_the_paths_is_run() {
    let names = [
        ["top.in", "top.out"],
        ["sample/1.in", "sample/1.ans"],
        ["secret/deep/end-in-wall.in", "secret/deep/end-in-wall.ans"],
        ["input0.txt", "output0.txt"],
        ["A.in1", "A.ans1"],
        ["in/1.txt", "out/1.txt"],
        ["input/input00.txt", "output/output00.txt"],
        ["LOUD.IN", "LOUD.OUT"],
        ["polygon/01", "polygon/01.a"],
    ];
    let mut files: Vec<_> =
        names.iter().flat_map(|[input, expected]| [(*input, INPUT), (*expected, ANSWER)]).collect();
    files.extend([("._top.in", "\0"), (".git/1.in", "\0"), ("notes.txt", ""), ("input.cpp", "")]);
    let folder = folder_of(&files);
    let path = |name: &str| folder.path().join(name);
    let count = |paths: &[&dyn AsRef<std::ffi::OsStr>]| {
        run_with("gridwalk check obstacle", paths).answers()
    };
    assert!(count(&[&folder.path()]).ends_with("9 of 9 accepted\n"));
    assert!(
        count(&[&path("sample"), &path("in"), &path("top.in"), &path("top.out")])
            .ends_with("3 of 3 accepted\n")
    );
    for [_, expected] in &names[..8] {
        fs::rename(path(expected), path(".moved")).unwrap();
        run_with("gridwalk check obstacle", &[&folder.path()]).assert_fails_with("8 of 9 accepted");
        fs::rename(path(".moved"), path(expected)).unwrap();
    }
    run_with("gridwalk check obstacle", &[&path("sample"), &path("out")])
        .assert_fails_with("no NAME.in files");
    run_with("gridwalk check obstacle", &[&path("sample"), &path("missing")])
        .assert_fails_with("missing");
}

#[test]
fn an_input_by_an_unknown_name_is_not_passed_over() {
    let files = [("a.in", INPUT), ("a.out", ANSWER), ("b.txt", INPUT), ("b_answer.txt", ANSWER)];
    let folder = folder_of(&files);
    let outcome = run_with("gridwalk check obstacle", &[&folder.path()]);
    outcome.assert_fails_with("not checked");
    outcome.assert_fails_with("1 of 2 accepted");
}

#[test]
#[cfg(unix)]
fn a_dangling_link_does_not_end_the_run() {
    let folder = folder_of(&[("z.in", INPUT), ("z.out", ANSWER)]);
    let link = |name| std::os::unix::fs::symlink("nowhere", folder.path().join(name)).unwrap();
    link("latest");
    run_with("gridwalk check obstacle", &[&folder.path()]).answers();
    link("b.in");
    run_with("gridwalk check obstacle", &[&folder.path()]).assert_fails_with("1 of 2 accepted");
}

#[test]
fn a_wrong_expected_file_is_blamed() {
    check_output("obstacle", INPUT, "Problem 1: 6", ANSWER)
        .assert_fails_with("the expected file is wrong");
    check_output("obstacle", INPUT, "Problem 1: 6", "Problem 1: 7")
        .assert_fails_with("wrong answer");
}

#[test]
fn utf16_is_decoded_for_the_solution() {
    let folder = folder_of(&[]);
    fs::write(folder.path().join("a.in"), utf16(INPUT, u16::to_le_bytes)).unwrap();
    fs::write(folder.path().join("a.out"), utf16(ANSWER, u16::to_le_bytes)).unwrap();
    check("obstacle", folder.path(), "none").answers();
}

#[test]
fn only_an_equally_good_cell_is_accepted() {
    let check =
        |output| check_output("merge-point", "1 4\n1 1 0 0\n0\n", "Problem 1: 1 at 0 0\n", output);
    check("Problem 1: 1 at 0 1").answers();
    check("Problem 1: 1 at 0 2").assert_fails_with("wrong answer");
    check("Problem 1: 3 at 0 2").assert_fails_with("wrong answer");
}

#[test]
fn only_an_equally_short_route_is_accepted() {
    let check = |output| {
        check_output("wall-break --format cses1193", "2 4\nA..#\n#.B.\n", "YES\n3\nRDR\n", output)
    };
    check("YES\n3\nRRD\n").answers();
    for wrong in [
        "YES\n3\nDRR",
        "YES\n5\nRRDRL",
        "YES\n3\nRRDRL",
        "YES\n3\nRDL",
        "YES\n3\nURD",
        "YES\n3\nrrd",
        "YES\n3",
        "NO",
    ] {
        check(wrong).assert_fails_with("wrong answer");
    }
    check("YES\n3\nRRR").assert_fails_with("move 3, 'R' from row 0 and column 2, hits a wall");
}

#[cfg(target_os = "linux")]
mod processes {
    use std::os::unix::process::CommandExt;
    use std::process::{Child, Command, Stdio};
    use std::time::Duration;

    use rustix::process::{Pid, Signal, kill_process};

    use super::*;
    use crate::common::binary;

    /// Waits for something that has to happen.
    fn eventually<T>(mut look: impl FnMut() -> Option<T>) -> T {
        let looks = (0..6000).inspect(|_| std::thread::sleep(Duration::from_millis(5)));
        looks.into_iter().find_map(|_| look()).expect("it never happened")
    }

    fn wait_until_gone(process: u32) {
        let state = || fs::read_to_string(format!("/proc/{process}/stat"));
        eventually(|| state().map_or(Some(()), |state| state.contains(") Z ").then_some(())));
    }

    /// Starts a check of a program that hangs, and returns it with that program's number.
    fn start_check(mut gridwalk: Command, folder: &Path, time_limit: &str) -> (Child, u32) {
        gridwalk.args(["check", "obstacle", "--time-limit", time_limit]).arg(folder).arg("--");
        gridwalk.arg(&*CONTESTANT).args(["", "hang"]).process_group(0);
        let child = gridwalk.stdin(Stdio::null()).stdout(Stdio::piped()).spawn().unwrap();
        let is_solution = |process: &u32| {
            let state = fs::read_to_string(format!("/proc/{process}/stat")).unwrap_or_default();
            let parent =
                state.split_once("(contestant) S ").and_then(|(_, rest)| rest.split(' ').next());
            let supervisor =
                parent.and_then(|parent| fs::read_to_string(format!("/proc/{parent}/stat")).ok());
            supervisor.is_some_and(|state| state.contains(&format!(") S {} ", child.id())))
        };
        let processes = || {
            fs::read_dir("/proc")
                .unwrap()
                .filter_map(|entry| entry.ok()?.file_name().to_str()?.parse().ok())
        };
        let solution = eventually(|| processes().find(is_solution));
        (child, solution)
    }

    #[test]
    fn what_a_program_leaves_behind_is_stopped() {
        let folder = folder_of(&[("a.in", "0"), ("a.out", "")]);
        let outcome = check("obstacle", folder.path(), "fork");
        wait_until_gone(outcome.stdout.split('"').nth(1).unwrap().parse().unwrap());
    }

    /// Checks a script for `sh`, which is given by a path from the user's own folder.
    fn check_script(words: &str, script: &str) -> Outcome {
        let folder = folder_of(&[("a.in", INPUT), ("a.out", ANSWER), ("script", script)]);
        let mut gridwalk = command(&format!("gridwalk check obstacle {words} -- sh script"));
        gridwalk.current_dir(&folder);
        let outcome = crate::common::feed(gridwalk, "");
        assert_eq!(folder.path().read_dir().unwrap().count(), 3);
        outcome
    }

    #[test]
    fn a_solution_runs_apart_with_its_judges_stack() {
        let script = "touch litter; [ $(ulimit -s) = 262144 ] && [ -f /dev/stdin ] && echo Problem 1: 5; sleep 60 &";
        let verdict = check_script(".", script).answers();
        assert!(
            verdict.contains(" MB, ") && verdict.contains("1 s (Baekjoon's for C++) and 256 MB"),
            "{verdict}"
        );
    }

    #[test]
    fn waiting_is_not_charged_and_working_is() {
        check_script(". --time-limit 0.5", "sleep 0.7; echo Problem 1: 5").answers();
        check_script(". --time-limit 0.1", "while :; do :; done")
            .assert_fails_with("over 0.1 s (set by --time-limit)");
    }

    #[test]
    fn a_signal_during_a_build_leaves_no_folder() {
        let folder = folder_of(&[
            ("a.in", INPUT),
            ("a.out", ANSWER),
            ("a.rs", ""),
            ("bin/rustc", "#!/bin/sh\n/bin/sleep 60"),
        ]);
        let mode = std::os::unix::fs::PermissionsExt::from_mode(0o755);
        fs::set_permissions(folder.path().join("bin/rustc"), mode).unwrap();
        let scratch = folder_of(&[]);
        let mut gridwalk = command("gridwalk check obstacle a.in --source a.rs");
        gridwalk
            .current_dir(&folder)
            .env("TMPDIR", scratch.path())
            .env("PATH", folder.path().join("bin"));
        let mut child = gridwalk.spawn().unwrap();
        eventually(|| scratch.path().read_dir().unwrap().next()).unwrap();
        kill_process(Pid::from_child(&child), Signal::INT).unwrap();
        assert_eq!(child.wait().unwrap().code(), Some(130));
        assert_eq!(scratch.path().read_dir().unwrap().count(), 0);
    }

    #[test]
    fn a_signal_leaves_no_solution_running() {
        let folder = folder_of(&[("a.in", INPUT), ("a.out", ANSWER)]);
        for signal in [Signal::INT, Signal::QUIT, Signal::TERM] {
            let (mut child, solution) =
                start_check(Command::new(binary("gridwalk")), folder.path(), "50");
            kill_process(Pid::from_child(&child), signal).unwrap();
            assert_eq!(child.wait().unwrap().code(), Some(128 + signal.as_raw()));
            wait_until_gone(solution);
        }
    }

    #[test]
    fn a_hang_up_under_nohup_changes_nothing() {
        let folder = folder_of(&[("a.in", INPUT), ("a.out", ANSWER)]);
        let mut nohup = Command::new("nohup");
        nohup.arg(binary("gridwalk"));
        let (child, _) = start_check(nohup, folder.path(), "0.5");
        kill_process(Pid::from_child(&child), Signal::HUP).unwrap();
        assert!(child.wait_with_output().unwrap().stdout.ends_with(b"0 of 1 accepted\n"));
    }
}

#[test]
fn the_folder_for_temporary_files_may_be_relative() {
    let source = "fn main() { println!(\"Problem 1: 5\"); }";
    let folder = folder_of(&[("a.in", INPUT), ("a.out", ANSWER), ("a.rs", source)]);
    let mut gridwalk = command("gridwalk check obstacle a.in --time-limit 60 --source a.rs");
    gridwalk.current_dir(&folder).env("TMPDIR", ".");
    feed(gridwalk, "").answers();
    assert_eq!(folder.path().read_dir().unwrap().count(), 3);
}
