//! Routes between chosen cells of a cost map, against the baseline from corner to corner.

use itertools::Itertools;

use crate::timing::{Input, ms, ours};
use crate::workloads::Workload;

/// Each workload is one square grid.
pub fn compare(workloads: &[Workload]) {
    let columns =
        ["Map", "Baseline", "Corners", "With `X`", "With `inf`", "Backwards", "From the middle"];
    crate::heading(workloads, &columns);
    for workload in workloads {
        let text = String::from_utf8(workload.generate().text()).unwrap();
        let side: usize = text.lines().next().unwrap().parse().unwrap();
        let rows = text.lines().skip(1).take(side).collect_vec();
        let matrix =
            Workload { name: workload.name.clone(), words: "obstacle --format matrix".into() };
        let run = |mark: Option<&str>, [from, to]: [usize; 2]| {
            let mut command = ours(&matrix, 1);
            command.args([format!("--from={from},{from}"), format!("--to={to},{to}")]);
            Input::new(with_blocks(&rows, mark).as_bytes()).run(command)
        };
        let last = side - 1;
        let runs = [
            run(None, [0, last]),
            run(Some("X"), [0, last]),
            run(Some("inf"), [0, last]),
            run(None, [last, 0]),
            run(None, [side / 2, last]),
        ];
        let (baseline, times) = Input::of(workload).against_baseline(workload, runs);
        let ratios = times.map(|seconds| format!("{:.1}x", baseline / seconds));
        println!("| {} | {} | {} |", workload.name, ms(baseline), ratios.join(" | "));
    }
}

/// The rows, in which any `mark` blocks a square of 4 x 4 in each of 10 x 10.
fn with_blocks(rows: &[&str], mark: Option<&str>) -> String {
    let is_inside = |place: usize| (3..7).contains(&(place % 10));
    let line = |(row, costs): (usize, &&str)| {
        let cells = costs.split(' ').enumerate();
        cells
            .map(|(col, cost)| mark.filter(|_| is_inside(row) && is_inside(col)).unwrap_or(cost))
            .join(",")
    };
    rows.iter().enumerate().map(line).join("\n")
}
