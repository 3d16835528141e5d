//! The command line of `gridwalk`.

use std::ffi::OsString;
use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::time::Duration;

use clap::builder::{PossibleValue, PossibleValuesParser};
use clap::error::ErrorKind;
use clap::{arg, value_parser, Arg, ArgMatches, Command};
use itertools::Itertools;

use super::check::Check;
use super::generate::Recipe;
use super::process::Program;
use super::rules::Rules;
use super::stress::Stress;
use super::Family;
use crate::cli::catalog;
use crate::obstacle::MAX_COST;

pub enum Task {
    Check(Check),
    Generate(Recipe),
    Stress(Stress),
}

type Numbers = RangeInclusive<u64>;

/// Reads the process's arguments, and exits if they are wrong or only ask for help.
pub fn parse() -> Task {
    let mut command = command();
    let matches = command.get_matches_mut();
    let (name, matches) = matches.subcommand().expect("a subcommand is required");
    let subcommand = command.find_subcommand_mut(name).expect("it has just matched");
    task(name, matches)
        .unwrap_or_else(|message| subcommand.error(ErrorKind::InvalidValue, message).exit())
}

fn task(name: &str, matches: &ArgMatches) -> Result<Task, String> {
    let (binary, format): (String, String) = (get(matches, "PROBLEM"), get(matches, "format"));
    let rules = Rules::of(&binary, &format).ok_or_else(|| {
        let known = catalog::all()
            .filter(|judge| judge.binary() == binary)
            .map(|judge| judge.name())
            .join(", ");
        format!("{binary} has no format {format:?}; it has {known}")
    })?;
    let program = || Program {
        words: matches.get_many("COMMAND").into_iter().flatten().cloned().collect(),
        time_limit: get(matches, "time-limit"),
    };
    Ok(match name {
        "check" => Task::Check(Check {
            judge: rules.judge,
            folder: get(matches, "DIR"),
            program: program(),
        }),
        "stress" => Task::Stress(Stress {
            rules,
            program: program(),
            seed: get(matches, "seed"),
            rounds: get(matches, "rounds"),
            folder: get(matches, "save"),
        }),
        _ => {
            let recipe =
                recipe(if matches.get_flag("packed") { rules.packed() } else { rules }, matches);
            recipe.objection().map_or(Ok(Task::Generate(recipe)), Err)?
        }
    })
}

fn recipe(rules: Rules, matches: &ArgMatches) -> Recipe {
    let ([rows, cols], family): ([Numbers; 2], String) =
        (get(matches, "size"), get(matches, "family"));
    Recipe {
        family: Family::ALL
            .into_iter()
            .find(|(known, _)| known.name() == family)
            .expect("clap knows the names")
            .0,
        rows,
        cols,
        cases: get(matches, "cases"),
        seed: get(matches, "seed"),
        density: matches.get_one::<u8>("density").map(|&density| density.into()),
        scale: get::<u16>(matches, "scale").into(),
        holes: get::<u16>(matches, "holes").into(),
        max_cost: matches.get_one("max-cost").copied().unwrap_or(rules.max_cost),
        breaks: get(matches, "breaks"),
        anywhere: matches.get_flag("anywhere"),
        robots: get(matches, "robots"),
        rules,
    }
}

/// The value of an argument that is required or has a default.
fn get<T: Clone + Send + Sync + 'static>(matches: &ArgMatches, name: &str) -> T {
    matches.get_one::<T>(name).expect("it is required or has a default").clone()
}

