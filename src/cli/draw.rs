//! A scene as text that reads well with or without colour.

use std::fmt::Write;

use anstyle::{AnsiColor, Style};

use super::scene::{Ground, Mark, Scene, Solution};
use crate::{Cell, Grid};

/// The grid, then a line that says what its signs mean.
pub fn text(scene: &Scene, solution: Option<&Solution>, colour: bool) -> String {
    let marks = scene.marks(solution);
    let highest_cost = marks.cells().filter_map(|cell| scene.cost(cell)).max();
    let digits = highest_cost.map(|cost| cost.to_string().len());
    let mut text = String::new();
    for row in 0..marks.rows() {
        for cell in (0..marks.cols()).map(|col| Cell::new(row, col)) {
            let style = if colour { style(marks[cell]) } else { Style::new() };
            let written = match (scene.cost(cell).zip(digits), marks[cell]) {
                (Some((cost, digits)), Mark::Open) => {
                    write!(text, " {style}{cost:digits$}{style:#} ")
                }
                (Some((cost, digits)), _) => write!(text, "{style}[{cost:digits$}]{style:#}"),
                (None, mark) => write!(text, "{style}{}{style:#} ", sign(mark)),
            };
            written.expect("a string takes any text");
        }
        text.truncate(text.trim_end().len());
        text.push('\n');
    }
    text + &legend(scene, &marks, solution.is_some())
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

fn legend(scene: &Scene, marks: &Grid<Mark>, is_solved: bool) -> String {
    let signs = match scene.ground {
        Ground::NarrowCosts(_) | Ground::WideCosts(_) => {
            "[ ] route from the top left to the bottom right".into()
        }
        Ground::Tiles(_) => "R robot   M meeting cell   >v<^ routes   # blocked".into(),
        Ground::Walls(walls) => {
            // The end's own sign hides a wall under it, though that wall spends a break.
            let on_wall =
                scene.ends.is_some_and(|[_, end]| marks[end] == Mark::End && walls[end] == 1);
            let note = [["", ""], [" (on a wall)", " (on a broken wall)"]][usize::from(on_wall)]
                [usize::from(is_solved)];
            format!("S start   E end{note}   >v<^ route   * broken wall   # wall")
        }
    };
    format!("({signs})\n")
}
