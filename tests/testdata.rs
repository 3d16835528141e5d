//! The real programs against every pair in `testdata`, and every input in `tests/pasted`.

use std::fs;

use walkdir::WalkDir;

use crate::common::{command, feed, folder, formats, pairs, run, run_with, words};

#[test]
fn every_pair_matches_from_a_pipe_and_from_a_file() {
    for format in formats() {
        for pair in pairs(format) {
            assert_eq!(
                run_with(&words(format), &[&pair.path]).answers(),
                pair.expected,
                "{:?}",
                pair.path
            );
            for cpu in ["", "128", "portable"] {
                let mut program = command(&words(format));
                program.env("GRIDWALK_CPU", cpu);
                assert_eq!(feed(program, &pair.input).answers(), pair.expected, "{:?}", pair.path);
            }
        }
    }
}

/// Other testing tools read the folders as they are, and stumble over any other file.
#[test]
fn the_folders_hold_only_pairs() {
    for format in formats() {
        assert_eq!(fs::read_dir(folder(format)).unwrap().count(), 2 * pairs(format).len());
    }
    assert_eq!(fs::read_dir("testdata").unwrap().count(), formats().count());
}

#[test]
fn every_pasted_input_is_answered_or_refused() {
    let entries = WalkDir::new("tests/pasted").into_iter().map(|entry| entry.unwrap().into_path());
    let inputs: Vec<_> =
        entries.filter(|path| path.extension().is_some_and(|ending| ending == "in")).collect();
    assert!(inputs.len() >= 20);
    for path in inputs {
        let name = |up: usize| path.ancestors().nth(up).unwrap().file_name().unwrap().display();
        let outcome = run(&format!("{} --format {}", name(2), name(1)), fs::read(&path).unwrap());
        match fs::read_to_string(path.with_extension("refused")) {
            Ok(words) => {
                outcome.assert_fails_with(words.trim());
                assert_eq!(outcome.stdout, "");
            }
            Err(_) => assert_eq!(
                outcome.answers(),
                fs::read_to_string(path.with_extension("out")).unwrap()
            ),
        }
    }
}
