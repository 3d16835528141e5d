//! Building a user's source file as its judge would.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use gridwalk::cli::{about, decoded};
use gridwalk::format::Format;
use itertools::Itertools;
use temp_dir::TempDir;
use walkdir::WalkDir;

use crate::limits::{Language, Limits};
use crate::process::{Solution, wait};

/// The endings that are known, the usual one first, and a `main` that calls a `Solution`.
const LANGUAGES: [(&[&str], Language, &str); 5] = [
    (&["cpp", "cc", "cxx"], Language::Cpp, include_str!("drivers/cpp.txt")),
    (&["c"], Language::Cpp, include_str!("drivers/c.txt")),
    (&["rs"], Language::Rust, include_str!("drivers/rust.txt")),
    (&["java"], Language::Java, include_str!("drivers/java.txt")),
    (&["py"], Language::Python, include_str!("drivers/python.txt")),
];

/// In megabytes. When a stack overflows, Java takes seven times its size to say so.
const MOST_JAVA_STACK: u32 = 256;

/// What LeetCode puts before Java. It shares the first line, so that messages count lines right.
const JAVA_IMPORTS: &str = "import java.util.*; import java.util.function.*; import java.util.stream.*; import java.math.*; import javafx.util.*; ";

/// Builds a file once, with a driver if the judge calls a method. A failure has the compiler's words.
pub fn build(
    file: &Path,
    format: &Format,
    limits: impl Fn(Language) -> Limits,
) -> io::Result<Solution> {
    let ending = file.extension().unwrap_or_default().to_ascii_lowercase();
    let known = LANGUAGES.iter().find(|(endings, ..)| endings.iter().any(|&known| ending == known));
    let unknown = || about(file, io::Error::other("expected a .cpp, .c, .rs, .java or .py file"));
    let &(endings, language, driver) = known.ok_or_else(unknown)?;
    crate::signals::catch();
    let folder = TempDir::new()?;
    // The program runs in another folder, and `TMPDIR` may be relative.
    let path = std::path::absolute(folder.path())?;
    let build = Build { folder: &path, format, limits: limits(language) };
    let words = build.lay_out(file, endings[0], driver).and_then(|main| match language {
        Language::Cpp => build.cpp(&main),
        Language::Rust => build.compile("rustc", "-O --edition=2021 --crate-name=program", &main),
        Language::Java => build.java(main),
        Language::Python => python().map(|python| vec![python, "-B".into(), main.into()]),
    });
    Ok(Solution {
        words: words.map_err(|error| about(file, error))?,
        limits: build.limits,
        starts_quickly: matches!(language, Language::Cpp | Language::Rust),
        has_driver: format.method.is_some(),
        _build: Some(folder),
    })
}

/// The interpreter itself. What is on the search path may be a script that takes long to find it.
fn python() -> io::Result<OsString> {
    let found = ["python3", "python"].into_iter().find_map(|name| {
        let said =
            Command::new(name).args(["-c", "import sys; print(sys.executable)"]).output().ok()?;
        String::from_utf8(said.stdout).ok().filter(|_| said.status.success())
    });
    let path = found.ok_or_else(|| io::Error::other("cannot run python3 or python"))?;
    Ok(path.trim_end().into())
}

struct Build<'a> {
    folder: &'a Path,
    format: &'a Format,
    limits: Limits,
}

