//! A scene as text that reads well with or without colour.

use std::fmt::{Display, Write};

use anstyle::{AnsiColor, Style};

use super::scene::{Mark, Scene};
use crate::Cell;
use crate::format::judge::Problem;

/// The grid, then a line that says what its signs mean.
pub fn text(scene: &Scene, colour: bool) -> String {
    let marks = &scene.marks;
    let digits = scene.highest_cost().map(|cost| cost.to_string().len());
    let mut text = String::new();
    for row in 0..marks.rows() {
        for cell in (0..marks.cols()).map(|col| Cell::new(row, col)) {
            let style = if colour { style(marks[cell]) } else { Style::new() };
            let cost: &dyn Display =
                if scene.is_solid(cell) { &'X' } else { &scene.case.cells[cell] };
            let written = match (digits, marks[cell]) {
                (Some(digits), Mark::Open | Mark::Wall) => {
                    write!(text, " {style}{cost:>digits$}{style:#} ")
                }
                (Some(digits), _) => write!(text, "{style}[{cost:>digits$}]{style:#}"),
                (None, mark) => write!(text, "{style}{}{style:#} ", sign(mark)),
            };
            written.expect("a string takes any text");
        }
        text.truncate(text.trim_end().len());
        text.push('\n');
    }
    text + &legend(scene)
}

fn sign(mark: Mark) -> char {
    match mark {
        Mark::Open => '.',
        Mark::Wall => '#',
        Mark::Step(step) => ['>', 'v', '<', '^'][step as usize],
        Mark::Broken => '*',
        Mark::Robot => 'R',
        Mark::Start => 'S',
        Mark::End => 'E',
        Mark::Meeting => 'M',
    }
}

fn style(mark: Mark) -> Style {
    match mark {
        Mark::Open => Style::new().dimmed(),
        Mark::Wall => Style::new(),
        Mark::Step(_) => AnsiColor::Cyan.on_default().bold(),
        Mark::Broken => AnsiColor::Red.on_default().bold().invert(),
        Mark::Robot | Mark::Start => AnsiColor::Green.on_default().bold().invert(),
        Mark::End | Mark::Meeting => AnsiColor::Magenta.on_default().bold().invert(),
    }
}

fn legend(scene: &Scene) -> String {
    let end = scene.case.end;
    // The end's own sign hides a wall under it, though that wall spends a break.
    let note = match scene.routes {
        _ if scene.marks[end] != Mark::End || !scene.is_solid(end) => "",
        [] => " (on a wall)",
        _ => " (on a broken wall)",
    };
    let name = |cell| match cell {
        Cell { row: 0, col: 0 } => "the top left".into(),
        _ if cell == scene.marks.last_cell() => "the bottom right".into(),
        Cell { row, col } => format!("{row},{col}"),
    };
    match scene.problem {
        Problem::Obstacle => {
            let what = if scene.routes.is_empty() { "no route" } else { "route" };
            format!("([ ] {what} from {} to {})\n", name(scene.case.start), name(end))
        }
        Problem::WallBreak => {
            format!("(S start   E end{note}   >v<^ route   * broken wall   # wall)\n")
        }
        Problem::MergePoint => "(R robot   M meeting cell   >v<^ routes   # blocked)\n".into(),
    }
}
