//! `gridwalk generate`.

use std::fs::File;

use clap::ValueEnum;
use gridwalk::Cell;
use gridwalk::format::Instance;
use gridwalk::format::judge::Problem;
use gridwalk::generate::Family;
use gridwalk::wall_break::fewest_moves;
use itertools::{Itertools, iproduct};

use crate::common::{folder_of, formats, generated, run, run_with, solved, words};

fn family_names() -> Vec<String> {
    Family::value_variants().iter().map(|family| format!("{family:?}").to_lowercase()).collect()
}

#[test]
fn every_family_is_valid_in_every_format() {
    for (format, (seed, family)) in iproduct!(formats(), family_names().iter().enumerate()) {
        let options = format!("{} --family {family} --size 2-24 --seed {seed}", words(format));
        assert!(!run(&words(format), generated(&options)).answers().is_empty(), "{options}");
    }
}

#[test]
fn by_default_a_case_has_an_answer() {
    let formats = formats().filter(|format| format.problem != Problem::Obstacle);
    let families =
        family_names().into_iter().filter(|name| !["sealed", "separated"].contains(&&**name));
    for (format, family, side) in iproduct!(formats, families.collect_vec(), [10, 30]) {
        let is_answered = |&seed: &u32| {
            let input = generated(&format!(
                "{} --family {family} --size {side} --seed {seed}",
                words(format)
            ));
            let answer = String::from_utf8(solved(format, &input).unwrap()).unwrap();
            !answer.contains("-1") && answer != "NO\n"
        };
        let least = match (format.name, &*family) {
            // Buildings in a corridor are always in each other's way, and in a passage often.
            ("leetcode317", "maze" | "serpentine" | "spiral" | "slanted") => 0,
            ("leetcode317", _) => 5,
            _ => 20,
        };
        assert!((0..20).filter(is_answered).count() >= least, "{} {family} {side}", words(format));
    }
}

#[test]
fn a_seed_always_gives_the_same_bytes() {
    let generated = |words| run(&format!("gridwalk generate {words}"), "").answers();
    assert_eq!(generated("obstacle --size 3 --seed 7"), "3\n7 4 8\n1 9 8\n8 7 0\n0\n");
    assert_eq!(
        generated("merge-point --family maze --size 3x5 --packed"),
        "3 5\n0X100\n0X1X1\n001X0\n0\n"
    );
    assert_ne!(generated("obstacle --seed 7"), generated("obstacle --seed 8"));
}

#[test]
fn a_size_outside_the_bounds_gets_a_note() {
    let outcome = run("gridwalk generate obstacle --size 126", "");
    assert_eq!(outcome.status, Some(0));
    assert!(
        outcome.stderr.contains("126 x 126 is outside the judge's bounds"),
        "{}",
        outcome.stderr
    );
}

/// What the judges' statements promise, written down apart from the formats' own bounds.
fn assert_keeps_the_statement(name: &str, Instance { cells, start, end, budget }: &Instance) {
    let [rows, cols] = [cells.rows(), cells.cols()];
    let count = |value: u32| cells.values().iter().filter(|&&cell| cell == value).count();
    let highest = *cells.values().iter().max().unwrap();
    let has_open_ends = cells[*start] == 0 && cells[*end] == 0;
    let is_kept = match name {
        "uva929" => rows.max(cols) <= 999 && highest <= 9,
        "euler083" => rows == cols && rows <= 700 && count(0) == 0,
        "aoc2021-15" => count(0) == 0 && highest <= 9,
        "leetcode2290" => (2..=100_000).contains(&(rows * cols)) && highest <= 1 && has_open_ends,
        "leetcode3286" => rows * cols >= 2 && (1..=rows + cols).contains(&(*budget as usize)),
        "boj2206" => rows.max(cols) <= 1000 && has_open_ends && *budget == 1,
        "boj14442" => has_open_ends && (1..=10).contains(budget),
        "leetcode1293" => has_open_ends && (1..=rows * cols).contains(&(*budget as usize)),
        "cses1193" | "arc005c" => has_open_ends && start != end,
        "abc007c" => {
            let is_rim = |cell: &Cell| {
                [0, rows - 1].contains(&cell.row) || [0, cols - 1].contains(&cell.col)
            };
            let moves = fewest_moves(&cells.map(|cell| cell == 1), *start, *end, 0);
            cells.cells().filter(is_rim).all(|cell| cells[cell] == 1) && moves > Some(0)
        }
        "leetcode296" => highest == 1 && count(1) >= 2,
        "leetcode317" => highest <= 2 && count(1) >= 1,
        _ => highest <= 9,
    };
    assert!(is_kept, "{name}: {rows} x {cols}");
}

#[test]
fn each_suite_reaches_its_judges_bounds_and_stays_within_them() {
    for format in formats() {
        let bounds = &format.bounds;
        let folder = folder_of(&[]);
        run_with(&format!("gridwalk generate {} --suite", words(format)), &[&folder.path()])
            .answers();
        let paths = folder.path().read_dir().unwrap().map(|entry| entry.unwrap().path());
        let inputs = paths.filter(|path| path.extension().unwrap() == "in");
        // The second part of Advent of Code's puzzle is no part of its input.
        let own = if format.name == "aoc2021-15" { 1 } else { usize::MAX };
        let read =
            |path| format.instances(File::open(path).unwrap()).unwrap().into_iter().take(own);
        let cases = inputs.flat_map(read).collect_vec();
        cases.iter().for_each(|case| assert_keeps_the_statement(format.name, case));
        let rows = cases.iter().map(|case| case.cells.rows()).minmax().into_option().unwrap();
        let cols = cases.iter().map(|case| case.cells.cols()).minmax().into_option().unwrap();
        assert_eq!(
            [rows, cols],
            [(*bounds.sides.start(), *bounds.sides.end()); 2],
            "{}",
            words(format)
        );
        let budgets = bounds.budgets_for(rows.1, cols.1);
        for budget in [*budgets.start(), *budgets.end()] {
            assert!(cases.iter().any(|case| case.budget == budget), "{}: {budget}", words(format));
        }
    }
}

#[test]
fn a_written_suite_passes_its_own_check() {
    let folder = folder_of(&[]);
    let wrote = run_with("gridwalk generate obstacle --suite", &[&folder.path()]).answers();
    let count = wrote.split(' ').nth(1).unwrap();
    assert_eq!(folder.path().read_dir().unwrap().count(), 2 * count.parse::<usize>().unwrap());
    let checked = run_with("gridwalk check obstacle", &[&folder.path()]).answers();
    assert!(checked.ends_with(&format!("{count} of {count} accepted\n")), "{checked}");
}
