//! `make bench`: whole programs against the baseline, as Markdown tables.
//!
//! An argument picks the rows that start with it, such as `race/obstacle` or `shapes`.

mod baseline;
mod peers;
mod timing;
mod ways;
mod workloads;

use timing::{ms, Input};
use workloads::Workload;

fn main() {
    let arguments: Vec<String> =
        std::env::args().skip(1).filter(|word| word != "--bench").collect();
    if let [flag, name] = &arguments[..] {
        assert_eq!(flag, "--peer");
        return peers::run(name);
    }
    let only = arguments.first().map_or("", String::as_str);
    let pick = |table: &str, all: Vec<Workload>| -> Vec<Workload> {
        all.into_iter()
            .filter(|workload| format!("{table}/{}", workload.name).starts_with(only))
            .collect()
    };
    race(&pick("race", workloads::race()));
    shapes(&pick("shapes", workloads::shapes()));
    ways::compare(&pick("ways", workloads::ways()));
    scale(&pick("scale", workloads::scale()));
}

/// Starts a table, if it will have rows.
fn heading(workloads: &[Workload], columns: &[&str]) {
    if !workloads.is_empty() {
        println!("\n| {} |\n|---{}|", columns.join(" | "), "|--:".repeat(columns.len() - 1));
    }
}

fn race(workloads: &[Workload]) {
    heading(workloads, &["Workload", "Baseline", "Reading", "gridwalk", "Ratio", "Two threads"]);
    for workload in workloads {
        let input = Input::new(&workload.recipe.text());
        let (baseline, ours) = input.against_baseline(workload.binary());
        let shared = input.time(workload.binary(), &["--threads", "2"]).seconds;
        let (reading, gain) = (input.time_peer("read").seconds, ours / shared);
        println!(
            "| {} | {} | {} | {} | {:.1}x | {gain:.2}x |",
            workload.name,
            ms(baseline),
            ms(reading),
            ms(ours),
            baseline / ours
        );
    }
}

fn shapes(workloads: &[Workload]) {
    heading(workloads, &["Shape", "Baseline", "gridwalk", "Ratio"]);
    let ratio = |workload: &Workload| {
        let (baseline, ours) =
            Input::new(&workload.recipe.text()).against_baseline(workload.binary());
        println!(
            "| {} | {} | {} | {:.1}x |",
            workload.name,
            ms(baseline),
            ms(ours),
            baseline / ours
        );
        baseline / ours
    };
    let ratios: Vec<f64> = workloads.iter().map(ratio).collect();
    if let Some(least) = ratios.iter().copied().reduce(f64::min) {
        let mean = (ratios.iter().map(|ratio| ratio.ln()).sum::<f64>() / ratios.len() as f64).exp();
        println!("\n{} shapes: geometric mean {mean:.1}x, least {least:.2}x", ratios.len());
    }
}

fn scale(workloads: &[Workload]) {
    heading(workloads, &["Case", "Million cells", "Time", "ns a cell", "Peak MB"]);
    for workload in workloads {
        let (input, recipe) = (Input::new(&workload.recipe.text()), &workload.recipe);
        let cells = (recipe.rows.end() * recipe.cols.end()) as f64 * recipe.cases as f64;
        let seconds = input.time(workload.binary(), &["--threads", "1"]).seconds;
        let memory =
            input.peak_megabytes(workload.binary()).map_or("?".into(), |size| format!("{size:.0}"));
        println!(
            "| {} | {:.1} | {} | {:.1} | {memory} |",
            workload.name,
            cells / 1e6,
            ms(seconds),
            seconds * 1e9 / cells
        );
    }
}
