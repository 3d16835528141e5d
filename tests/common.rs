//! What the tests share.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use gridwalk::tools::generate::Recipe;
use gridwalk::tools::rules::Rules;
use itertools::Itertools;

/// Every program and format.
pub const FORMATS: [(&str, &str); 11] = [
    ("obstacle", "batch"),
    ("obstacle", "uva929"),
    ("obstacle", "matrix"),
    ("obstacle", "leetcode2290"),
    ("wall-break", "batch"),
    ("wall-break", "boj2206"),
    ("wall-break", "boj14442"),
    ("wall-break", "leetcode1293"),
    ("merge-point", "batch"),
    ("merge-point", "leetcode296"),
    ("merge-point", "leetcode317"),
];

pub fn binary(name: &str) -> &'static str {
    match name {
        "obstacle" => env!("CARGO_BIN_EXE_obstacle"),
        "wall-break" => env!("CARGO_BIN_EXE_wall-break"),
        "merge-point" => env!("CARGO_BIN_EXE_merge-point"),
        _ => env!("CARGO_BIN_EXE_gridwalk"),
    }
}

/// One of our programs with its arguments, from words parted by blanks.
pub fn command(words: &str) -> Command {
    let mut words = words.split(' ');
    let mut command = Command::new(binary(words.next().unwrap()));
    command.args(words).env_remove("CLICOLOR_FORCE");
    command
}

#[derive(Debug, PartialEq)]
pub struct Outcome {
    pub status: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

pub fn feed(command: Command, input: impl AsRef<[u8]>) -> Outcome {
    let output =
        assert_cmd::Command::from_std(command).write_stdin(input.as_ref()).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Outcome {
        status: output.status.code(),
        stdout: text(output.stdout),
        stderr: text(output.stderr),
    }
}

pub fn run(words: &str, input: impl AsRef<[u8]>) -> Outcome {
    feed(command(words), input)
}

impl Outcome {
    /// What a run that has to succeed printed.
    #[track_caller]
    pub fn answers(self) -> String {
        assert_eq!((self.status, &*self.stderr), (Some(0), ""), "{}", self.stdout);
        self.stdout
    }
}

pub fn recipe(binary: &str, format: &str) -> Recipe {
    Recipe::new(Rules::of(binary, format).unwrap())
}

/// The folder of a program's test data in one format.
pub fn folder(binary: &str, format: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("testdata").join(if format == "batch" {
        binary
    } else {
        format
    })
}

pub struct Pair {
    pub path: PathBuf,
    pub input: String,
    pub expected: String,
}

pub fn pairs(binary: &str, format: &str) -> Vec<Pair> {
    let paths = fs::read_dir(folder(binary, format)).unwrap().map(|entry| entry.unwrap().path());
    let inputs = paths.filter(|path| path.extension().unwrap() == "in").sorted();
    let read = |path: &Path| fs::read_to_string(path).unwrap();
    let pairs = inputs
        .map(|path| Pair { input: read(&path), expected: read(&path.with_extension("out")), path })
        .collect_vec();
    assert!(!pairs.is_empty());
    pairs
}

/// Builds one file with a bare compiler, which must not warn.
pub fn compile(rustc: impl AsRef<std::ffi::OsStr>, edition: &str, source: &Path, program: &Path) {
    let mut command = Command::new(rustc);
    command.args(["-O", "--edition", edition, "-o"]).args([program, source]);
    assert_eq!(feed(command, "").answers(), "");
}
