//! Options and exit statuses.

use crate::common::{command, run};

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
        "gridwalk",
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
#[cfg(target_os = "linux")]
fn a_failed_write_is_an_error() {
    let full = std::fs::File::create("/dev/full").unwrap();
    let output = command("obstacle testdata/obstacle/sample.in").stdout(full).output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(output.stderr.starts_with(b"obstacle: cannot write the answers: "));
}
