//! `--path`, `--draw` and `--png`.

use std::fs::{self, File};
use std::io::BufReader;

use clap::ValueEnum;
use gridwalk::format::Instance;
use gridwalk::generate::Family;
use gridwalk::generate::Generator;
use gridwalk::{Cell, Move, Route};
use itertools::Itertools;

use crate::common::{command, feed, run};

/// Each case of every family, with the lines that `--path` printed for it.
fn printed(binary: &str) -> Vec<(Instance, Vec<String>)> {
    let solve = |family: &Family| {
        let mut generate = Generator::from_words(&format!(
            "{binary} --cases 60 --size 1-45 --breaks 0-4 --robots 0-6"
        ));
        generate.recipe.family = *family;
        generate.recipe.anywhere = binary == "wall-break";
        let output = run(&format!("{binary} --path"), generate.text()).answers();
        let reports = output
            .split("Problem ")
            .skip(1)
            .map(|report| report.lines().map(String::from).collect());
        let cases = generate.recipe.instances(generate.target.find().unwrap()).collect_vec();
        cases.into_iter().zip_eq(reports).collect_vec()
    };
    Family::value_variants().iter().flat_map(solve).collect()
}

fn numbers(text: &str) -> Vec<i64> {
    text.split([' ', ':']).filter_map(|word| word.parse().ok()).collect()
}

fn route(start: Cell, line: &str) -> Route {
    let step = |letter| Move::ALL["RDLU".find(letter).unwrap()];
    Route { start, moves: line.split_once(": ").unwrap().1.chars().map(step).collect() }
}

#[test]
fn an_obstacle_route_adds_up() {
    for (case, lines) in printed("obstacle") {
        let route = route(case.start, &lines[1]);
        assert_eq!(route.end(), case.end);
        assert_eq!(
            route.cells().map(|cell| i64::from(case.cells[cell])).sum::<i64>(),
            numbers(&lines[0])[1]
        );
    }
}

#[test]
fn a_wall_break_route_keeps_to_its_breaks() {
    for (case, lines) in printed("wall-break") {
        let moves = numbers(&lines[0])[1];
        assert_eq!(lines.len(), if moves < 0 { 1 } else { 2 });
        for route in lines[1..].iter().map(|line| route(case.start, line)) {
            assert_eq!((route.end(), route.moves.len() as i64), (case.end, moves));
            assert!(
                route.cells().skip(1).map(|cell| u64::from(case.cells[cell])).sum::<u64>()
                    <= case.budget
            );
        }
    }
}

#[test]
fn every_robot_walks_to_the_meeting() {
    for (case, lines) in printed("merge-point") {
        let [_, sum, row, col] = numbers(&lines[0])[..] else {
            assert!(lines.len() == 1 && lines[0].ends_with(": -1"));
            continue;
        };
        let robots = case.cells.cells().filter(|&cell| case.cells[cell] == 1);
        let routes = robots.zip_eq(&lines[1..]).map(|(robot, line)| {
            assert!(line.starts_with(&format!("Path from {} {}: ", robot.row, robot.col)));
            let route = route(robot, line);
            assert!(
                route.end() == Cell::new(row as usize, col as usize)
                    && route.cells().all(|cell| case.cells[cell] != 2)
            );
            route.moves.len() as i64
        });
        assert_eq!(routes.sum::<i64>(), sum);
    }
}

#[test]
fn drawings_read_without_colour() {
    for (binary, input, drawing) in [
        ("obstacle", "2\n5 14\n3 9\n", "Problem 1: 17\n[ 5] 14\n[ 3][ 9]\n"),
        ("wall-break", "2 4 1\n0 0 1 3\n.#..\n###.\n", "Problem 1: 4\nS * > v\n# # # E\n"),
        ("wall-break", "1 3 0\n0 0 0 2\n.#.\n", "Problem 1: -1\nS # E\n"),
        ("merge-point", "3 3\n1#1\n...\n#1#\n", "Problem 1: 5 at 1 1\nR # R\n> M <\n# R #\n"),
    ] {
        let output = run(&format!("{binary} --draw"), input).answers();
        assert_eq!(output.split_once('(').unwrap().0, drawing);
    }
}

#[test]
fn a_cost_map_is_drawn_with_its_ends_and_blocked_cells() {
    let draw = |ends: &str| {
        run(&format!("obstacle --format matrix --path --draw {ends}"), "1,X,10\n4,2,1\n").answers()
    };
    assert_eq!(
        draw("--from 0,2 --to 1,0"),
        "17\nPath: DLL\n  1   X [10]\n[ 4][ 2][ 1]\n([ ] route from 0,2 to 1,0)\n"
    );
    assert_eq!(
        draw("--to 0,1"),
        "-1\n[ 1][ X] 10\n  4   2   1\n([ ] no route from the top left to 0,1)\n"
    );
}

#[test]
fn pictures_are_saved_for_the_cases_that_stand() {
    let folder = tempfile::tempdir().unwrap();
    let mut program = command("obstacle --png");
    program.arg(folder.path().join("new"));
    let outcome = feed(program, "2\n1 2\n3 4\n1\n5\n2\n1\n2 3\n0\n");
    assert_eq!((outcome.status, &*outcome.stdout), (Some(1), "Problem 1: 7\nProblem 2: 5\n"));
    let files = fs::read_dir(folder.path().join("new"))
        .unwrap()
        .map(|entry| entry.unwrap().path())
        .sorted()
        .collect_vec();
    assert!(
        files.iter().map(|file| file.file_name().unwrap()).eq(["problem-1.png", "problem-2.png"])
    );
    let mut reader =
        png::Decoder::new(BufReader::new(File::open(&files[0]).unwrap())).read_info().unwrap();
    let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
    reader.next_frame(&mut pixels).unwrap();
    // Four shades of cost, the margin, the route with its halo, the start and the end.
    assert!(pixels.iter().unique().count() >= 8);
}
