//! Options and exit statuses.

use crate::common::{command, feed, folder_of, run, run_with};

#[test]
fn help_shows_an_example_that_is_right() {
    for binary in ["obstacle", "wall-break", "merge-point"] {
        let help = run(&format!("{binary} --help"), "").answers();
        let example: Vec<&str> = help
            .lines()
            .skip_while(|line| !line.contains("Input  "))
            .skip(1)
            .take_while(|line| !line.is_empty())
            .collect();
        let (header, answer) = example[0].split_at(example[0].find("Problem").unwrap());
        assert_eq!(
            run(binary, format!("{header}\n{}", example[1..].join("\n"))).answers(),
            format!("{answer}\n")
        );
        assert_eq!(
            run(&format!("{binary} --version"), "").answers(),
            format!("{binary} {}\n", env!("CARGO_PKG_VERSION"))
        );
    }
}

#[test]
fn a_wrong_command_line_exits_with_2() {
    for words in [
        "obstacle --format boj2206",
        "obstacle --threads 0",
        "obstacle a b",
        "obstacle --format matrix --breaks 1",
        "obstacle --to 1,1",
        "merge-point --format matrix --from 0,0",
        "gridwalk submit obstacle --format matrix",
        "gridwalk submit obstacle --format boj2206",
        "wall-break --from 0,0",
        "wall-break --format matrix --from 3",
        "gridwalk",
        "gridwalk stress obstacle --source a.rs -- b",
        "gridwalk stress obstacle --size 1 -- b",
        "gridwalk generate obstacle --suite folder --size 3",
        "gridwalk stress obstacle",
        "gridwalk check obstacle . --format boj2206",
        "gridwalk generate obstacle --size 3x4",
        "gridwalk generate merge-point --size 20000",
    ] {
        let outcome = run(words, "");
        assert_eq!((outcome.status, &*outcome.stdout), (Some(2), ""), "{words}");
    }
}

#[test]
fn a_missing_file_is_named() {
    let outcome = run("obstacle no-such.in", "");
    assert_eq!(outcome.status, Some(1));
    assert!(outcome.stderr.starts_with("obstacle: \"no-such.in\": "), "{}", outcome.stderr);
}

#[test]
fn an_unknown_cpu_is_an_error() {
    let mut program = command("obstacle");
    program.env("GRIDWALK_CPU", "512");
    let outcome = feed(program, "1 5 0");
    assert_eq!((outcome.status, &*outcome.stdout), (Some(2), ""));
    assert!(outcome.stderr.contains("GRIDWALK_CPU"), "{}", outcome.stderr);
}

#[test]
#[cfg(target_os = "linux")]
fn a_failed_write_is_an_error() {
    for words in [
        "obstacle testdata/obstacle/sample.in",
        "obstacle --help",
        "wall-break --version",
        "gridwalk --help",
    ] {
        let full = std::fs::File::create("/dev/full").unwrap();
        let output = command(words).stdout(full).output().unwrap();
        assert_eq!(output.status.code(), Some(1), "{words}");
        assert!(String::from_utf8_lossy(&output.stderr).contains(": cannot write"), "{words}");
    }
}

#[test]
fn a_picture_that_cannot_be_written_keeps_the_answers_before_it() {
    let folder = folder_of(&[("problem-2.png/in-the-way", "")]);
    let outcome = run_with("obstacle testdata/obstacle/sample.in --png", &[&folder.path()]);
    outcome.assert_fails_with("problem-2.png");
    assert_eq!(outcome.stdout, "Problem 1: 20\nProblem 2: 19\n");
}

#[test]
#[cfg(target_os = "linux")]
fn a_lone_zero_ends_the_run_at_a_terminal() {
    use rustix::pty::{OpenptFlags, ioctl_tiocgptpeer, openpt, unlockpt};
    let flags = OpenptFlags::RDWR | OpenptFlags::NOCTTY | OpenptFlags::CLOEXEC;
    let mut keyboard = std::fs::File::from(openpt(flags).unwrap());
    unlockpt(&keyboard).unwrap();
    let terminal = ioctl_tiocgptpeer(&keyboard, flags).unwrap();
    std::io::Write::write_all(&mut keyboard, b"0\n").unwrap();
    let mut child = command("obstacle").stdin(terminal).spawn().unwrap();
    let (sender, ending) = std::sync::mpsc::channel();
    std::thread::spawn(move || sender.send(child.wait().unwrap()));
    assert!(ending.recv_timeout(std::time::Duration::from_secs(60)).unwrap().success());
}
