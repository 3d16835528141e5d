//! `--source`, in each language. These need `c++`, `javac` and `python3`, so only CI runs them.

use std::path::Path;

use crate::common::{Outcome, all_at_once, folder_of, format, run_with, words};

/// Stresses a file whose name starts with its format. No verdict here depends on the clock.
fn stress(file: &Path) -> Outcome {
    let name = file.file_name().unwrap().to_str().unwrap().split('-').next().unwrap();
    // Python and Java take long, both to start and at the bounds.
    let options = match file.extension().unwrap().to_str() {
        Some("py" | "java") => "--rounds 20 --size 200",
        _ => "--rounds 300",
    };
    let words = format!("gridwalk stress {} {options} --time-limit 60 --save", words(format(name)));
    run_with(&words, &[&folder_of(&[]).path(), &"--source", &file])
}

/// Checks a program for `obstacle` on one tiny test.
fn check(file: &str, source: &str) -> Outcome {
    let folder = folder_of(&[("a.in", "1\n5\n0\n"), ("a.out", "Problem 1: 5\n"), (file, source)]);
    run_with(
        "gridwalk check obstacle --time-limit 60",
        &[&folder.path(), &"--source", &folder.path().join(file)],
    )
}

#[test]
#[ignore = "needs other compilers"]
fn right_solutions_pass() {
    for file in Path::new("tests/solutions/right").read_dir().unwrap() {
        stress(&file.unwrap().path()).answers();
    }
}

#[test]
#[ignore = "needs other compilers"]
fn wrong_solutions_are_told_what_to_fix() {
    let verdicts = [
        ("boj2206-notes-breaks-when-queued.cpp", "wrong answer in round"),
        ("boj2206-over-the-memory-limit.cpp", "over 192 MB (Baekjoon's for C++)"),
        ("leetcode1293-breaks-in-a-byte.cpp", "wrong answer in byte-wraps-at-128"),
        ("leetcode1293-reads-out-of-bounds.cpp", "AddressSanitizer"),
        ("leetcode296-leftover-state.py", "leftover state"),
    ];
    let folder = Path::new("tests/solutions/wrong");
    assert_eq!(folder.read_dir().unwrap().count(), verdicts.len());
    all_at_once(verdicts, |(file, verdict)| stress(&folder.join(file)).assert_fails_with(verdict));
}

#[test]
#[ignore = "needs other compilers"]
fn java_is_held_to_its_judges_rule() {
    let main = "{ public static void main(String[] a) { System.out.println(5); } }";
    for source in
        [format!("package a.b;\npublic class Main {main}"), format!("public final class A {main}")]
    {
        check("A.java", &source).assert_fails_with("Baekjoon would refuse it");
        let folder = folder_of(&[("a.in", "1\n5\n"), ("a.out", "5\n"), ("A.java", &source)]);
        let words = "gridwalk check obstacle --format euler083 --time-limit 60";
        run_with(words, &[&folder.path(), &"--source", &folder.path().join("A.java")]).answers();
    }
}

#[test]
#[ignore = "needs other compilers"]
fn a_whole_program_is_built_and_run() {
    let java = "class Helper {}\npublic class Main {\n  static class Inner {}\n  public static void main(String[] a) { System.out.println(\"Problem 1: 5\"); }\n}";
    check("my solution.java", java).answers();
    check("a b.cpp", "#include <cstdio>\nint main() { puts(\"Problem 1: 5\"); }").answers();
    check("1.a.rs", "fn main() { println!(\"Problem 1: 5\"); }").answers();
    check("a.py", "print('Problem 1: 5')").answers();
    check("a.cpp", "int main() { return undeclared_name; }").assert_fails_with("undeclared_name");
    check("a.rs", "use proconio::input; fn main() {}").assert_fails_with("the program after --");
    let c = "#include <stdio.h>\nint main() { int new = ONLINE_JUDGE; printf(\"Problem %d: 5\", new); }";
    check("a.c", c).answers();
    check("a.go", "").assert_fails_with("expected a .cpp, .c, .rs, .java or .py file");
}

#[test]
#[ignore = "needs other compilers"]
fn a_crash_shows_its_cause() {
    let python = "import sys\nprint('noise\\n' * 9999, file=sys.stderr)\n[][3]";
    check("a.py", python)
        .assert_fails_with("IndexError: list index out of range (line 3, in <module>)");
    let java = "public class Main { static int f() { return f() + 1; } public static void main(String[] a) { f(); } }";
    check("Main.java", java).assert_fails_with("java.lang.StackOverflowError");
    let folder = folder_of(&[
        ("a.in", "0"),
        ("a.out", ""),
        ("a.cpp", "int main(int n, char**) { return (new int[1])[n]; }"),
    ]);
    let program = folder.path().join("program");
    let mut build = std::process::Command::new("c++");
    build.args(["-fsanitize=address", "-o"]).arg(&program).arg(folder.path().join("a.cpp"));
    assert!(build.status().unwrap().success());
    run_with("gridwalk check obstacle", &[&folder.path(), &"--", &program])
        .assert_fails_with("AddressSanitizer: heap-buffer-overflow");
}
