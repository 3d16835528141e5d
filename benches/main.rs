//! `make bench`: whole programs against the baseline, as Markdown tables.
//!
//! An argument picks the rows that start with it, such as `race/obstacle` or `shapes`.

mod baseline;
mod ends;
mod judges;
mod peers;
mod rivals;
mod timing;
mod ways;
mod workloads;

use timing::{Input, ms};
use workloads::Workload;

fn main() {
    let arguments: Vec<String> =
        std::env::args().skip(1).filter(|word| word != "--bench").collect();
    if let [flag, name] = &arguments[..] {
        assert_eq!(flag, "--peer");
        return peers::run(name);
    }
    let only = arguments.first().map_or("", String::as_str);
    let pick = |table: &str, mut all: Vec<Workload>| {
        all.retain(|workload| format!("{table}/{}", workload.name).starts_with(only));
        all
    };
    ratios(&pick("maps", workloads::maps()));
    race(&pick("race", workloads::race()));
    ratios(&pick("shapes", workloads::shapes()));
    ends::compare(&pick("ends", workloads::ends()));
    judges::compare(only);
    ways::compare(&pick("ways", workloads::ways()));
    scale(&pick("scale", workloads::scale()));
}

/// Starts a table, if it will have rows.
fn heading<T>(rows: &[T], columns: &[&str]) {
    if !rows.is_empty() {
        println!("\n| {} |\n|---{}|", columns.join(" | "), "|--:".repeat(columns.len() - 1));
    }
}

fn race(workloads: &[Workload]) {
    heading(
        workloads,
        &["Workload", "Baseline", "gridwalk", "Ratio", "128-bit", "Two threads", "`--path`"],
    );
    for workload in workloads {
        let input = Input::of(workload);
        let on = |threads| timing::ours(workload, threads);
        let mut narrow = on(1);
        narrow.env("GRIDWALK_CPU", "128");
        let mut routed = on(1);
        routed.arg("--path");
        let commands = [on(1), narrow, on(2), routed];
        let (baseline, [ours, narrow, shared, routed]) =
            input.against_baseline(workload, commands.map(|command| input.run(command)));
        let ratios = [baseline / ours, baseline / narrow, ours / shared, routed / ours];
        let ratios = ratios.map(|ratio| format!("{ratio:.1}x")).join(" | ");
        println!("| {} | {} | {} | {ratios} |", workload.name, ms(baseline), ms(ours));
    }
}

fn ratios(workloads: &[Workload]) {
    heading(workloads, &["Workload", "Baseline", "gridwalk", "Ratio"]);
    let ratio = |workload: &Workload| {
        let input = Input::of(workload);
        let (baseline, [ours]) =
            input.against_baseline(workload, [input.run(timing::ours(workload, 1))]);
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
        println!("\n{} workloads: geometric mean {mean:.1}x, least {least:.2}x", ratios.len());
    }
}

fn scale(workloads: &[Workload]) {
    heading(workloads, &["Case", "Million cells", "Time", "ns a cell", "Peak MB"]);
    for workload in workloads {
        let input = Input::of(workload);
        let recipe = workload.generate().recipe;
        let cells = (recipe.size.rows.end() * recipe.size.cols.end()) as f64 * recipe.cases as f64;
        let seconds = timing::median_times([input.run(timing::ours(workload, 1))])[0];
        let memory = input.peak_megabytes(workload).map_or("?".into(), |size| format!("{size:.0}"));
        let each = seconds * 1e9 / cells;
        println!(
            "| {} | {:.1} | {} | {each:.1} | {memory} |",
            workload.name,
            cells / 1e6,
            ms(seconds)
        );
    }
}
