//! `--source`, in each language. These need `c++`, `javac` and `python3`, so only CI runs them.

use std::path::Path;

use crate::common::{folder, folder_of, format, run_with, words, Outcome};

fn stress(name: &str, file: &str) -> Outcome {
    let words =
        format!("gridwalk stress {} --rounds 10 --time-limit 60 --save", words(format(name)));
    run_with(
        &words,
        &[&folder_of(&[]).path(), &"--source", &Path::new("tests/solutions").join(file)],
    )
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
fn a_bare_solution_gets_its_driver() {
    for file in ["leetcode1293.cpp", "leetcode3286.java", "leetcode296.py"] {
        let name = file.split('.').next().unwrap();
        stress(name, file).answers();
        let words = format!("gridwalk check {} --time-limit 60", words(format(name)));
        run_with(
            &words,
            &[&folder(format(name)), &"--source", &Path::new("tests/solutions").join(file)],
        )
        .answers();
    }
}

#[test]
#[ignore = "needs other compilers"]
fn state_that_is_left_over_shows() {
    stress("leetcode296", "leetcode296-leftover-state.py").assert_fails_with("problem 2: ");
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
    check("a.go", "").assert_fails_with("expected a .cpp, .rs, .java or .py file");
}

#[test]
#[ignore = "needs other compilers"]
fn a_crash_shows_its_cause() {
    let python = "import sys\nprint('noise\\n' * 9999, file=sys.stderr)\n[][3]";
    check("a.py", python).assert_fails_with("IndexError: list index out of range");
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
