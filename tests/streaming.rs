//! Pipes, threads and memory.

use std::io::{BufRead, BufReader, Read, Seek, Write};
use std::process::{Child, Stdio};

use crate::common::{PROGRAMS, command, folder_of, generated, run, run_with, utf16};

fn spawn(words: &str) -> Child {
    command(words)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap()
}

/// Generated cases, without their terminator.
fn cases(words: &str) -> Vec<u8> {
    generated(words).strip_suffix(b"0\n").unwrap().into()
}

#[test]
fn each_answer_comes_before_the_next_read_waits() {
    let mut child = spawn("obstacle --threads 3");
    let mut stdin = child.stdin.take().unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
    stdin.write_all(b"2\n1 2\n3 4\n2\n1 1\n").unwrap();
    assert_eq!(lines.next().unwrap().unwrap(), "Problem 1: 7");
    stdin.write_all(b"1 1\n").unwrap();
    assert_eq!(lines.next().unwrap().unwrap(), "Problem 2: 3");
    // Enough to start the workers.
    stdin.write_all(&cases("obstacle --size 125 --cases 40")).unwrap();
    assert!(lines.nth(39).unwrap().unwrap().starts_with("Problem 42: "));
    drop(stdin);
    assert!(child.wait().unwrap().success());
}

#[test]
fn a_case_on_one_line_is_answered_at_once() {
    let mut child = spawn("obstacle");
    let mut stdin = child.stdin.take().unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
    for number in 1..4 {
        stdin.write_all(b"1 5\n").unwrap();
        assert_eq!(lines.next().unwrap().unwrap(), format!("Problem {number}: 5"));
    }
    drop(stdin);
    assert!(child.wait().unwrap().success());
}

