//! The real programs against every pair in `testdata`.

use std::fs;

use crate::common::{command, feed, folder, pairs, run, FORMATS};

#[test]
fn every_pair_matches_from_a_pipe_and_from_a_file() {
    for (binary, format) in FORMATS {
        for pair in pairs(binary, format) {
            let words = format!("{binary} --format {format}");
            assert_eq!(run(&words, &pair.input).answers(), pair.expected, "{:?}", pair.path);
            let mut from_file = command(&words);
            from_file.arg(&pair.path);
            assert_eq!(feed(from_file, "").answers(), pair.expected, "{:?}", pair.path);
        }
    }
}

/// Other testing tools read the folders as they are, and stumble over any other file.
#[test]
fn the_folders_hold_only_pairs() {
    for (binary, format) in FORMATS {
        assert_eq!(
            fs::read_dir(folder(binary, format)).unwrap().count(),
            2 * pairs(binary, format).len()
        );
    }
    assert_eq!(fs::read_dir(folder("", "batch")).unwrap().count(), FORMATS.len());
}
