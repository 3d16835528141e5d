//! Pipes, threads and memory.

use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Child, Stdio};

use gridwalk::tools::generate::Recipe;

use crate::common::{command, recipe, run};

fn spawn(words: &str) -> Child {
    command(words)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap()
}

/// The cases of a recipe, without their terminator.
fn cases(recipe: &Recipe) -> Vec<u8> {
    recipe.text().strip_suffix(b"0\n").unwrap().into()
}

#[test]
fn each_answer_comes_before_the_next_read_waits() {
    let mut child = spawn("obstacle --threads 3");
    let (mut stdin, mut lines) =
        (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()).lines());
    stdin.write_all(b"2\n1 2\n3 4\n2\n1 1\n").unwrap();
    assert_eq!(lines.next().unwrap().unwrap(), "Problem 1: 7");
    stdin.write_all(b"1 1\n").unwrap();
    assert_eq!(lines.next().unwrap().unwrap(), "Problem 2: 3");
    // Enough to start the workers.
    stdin
        .write_all(&cases(&Recipe { cases: 40, ..recipe("obstacle", "batch").sized(125, 125) }))
        .unwrap();
    assert!(lines.nth(39).unwrap().unwrap().starts_with("Problem 42: "));
    drop(stdin);
    assert!(child.wait().unwrap().success());
}

#[test]
fn a_closed_output_ends_the_run_quietly() {
    let mut child = spawn("obstacle");
    drop(child.stdout.take());
    let mut stdin = child.stdin.take().unwrap();
    assert!((0..100_000).any(|_| stdin.write_all(&b"1\n5\n".repeat(1000)).is_err()));
    let mut stderr = String::new();
    child.stderr.take().unwrap().read_to_string(&mut stderr).unwrap();
    assert_eq!((child.wait().unwrap().code(), &*stderr), (Some(0), ""));
}

#[test]
fn threads_change_neither_answers_nor_faults() {
    for binary in ["obstacle", "wall-break", "merge-point"] {
        let good =
            cases(&Recipe { cases: 900, rows: 1..=70, cols: 1..=70, ..recipe(binary, "batch") });
        let reflowed = String::from_utf8(good.clone()).unwrap().replace('\n', " ");
        let endings: [(&[u8], &[u8], usize); 4] = [
            (&good, b"0\n", 1800),
            (&good, b"x\n", 1800),
            (reflowed.as_bytes(), b"0", 1800),
            (reflowed.as_bytes(), b"", 900),
        ];
        for (more, ending, answers) in endings {
            let input = [&good, more, ending].concat();
            let alone = run(&format!("{binary} --threads 1"), &input);
            assert_eq!(alone.stdout.lines().count(), answers);
            assert_eq!(run(&format!("{binary} --threads 5"), &input), alone);
        }
    }
}

/// The most memory that a running child has used, in megabytes.
#[cfg(target_os = "linux")]
fn peak_memory(child: &Child) -> usize {
    let status = std::fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap();
    let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).unwrap();
    line.trim().strip_suffix(" kB").unwrap().parse::<usize>().unwrap() / 1024
}

#[test]
#[cfg(target_os = "linux")]
fn memory_follows_the_largest_case() {
    let judge = Recipe { cases: 100, ..recipe("obstacle", "batch").sized(125, 125) };
    let crowd = Recipe {
        robots: 900_000..=900_000,
        density: Some(2),
        ..recipe("merge-point", "batch").sized(1000, 1000)
    };
    let trip = Recipe {
        breaks: 70_000..=70_000,
        density: Some(60),
        ..recipe("wall-break", "batch").sized(2, 1_000_000)
    };
    for (binary, recipe, repeats, limit) in [
        ("obstacle", judge, 40, 16),
        ("merge-point", crowd, 1, 16 + 64),
        ("wall-break", trip, 1, 16 + 32),
    ] {
        let mut child = spawn(&format!("{binary} --threads 4"));
        let (mut stdin, stdout, text) =
            (child.stdin.take().unwrap(), child.stdout.take().unwrap(), cases(&recipe));
        std::thread::scope(|scope| {
            scope.spawn(|| (0..repeats).for_each(|_| stdin.write_all(&text).unwrap()));
            assert!(BufReader::new(stdout).lines().nth(repeats * recipe.cases - 1).is_some());
        });
        assert!(peak_memory(&child) < limit, "{binary}: {} MB", peak_memory(&child));
        drop(stdin);
        assert!(child.wait().unwrap().success());
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_header_without_rows_takes_no_memory() {
    let mut capped = std::process::Command::new("prlimit");
    capped.args(["--as=67108864", crate::common::binary("obstacle")]);
    let outcome = crate::common::feed(capped, "9000\n");
    assert!(
        outcome.status == Some(1) && outcome.stderr.contains("expected row 1 of 9000"),
        "{outcome:?}"
    );
}
