//! Every submission is built with a bare compiler, and run on `testdata`.

use std::fs;
use std::path::Path;
use std::process::Command;

use gridwalk::tools::generate::Recipe;
use gridwalk::tools::Family;
use itertools::Itertools;

use crate::bundle;
use crate::common::{compile, feed, pairs, recipe, run, FORMATS};

/// Stands in for LeetCode: reads one case, and calls the solution.
const DRIVER: &str = r#"
struct Solution;
fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let (list, rest) = text.rsplit_once("]]").unwrap();
    let digits = |row: &str| row.chars().filter_map(|c| Some(c.to_digit(10)? as i32)).collect();
    let grid: Vec<Vec<i32>> = list.split(']').map(digits).collect();
    let _k: i32 = rest.rsplit('=').next().unwrap().trim().parse().unwrap_or(0);
    println!("{}", Solution::CALL);
}
"#;

fn leetcode_call(name: &str) -> Option<&'static str> {
    Some(match name {
        "leetcode1293" => "shortest_path(grid, _k)",
        "leetcode2290" => "minimum_obstacles(grid)",
        "leetcode296" => "min_total_distance(grid)",
        "leetcode317" => "shortest_distance(grid)",
        _ => return None,
    })
}

fn check(path: &Path, rustc: &str, edition: &str) {
    let (name, text) =
        (path.file_stem().unwrap().to_str().unwrap(), fs::read_to_string(path).unwrap());
    assert!(text.len() < 50_000, "{name} has {} bytes", text.len());
    assert!(
        !text.contains("thread::")
            && !text.contains("#[test]")
            && text.lines().all(|line| line.len() < 200)
    );
    if let Some(call) = leetcode_call(name) {
        assert!(
            text.contains("impl Solution")
                && !text.contains("struct Solution")
                && !text.contains("fn main")
        );
        fs::write(path, text + &DRIVER.replace("CALL", call)).unwrap();
    }
    let program = path.with_extension(std::env::consts::EXE_EXTENSION);
    compile(rustc, edition, path, &program);
    let (binary, format) =
        FORMATS.into_iter().find(|&known| known == (name, "batch") || known.1 == name).unwrap();
    let trailer = if format == "batch" { "3 words after the end\n" } else { "" };
    for pair in pairs(binary, format) {
        assert_eq!(
            feed(Command::new(&program), pair.input + trailer).answers(),
            pair.expected,
            "{:?}",
            pair.path
        );
    }
    // Grids that are large enough for every method.
    let thin = if name == "leetcode2290" {
        vec![(Family::Random, 2, 50_000), (Family::Random, 50_000, 2)]
    } else {
        vec![]
    };
    for (family, rows, cols) in
        Family::ALL.map(|(family, _)| (family, 150, 150)).into_iter().chain(thin)
    {
        let input = Recipe {
            family,
            robots: 2..=if name == "leetcode317" { 9 } else { 900 },
            ..recipe(binary, format).sized(rows, cols)
        }
        .text();
        let expected = run(&format!("{binary} --format {format}"), &input).answers();
        assert_eq!(feed(Command::new(&program), input).answers(), expected, "{name}: {family:?}");
    }
}

fn check_all(rustc: &str, edition: &str) {
    let folder = tempfile::tempdir().unwrap();
    let paths = bundle::write_all(folder.path()).unwrap();
    assert_eq!(paths.iter().unique().count(), 9);
    std::thread::scope(|scope| {
        for half in paths.chunks(5) {
            scope.spawn(move || half.iter().for_each(|path| check(path, rustc, edition)));
        }
    });
}

#[test]
fn submissions_run_as_edition_2024() {
    check_all("rustc", "2024");
}

#[test]
#[ignore = "needs Rust 1.75, named by OLD_RUSTC"]
fn submissions_run_on_the_oldest_compiler() {
    check_all(&std::env::var("OLD_RUSTC").expect("OLD_RUSTC"), "2021");
}