#[test]
fn a_last_cell_of_0_is_not_held_back_as_a_terminator() {
    let mut child = spawn("merge-point");
    child.stdin.as_mut().unwrap().write_all(b"1 2\n1\n0\n").unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
    assert_eq!(lines.next().unwrap().unwrap(), "Problem 1: 0 at 0 0");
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

/// Runs an input from a file and from a pipe, alone and on threads, and returns what all of them gave.
fn run_every_way(program: &str, input: &[u8]) -> crate::common::Outcome {
    let folder = folder_of(&[]);
    let file = folder.path().join("input");
    std::fs::write(&file, input).unwrap();
    let alone = run(&format!("{program} --threads 1"), input);
    assert!(run(&format!("{program} --threads 5"), input) == alone);
    let in_chunks = run_with(&format!("{program} --threads 5"), &[&file]);
    assert!(in_chunks == alone, "{} against {}", in_chunks.stderr, alone.stderr);
    alone
}

#[test]
fn threads_change_neither_answers_nor_faults() {
    for program in PROGRAMS {
        for (options, count) in
            [("--size 1-70", 900), ("--size 1-4", 40_000), ("--size 1-30 --packed", 4000)]
        {
            let good =
                String::from_utf8(cases(&format!("{program} {options} --cases {count}"))).unwrap();
            let one_line =
                if options.contains("packed") { good.clone() } else { good.replace('\n', " ") };
            for (input, answers, status) in [
                (format!("Input\n{good}{good}0\nOutput\n{good}"), 2 * count, 0),
                (format!("{good}{good}").replace('\n', "\r\n"), 2 * count, 0),
                (format!("{good}{one_line}{good}0"), 3 * count, 0),
                (format!("{good}{one_line} x\n{good}"), 2 * count, 1),
                (format!("{good}0\n{good}"), count, 1),
            ] {
                let outcome = run_every_way(program, input.as_bytes());
                assert_eq!(
                    (outcome.stdout.lines().count(), outcome.status),
                    (answers, Some(status)),
                    "{}",
                    outcome.stderr
                );
            }
        }
    }
}

/// Chunks are read without moving the file's position, and a stream is not.
#[test]
#[cfg(unix)]
fn threads_read_a_regular_batch_in_chunks() {
    for (program, threads) in itertools::iproduct!(PROGRAMS, [1, 3]) {
        let mut file = tempfile::tempfile().unwrap();
        file.write_all(&generated(&format!("{program} --size 5-70 --cases 900"))).unwrap();
        file.rewind().unwrap();
        let mut program = command(&format!("{program} --threads {threads}"));
        let output = program.stdin(file.try_clone().unwrap()).output().unwrap();
        assert_eq!(output.stdout.lines().count(), 900);
        assert_eq!(file.stream_position().unwrap() == 0, threads > 1);
    }
}

#[test]
fn a_byte_order_mark_means_the_same_on_any_thread() {
    let good = String::from_utf8(cases("obstacle --size 40 --cases 300")).unwrap();
    let appended = [good.as_bytes(), &utf16("1\n5\n0\n", u16::to_le_bytes)].concat();
    assert_eq!(run_every_way("obstacle", &appended).status, Some(1));
    let one_line = format!("\u{FEFF}{} x", good.replace('\n', " "));
    run_every_way("obstacle", one_line.as_bytes())
        .assert_fails_with(&format!("column {} ", good.len() + 2));
}

#[test]
#[cfg(target_os = "linux")]
fn workers_and_their_helpers_keep_to_the_threads_given() {
    let input = generated("merge-point --size 500 --robots 400 --cases 12");
    let mut child = spawn("merge-point --threads 4");
    let mut stdin = child.stdin.take().unwrap();
    std::thread::spawn(move || stdin.write_all(&input));
    let mut most = 0;
    while child.try_wait().unwrap().is_none() {
        most = most.max(status_of(&child, "Threads:"));
    }
    // The reader, four helpers, and one or two that are on their way out.
    assert!(most <= 7, "{most}");
}

/// Here most lines that look like a header are cells, and so most chunks are guessed wrong.
#[test]
fn a_wrong_guess_at_a_chunk_changes_nothing() {
    let input = format!("{}0\n", "3\n10\n1\n50\n1\n70\n1\n80\n1\n90\n".repeat(100_000));
    let answers = run_every_way("obstacle", input.as_bytes()).answers();
    assert!(answers.ends_with("Problem 100000: 152\n"));
}

/// A figure that Linux keeps about a child, or 0 once that has ended.
#[cfg(target_os = "linux")]
fn status_of(child: &Child, name: &str) -> usize {
    let status = std::fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap();
    let figure = status.lines().find_map(|line| line.strip_prefix(name)?.split_whitespace().next());
    figure.map_or(0, |figure| figure.parse().unwrap())
}

/// The most memory that a child has used, in megabytes.
#[cfg(target_os = "linux")]
fn peak_memory(child: &Child) -> usize {
    status_of(child, "VmHWM:") * 1024 / 1_000_000
}

#[test]
#[cfg(target_os = "linux")]
fn empty_fields_and_long_routes_keep_to_the_limit() {
    let serpentine = "wall-break --size 2000 --family serpentine --breaks 1 --packed";
    for (words, input, limit) in [
        (
            "obstacle --format uva929",
            format!("2 1 5000000\n{}\n", "1,,".repeat(5_000_000)).into_bytes(),
            16 + 80,
        ),
        ("wall-break --path", cases(serpentine), 16 + 64),
    ] {
        let mut child = spawn(words);
        child.stdin.as_mut().unwrap().write_all(&input).unwrap();
        child.stdout.as_mut().unwrap().read_exact(&mut [0]).unwrap();
        assert!(peak_memory(&child) < limit, "{words}: {} MB", peak_memory(&child));
        child.kill().and_then(|()| child.wait()).unwrap();
    }
}

#[test]
#[cfg(target_os = "linux")]
fn memory_follows_the_largest_case() {
    for (words, repeats, limit) in [
        ("obstacle --size 125 --cases 100", 40, 16),
        ("obstacle --size 2 --cases 100000", 20, 16),
        ("obstacle --size 2000 --max-cost 1000000000", 1, 16 + 64),
        ("merge-point --size 1000 --robots 900000 --density 2", 1, 16 + 64),
        ("merge-point --size 1000 --robots 300 --family dungeon --scale 60", 1, 16 + 64),
        ("merge-point --size 2000000x1 --robots 2000000 --density 0", 1, 16 + 128),
        ("merge-point --size 1000000x2 --robots 2000000 --density 0", 1, 16 + 128),
        ("wall-break --size 2x1000000 --breaks 70000 --density 60", 1, 16 + 32),
    ] {
        let program = words.split(' ').next().unwrap();
        let count = gridwalk::generate::Generator::from_words(words).recipe.cases;
        let text = cases(words);
        let mut child = spawn(&format!("{program} --threads 4"));
        let mut stdin = child.stdin.take().unwrap();
        let stdout = child.stdout.take().unwrap();
        std::thread::scope(|scope| {
            scope.spawn(|| (0..repeats).for_each(|_| stdin.write_all(&text).unwrap()));
            assert!(BufReader::new(stdout).lines().nth(repeats * count - 1).is_some());
        });
        assert!(peak_memory(&child) < limit, "{words}: {} MB", peak_memory(&child));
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
