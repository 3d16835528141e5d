//! What the programs need to know about each problem.

use clap::ValueEnum;

use crate::format::judge::Instance;
use crate::format::{self, Format};
use crate::merge_point::{self, Floor};
use crate::obstacle::{self, Course};
use crate::wall_break::{self, Trip};
use crate::{Cpu, Problem};

/// Which problem it is.
#[derive(Clone, Copy, Debug, PartialEq, ValueEnum)]
pub enum Kind {
    Obstacle,
    WallBreak,
    MergePoint,
}

impl Kind {
    /// The name of its program.
    pub fn name(self) -> &'static str {
        ["obstacle", "wall-break", "merge-point"][self as usize]
    }
}

/// A problem that has a program.
pub trait Program: Problem + Send + 'static {
    const KIND: Kind;
    /// The first line of `--help`.
    const ABOUT: &'static str;
    /// The default format with an example, for `--help`.
    const EXAMPLE: &'static str;
    const FORMATS: &'static [Format<Self>];

    fn solver_for(cpu: Cpu) -> Self::Solver;

    /// Lets the solver use up to `threads` threads on one case, if it can.
    fn lend_threads(_solver: &mut Self::Solver, _threads: usize) {}

    fn instance(&self) -> Instance;
}

impl Program for Course {
    const KIND: Kind = Kind::Obstacle;
    const ABOUT: &'static str =
        "The cheapest route from the top left to the bottom right of a grid of costs";
    const EXAMPLE: &'static str = include_str!("help/obstacle.txt");
    const FORMATS: &'static [Format<Self>] = format::OBSTACLE;

    fn solver_for(cpu: Cpu) -> Self::Solver {
        obstacle::Solver::with_cpu(cpu)
    }

    fn instance(&self) -> Instance {
        let costs = &self.costs;
        let cells = if costs.is_wide() { costs.wide.clone() } else { costs.narrow.map(u32::from) };
        Instance::across(cells, self.health.unwrap_or(0))
    }
}

impl Program for Trip {
    const KIND: Kind = Kind::WallBreak;
    const ABOUT: &'static str =
        "The shortest route between two cells that steps onto at most K walls";
    const EXAMPLE: &'static str = include_str!("help/wall-break.txt");
    const FORMATS: &'static [Format<Self>] = format::WALL_BREAK;

    fn solver_for(cpu: Cpu) -> Self::Solver {
        wall_break::Solver::with_cpu(cpu)
    }

    fn instance(&self) -> Instance {
        let cells = self.walls.map(u32::from);
        Instance { cells, start: self.start, end: self.end, budget: self.breaks }
    }
}

impl Program for Floor {
    const KIND: Kind = Kind::MergePoint;
    const ABOUT: &'static str = "The cell that every robot reaches with the least sum of distances";
    const EXAMPLE: &'static str = include_str!("help/merge-point.txt");
    const FORMATS: &'static [Format<Self>] = format::MERGE_POINT;

    fn solver_for(cpu: Cpu) -> Self::Solver {
        merge_point::Solver::with_cpu(cpu)
    }

    fn lend_threads(solver: &mut Self::Solver, threads: usize) {
        solver.threads = threads;
    }

    fn instance(&self) -> Instance {
        Instance::across(self.tiles.map(u32::from), 0)
    }
}