impl Build<'_> {
    /// Writes what the build needs, and returns the file that has `main`.
    fn lay_out(&self, file: &Path, ending: &str, driver: &str) -> io::Result<PathBuf> {
        let mut bytes = Vec::new();
        decoded(File::open(file)?).read_to_end(&mut bytes)?;
        // A judge gets pasted text. What is in another encoding here can only be comments.
        let masked = || String::from_utf8_lossy(&bytes).replace(|c: char| !c.is_ascii(), "?");
        let text = std::str::from_utf8(&bytes).map_or_else(|_| masked(), String::from);
        let write = |stem: &str, text: &str| {
            let path = self.folder.join(stem).with_extension(ending);
            fs::write(&path, text).map(|()| path)
        };
        let Some(method) = self.format.method else { return write("Main", &text) };
        write("Solution", &[if ending == "java" { JAVA_IMPORTS } else { "" }, &text].concat())?;
        let has_number = self.format.bounds.fixed_budget().is_none();
        let snake =
            |c: char| if c.is_uppercase() { format!("_{}", c.to_lowercase()) } else { c.into() };
        let driver = (driver.replace("$METHOD", method))
            .replace("$SNAKE_METHOD", &method.chars().map(snake).join(""))
            .replace("$HAS_NUMBER", &has_number.to_string())
            .replace("$NUMBER", if has_number { ", number" } else { "" });
        write("Driver", &driver)
    }

    /// Runs a tool in the folder, where even its temporary files stay. A failure has its words.
    fn run(&self, tool: &str, flags: &str, paths: &[&Path]) -> io::Result<()> {
        let log = self.folder.join("log");
        let mut command = Command::new(tool);
        command.args(paths).args(flags.split_whitespace());
        command.current_dir(self.folder).env("TMPDIR", self.folder);
        command.stdin(Stdio::null()).stdout(Stdio::null()).stderr(File::create(&log)?);
        if wait(command, |_| false)?.is_some_and(|status| status.success()) {
            return Ok(());
        }
        let said = String::from_utf8_lossy(&fs::read(log)?)
            .replace(&*self.folder.join("").to_string_lossy(), "");
        let advice =
            "If it needs a library or other flags, build it yourself and pass the program after --";
        Err(io::Error::other(format!("it does not compile:\n{}\n{advice}", said.trim_end())))
    }

    fn compile(&self, compiler: &str, flags: &str, main: &Path) -> io::Result<Vec<OsString>> {
        let program = self.folder.join("program").with_extension(std::env::consts::EXE_EXTENSION);
        self.run(compiler, flags, &[main, "-o".as_ref(), &program]).map(|()| vec![program.into()])
    }

    fn cpp(&self, main: &Path) -> io::Result<Vec<OsString>> {
        // It is found only if the compiler has none of its own.
        fs::create_dir(self.folder.join("bits"))?;
        fs::write(self.folder.join("bits/stdc++.h"), include_str!("drivers/stdc++.txt"))?;
        let sanitizer = if self.format.method.is_some() { "-fsanitize=address -g1" } else { "" };
        let flags = format!("-O2 -DONLINE_JUDGE -idirafter . {sanitizer}");
        if main.extension() == Some("c".as_ref()) {
            return self.compile("cc", &format!("{flags} -std=gnu11 -lm"), main);
        }
        let wanted =
            [self.format.judge.cpp_standard, 20, 17].map(|year| format!("-std=gnu++{year}"));
        let is_known = |flag: &String| self.run("c++", &format!("{flag} -E -x c++ -"), &[]).is_ok();
        let standard = wanted.into_iter().find(is_known);
        self.compile("c++", &format!("{flags} -pthread {}", standard.unwrap_or_default()), main)
    }

    fn java(&self, main: PathBuf) -> io::Result<Vec<OsString>> {
        // It is compiled only if it is used, and a solution's own class of that name comes first.
        fs::create_dir_all(self.folder.join("javafx/util"))?;
        fs::write(self.folder.join("javafx/util/Pair.java"), include_str!("drivers/Pair.txt"))?;
        let javac = |file: &Path| {
            self.run("javac", "-J-Duser.language=en -encoding UTF-8 -cp . -d .", &[file])
        };
        javac(&main).or_else(|error| {
            // The compiler knows best which class is the public one.
            let said = error.to_string();
            let (_, name) =
                said.lines().find_map(|line| line.split_once("a file named ")).ok_or(error)?;
            fs::rename(&main, self.folder.join(name)).and_then(|()| javac(name.as_ref()))
        })?;
        let class =
            self.main_class().ok_or_else(|| io::Error::other("no class has a main method"))?;
        let judge = &self.format.judge;
        if judge.needs_main_class && class != "Main" {
            let rule = "main must be in a class Main, with no package line";
            let message = format!("{} would refuse it: {rule}, and is in {class}", judge.name);
            return Err(io::Error::other(message));
        }
        let stack = self.limits.stack_megabytes().min(MOST_JAVA_STACK);
        let heap = self.limits.megabytes.map(|most| format!("-Xmx{most}m")).unwrap_or_default();
        let words = format!(
            "java -DONLINE_JUDGE=true -Xss{stack}m {heap} -XX:+UseSerialGC -XX:-UsePerfData -cp"
        );
        let words = words.split_whitespace().map(OsString::from);
        Ok(words.chain([self.folder.into(), class.into()]).collect())
    }

    /// The full name of the compiled class that has `main`. Of several, the usual one.
    fn main_class(&self) -> Option<String> {
        let has_main = |class: &Vec<u8>| {
            let signs: [&[u8]; 2] = [b"\0\x04main", b"([Ljava/lang/String;)V"];
            signs.iter().all(|sign| memchr::memmem::find(class, sign).is_some())
        };
        let classes = WalkDir::new(self.folder).into_iter().filter_map(|entry| {
            let path = entry.ok()?.into_path();
            let name = path.strip_prefix(self.folder).ok()?.to_str()?.strip_suffix(".class")?;
            has_main(&fs::read(&path).ok()?).then(|| name.replace(std::path::is_separator, "."))
        });
        classes.min_by_key(|class| (class != "Driver", class != "Main", class.clone()))
    }
}
