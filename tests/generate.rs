//! `gridwalk generate`.

use clap::ValueEnum;
use gridwalk::cli::{catalog, Kind};
use gridwalk::tools::suite::suite;
use gridwalk::tools::Family;
use itertools::{iproduct, Itertools};

use crate::common::{folder_of, generated, run, run_with, words};

fn family_names() -> Vec<String> {
    Family::value_variants().iter().map(|family| format!("{family:?}").to_lowercase()).collect()
}

#[test]
fn every_family_is_valid_in_every_format() {
    for (format, (seed, family)) in iproduct!(catalog::all(), family_names().iter().enumerate()) {
        let options = format!("{} --family {family} --size 2-24 --seed {seed}", words(format));
        assert!(!run(&words(format), generated(&options)).answers().is_empty(), "{options}");
    }
}

#[test]
fn by_default_a_case_has_an_answer() {
    let formats = catalog::all().filter(|format| format.kind() != Kind::Obstacle);
    let families =
        family_names().into_iter().filter(|name| !["sealed", "separated"].contains(&&**name));
    for (format, family, side) in iproduct!(formats, families.collect_vec(), [10, 30]) {
        let is_answered = |&seed: &u32| {
            let input = generated(&format!(
                "{} --family {family} --size {side} --seed {seed}",
                words(format)
            ));
            let answer =
                String::from_utf8(format.solve(&input, &Default::default()).unwrap()).unwrap();
            !answer.contains("-1") && answer != "NO\n"
        };
        // Buildings in a corridor are always in each other's way.
        let is_hopeless = format.name() == "leetcode317"
            && ["maze", "serpentine", "spiral", "slanted"].contains(&&*family);
        assert!(
            is_hopeless || (0..20).filter(is_answered).count() >= 5,
            "{} {family} {side}",
            words(format)
        );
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

#[test]
fn each_suite_reaches_its_judges_bounds_and_stays_within_them() {
    for format in catalog::all() {
        let bounds = &format.judge().bounds;
        let cases = suite(format, None).flat_map(|test| test.cases).collect_vec();
        assert!(cases.iter().all(|case| bounds.allows(case)));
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
