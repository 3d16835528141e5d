//! Turning a user's source file into a command.

use std::ffi::OsString;
use std::fs;
use std::io::{self, Read};
use std::path::Path;
use std::process::{Command, Stdio};

use itertools::Itertools;
use tempfile::TempDir;

use gridwalk::cli::about;
use gridwalk::cli::decoded;
use gridwalk::format::Format;

/// In a command, `$DIR` is the folder of the build, `$MAIN` the file that has `main`, and `$CLASS`
/// that file's stem.
struct Language {
    endings: &'static [&'static str],
    build: &'static [&'static str],
    run: &'static [&'static str],
    /// What LeetCode puts before a solution. It shares the first line, so that messages count right.
    imports: &'static str,
    /// A `main` that calls `Solution`, which is in a file of that name.
    driver: &'static str,
}

const LANGUAGES: [Language; 4] = [
    Language {
        endings: &["cpp", "cc", "cxx"],
        build: &["c++", "-O2", "-std=gnu++20", "-o", "$DIR/program", "$MAIN"],
        run: &["$DIR/program"],
        imports: "",
        driver: include_str!("drivers/cpp.txt"),
    },
    Language {
        endings: &["rs"],
        build: &["rustc", "-O", "--edition=2021", "--crate-name=program", "--out-dir", "$DIR", "$MAIN"],
        run: &["$DIR/program"],
        imports: "",
        driver: include_str!("drivers/rust.txt"),
    },
    Language {
        endings: &["java"],
        build: &["javac", "-encoding", "UTF-8", "-sourcepath", "$DIR", "-d", "$DIR", "$MAIN"],
        run: &["java", "-Xss256m", "-XX:+UseSerialGC", "-XX:-UsePerfData", "-cp", "$DIR", "$CLASS"],
        imports: "import java.util.*; import java.util.function.*; import java.util.stream.*; import java.math.*; ",
        driver: include_str!("drivers/java.txt"),
    },
    Language {
        endings: &["py"],
        build: &[],
        run: &["python3", "$MAIN"],
        imports: "",
        driver: include_str!("drivers/python.txt"),
    },
];

/// A command, and the folder that it needs.
pub struct Built {
    pub words: Vec<OsString>,
    pub folder: TempDir,
}

/// Builds a file once, with a driver if the judge calls a method. A failure has the compiler's words.
pub fn build(file: &Path, judge: &Format) -> io::Result<Built> {
    let ending = file.extension().unwrap_or_default().to_ascii_lowercase();
    let language =
        LANGUAGES.iter().find(|language| language.endings.iter().any(|&known| ending == known));
    let language = language
        .ok_or_else(|| about(file, io::Error::other("expected a .cpp, .rs, .java or .py file")))?;
    let folder = tempfile::tempdir()?;
    let main = lay_out(file, language, judge, folder.path()).map_err(|error| about(file, error))?;
    let expand = |word: &&str| match word.strip_prefix("$DIR") {
        Some(rest) => [folder.path().as_os_str(), rest.as_ref()].into_iter().collect(),
        None if *word == "$MAIN" => main.clone().into(),
        None if *word == "$CLASS" => main.file_stem().unwrap_or_default().into(),
        None => OsString::from(word),
    };
    if let [compiler, arguments @ ..] = language.build {
        let output =
            Command::new(compiler).args(arguments.iter().map(expand)).stdin(Stdio::null()).output();
        let output =
            output.map_err(|error| io::Error::other(format!("cannot run {compiler}: {error}")))?;
        if !output.status.success() {
            let said = String::from_utf8_lossy(&output.stderr);
            return Err(io::Error::other(format!(
                "{file:?} does not compile:\n{}",
                said.trim_end()
            )));
        }
    }
    Ok(Built { words: language.run.iter().map(expand).collect(), folder })
}

/// Writes what the build needs into `folder`, and returns the file that has `main`.
fn lay_out(
    file: &Path,
    language: &Language,
    judge: &Format,
    folder: &Path,
) -> io::Result<std::path::PathBuf> {
    let mut bytes = Vec::new();
    decoded(fs::File::open(file)?).read_to_end(&mut bytes)?;
    let ending = language.endings[0];
    let write = |stem: &str, bytes: &[u8]| {
        let path = folder.join(stem).with_extension(ending);
        fs::write(&path, bytes).map(|()| path)
    };
    let Some(method) = judge.method else {
        return match ending {
            "java" => write(&main_class(&String::from_utf8_lossy(&bytes)), &bytes),
            _ => std::path::absolute(file),
        };
    };
    write("Solution", &[language.imports.as_bytes(), &bytes].concat())?;
    let has_number = judge.bounds.fixed_budget().is_none();
    let snake =
        |c: char| if c.is_uppercase() { format!("_{}", c.to_lowercase()) } else { c.into() };
    let driver = (language.driver.replace("$METHOD", method))
        .replace("$SNAKE_METHOD", &method.chars().map(snake).join(""))
        .replace("$HAS_NUMBER", &has_number.to_string())
        .replace("$ARGUMENTS", if has_number { "grid, number" } else { "grid" });
    write("Driver", driver.as_bytes())
}

/// The class of a Java program that has `main`: the last one before it that starts a line.
fn main_class(source: &str) -> String {
    let before = source.split("void main").next().unwrap_or_default();
    let outer = before.lines().filter(|line| line.starts_with(char::is_alphabetic));
    let words = outer.flat_map(|line| line.split(|c: char| !(c.is_alphanumeric() || c == '_')));
    let names =
        words.filter(|word| !word.is_empty()).tuple_windows().filter(|&(word, _)| word == "class");
    names.last().map_or("Main", |(_, name)| name).into()
}
