//! What the tests share.

use std::ffi::OsStr;
use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::LazyLock;

use gridwalk::cli::{Job, Options};
use gridwalk::format::batch::Error;
use gridwalk::generate::Generator;
use itertools::Itertools;
use proptest::test_runner::{Config, RngSeed};
use tempfile::TempDir;

pub type Format = &'static gridwalk::format::Format;

pub const PROGRAMS: [&str; 3] = ["obstacle", "wall-break", "merge-point"];

/// The same cases on every run.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

pub fn formats() -> impl Iterator<Item = Format> + Clone {
    gridwalk::format::Format::ALL.iter()
}

/// What a program prints for an input, unless it refuses that.
pub fn solved(format: Format, input: &[u8]) -> Result<Vec<u8>, Error> {
    Job { format, options: &Options::default() }.solve(input)
}

/// The format whose folder in `testdata` has this name.
pub fn format(name: &str) -> Format {
    formats().find(|format| format.file_name() == name).unwrap()
}

/// The program's name, and the option that chooses the format.
pub fn words(format: Format) -> String {
    format!("{} --format {}", format.problem.name(), format.name)
}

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
    command.args(words).env_remove("CLICOLOR_FORCE").env_remove("RUST_BACKTRACE");
    command
}

#[derive(Debug, PartialEq)]
pub struct Outcome {
    pub status: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

pub fn feed(mut command: Command, input: impl AsRef<[u8]>) -> Outcome {
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    let input = input.as_ref();
    let output = std::thread::scope(|scope| {
        // A program need not read all of its input.
        scope.spawn(move || stdin.write_all(input));
        child.wait_with_output().unwrap()
    });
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

/// Runs one of our programs with more arguments after the words, and no input.
pub fn run_with(words: &str, more: &[&dyn AsRef<OsStr>]) -> Outcome {
    let mut command = command(words);
    command.args(more.iter().map(|argument| argument.as_ref()));
    feed(command, "")
}

impl Outcome {
    /// What a run that has to succeed printed.
    #[track_caller]
    pub fn answers(self) -> String {
        assert_eq!((self.status, &*self.stderr), (Some(0), ""), "{}", self.stdout);
        self.stdout
    }

    /// Asserts that the run failed, and said so much on one of its streams.
    #[track_caller]
    pub fn assert_fails_with(&self, words: &str) {
        let is_said = self.stdout.contains(words) || self.stderr.contains(words);
        assert!(self.status == Some(1) && is_said, "no {words:?} in {self:?}");
    }
}

/// What `gridwalk generate` prints for some words.
pub fn generated(words: &str) -> Vec<u8> {
    Generator::from_words(words).text()
}

pub fn folder(format: Format) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("testdata").join(format.file_name())
}

/// A temporary folder of files, each given by its path and its contents.
pub fn folder_of(files: &[(&str, &str)]) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    folder
}

pub struct Pair {
    pub path: PathBuf,
    pub input: String,
    pub expected: String,
}

pub fn pairs(format: Format) -> Vec<Pair> {
    let paths = fs::read_dir(folder(format)).unwrap().map(|entry| entry.unwrap().path());
    let inputs = paths.filter(|path| path.extension().unwrap() == "in").sorted();
    let read = |path: &Path| fs::read_to_string(path).unwrap();
    let pairs = inputs
        .map(|path| Pair { input: read(&path), expected: read(&path.with_extension("out")), path })
        .collect_vec();
    assert!(!pairs.is_empty());
    pairs
}

pub fn sample(format: Format) -> Pair {
    pairs(format).into_iter().find(|pair| pair.path.ends_with("sample.in")).unwrap()
}

pub fn utf16(text: &str, to_bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    format!("\u{FEFF}{text}").encode_utf16().flat_map(to_bytes).collect()
}

/// Builds one file with a bare compiler, which must not warn.
pub fn compile(rustc: &str, flags: &[&str], source: &Path, program: &Path) {
    let mut command = Command::new(rustc);
    command.args(flags).arg("-o").args([program, source]);
    let outcome = feed(command, "");
    assert!(
        outcome.status == Some(0) && outcome.stderr.is_empty(),
        "{source:?}: {}",
        outcome.stderr
    );
}

/// The program in `tests/solutions`. Its arguments are a format's folder and a mistake.
pub static CONTESTANT: LazyLock<PathBuf> = LazyLock::new(|| {
    let name = format!("contestant{}", std::env::consts::EXE_SUFFIX);
    let program = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    compile("rustc", &["-O", "--edition=2021"], "tests/solutions/contestant.rs".as_ref(), &program);
    program
});

/// Checks each item on a thread of its own. Shrinking takes all the time that it is allowed, so
/// failures on large inputs are best waited for together.
pub fn all_at_once<T: Send>(items: impl IntoIterator<Item = T>, check: impl Fn(T) + Sync) {
    std::thread::scope(|scope| {
        for item in items {
            scope.spawn(|| check(item));
        }
    });
}