fn command() -> Command {
    let subcommand = |name, about| {
        Command::new(name).about(about).args([
            arg!(<PROBLEM>).value_parser(catalog::BINARIES),
            arg!(--format <NAME> "How inputs and answers are spelled").default_value("batch"),
        ])
    };
    let program = || {
        arg!([COMMAND] ... "Your program and its arguments, run without a shell")
            .last(true)
            .value_parser(value_parser!(OsString))
    };
    let time_limit = |default| {
        arg!(--"time-limit" <SECONDS> "For each run").value_parser(seconds).default_value(default)
    };
    let check = subcommand(
        "check",
        "Run our solver, or yours, on each NAME.in against NAME.out or NAME.ans",
    )
    .args([arg!(<DIR>).value_parser(value_parser!(PathBuf)), time_limit("10"), program()]);
    let stress =
        subcommand("stress", "Find the smallest input on which your program differs from ours")
            .args([
                seed(),
                arg!(--rounds <N> "Runs of your program")
                    .value_parser(value_parser!(u64).range(1..))
                    .default_value("300"),
                arg!(--save <DIR> "Where to save a failing input")
                    .value_parser(value_parser!(PathBuf))
                    .default_value("."),
                time_limit("2"),
                program().required(true),
            ]);
    Command::new("gridwalk")
        .version(env!("CARGO_PKG_VERSION"))
        .about("Test your own solutions to obstacle, wall-break and merge-point")
        .after_help(
            "Exit status: 0 if all agrees, 1 if something does not, 2 for a wrong command line.",
        )
        .subcommand_required(true)
        .arg_required_else_help(true)
        .subcommands([
            check,
            subcommand("generate", "Write a seeded input").args(recipe_arguments()),
            stress,
        ])
}

fn seed() -> Arg {
    arg!(--seed <N> "The same seed gives the same inputs")
        .value_parser(value_parser!(u64))
        .default_value("1")
}

fn recipe_arguments() -> [Arg; 12] {
    let families = Family::ALL
        .map(|(family, purpose)| PossibleValue::new(&*family.name().leak()).help(purpose));
    [
        arg!(--family <NAME> "The kind of map")
            .value_parser(PossibleValuesParser::new(families))
            .default_value("random"),
        arg!(--size <SIZE> "N or RxC, where each may be a range such as 2-125")
            .value_parser(size)
            .default_value("10"),
        arg!(--cases <N> "The number of cases")
            .value_parser(value_parser!(usize))
            .default_value("1"),
        seed(),
        arg!(--density <PERCENT> "Walls in random maps [default: 25; 45 for percolation]")
            .value_parser(value_parser!(u8).range(..=100)),
        arg!(--scale <CELLS> "The width of a hill, block or room")
            .value_parser(value_parser!(u16).range(2..))
            .default_value("12"),
        arg!(--holes <N> "Walls in a thousand to knock out")
            .value_parser(value_parser!(u16).range(..=1000))
            .default_value("0"),
        arg!(--"max-cost" <N> "obstacle: the highest cost [default: the judge's]")
            .value_parser(value_parser!(u32).range(..=i64::from(MAX_COST))),
        arg!(--breaks <K> "wall-break: K, or a range").value_parser(numbers).default_value("1"),
        arg!(--anywhere "wall-break: put the ends anywhere, not in the corners"),
        arg!(--robots <N> "merge-point: the number of robots, or a range")
            .value_parser(numbers)
            .default_value("4"),
        arg!(--packed "Put no separator between cells"),
    ]
}

fn seconds(text: &str) -> Result<Duration, String> {
    let time = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.filter(|time| !time.is_zero())
        .ok_or_else(|| "expected a positive number of seconds".into())
}

fn numbers(text: &str) -> Result<Numbers, String> {
    let (low, high) = text.split_once('-').unwrap_or((text, text));
    let range = low.parse().ok().zip(high.parse().ok()).map(|(low, high)| low..=high);
    range
        .filter(|range| !range.is_empty())
        .ok_or_else(|| "expected a number, or a range such as 2-9".into())
}

fn size(text: &str) -> Result<[Numbers; 2], String> {
    let (rows, cols) = text.split_once(['x', 'X']).unwrap_or((text, text));
    let sides = [numbers(rows)?, numbers(cols)?];
    if sides.iter().any(|side| side.contains(&0)) {
        return Err("a grid has at least one row and one column".into());
    }
    Ok(sides)
}
