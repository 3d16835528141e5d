//! What the tools and the bundler need to know about a judge, besides how to read its input.

use std::ops::RangeInclusive;

use crate::grid::{Cell, Grid};

/// A case of any problem as plain numbers, which are easy to make, alter and draw.
#[derive(Clone, Debug, PartialEq)]
pub struct Instance {
    /// Costs; or 1 for a wall; or 1 for a robot and 2 for a blocked cell.
    pub cells: Grid<u32>,
    pub start: Cell,
    pub end: Cell,
    /// The walls that may be broken, or the health that there is.
    pub budget: u64,
}

impl Instance {
    /// A case that goes from corner to corner.
    pub fn across(cells: Grid<u32>, budget: u64) -> Self {
        Self { start: Cell::new(0, 0), end: cells.last_cell(), cells, budget }
    }

    /// `ROWS COLUMNS`.
    pub fn size(&self) -> String {
        format!("{} {}", self.cells.rows(), self.cells.cols())
    }
}

pub struct Judge {
    /// The problem's name, as in "Baekjoon 2206".
    pub title: &'static str,
    /// The input and the answer in one line, for `--help`.
    pub help: &'static str,
    pub hint: Hint,
    pub spelling: Spelling,
    pub bounds: Bounds,
    pub submission: Submission,
}

/// When a message may suggest a format for an input that it reads and another has refused.
#[derive(Clone, Copy, PartialEq)]
pub enum Hint {
    Always,
    /// It could be a slip in a format that was chosen, as when K is left out.
    InsteadOfDefault,
    /// It asks another question of an input that looks the same.
    Never,
}

/// How a case is written.
#[derive(Clone, Copy)]
pub struct Spelling {
    /// The lines above the grid, if there are any.
    pub header: Option<fn(&Instance) -> String>,
    pub body: Body,
    /// The characters for the values 0, 1 and so on. Any further value is written as a number.
    pub symbols: &'static [u8],
    /// The characters for the start and the end, if they are marked on the grid.
    pub marks: Option<[u8; 2]>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Body {
    Spaced,
    Commas,
    Packed,
    /// A nested list, with the budget on the next line if the judge has one.
    List,
}

impl Spelling {
    pub const fn bare(body: Body) -> Self {
        Self { header: None, body, symbols: b"", marks: None }
    }

    pub const fn new(header: fn(&Instance) -> String, body: Body) -> Self {
        Self { header: Some(header), ..Self::bare(body) }
    }
}

/// The cases that a judge may set.
#[derive(Clone)]
pub struct Bounds {
    pub sides: RangeInclusive<usize>,
    pub cells: RangeInclusive<usize>,
    pub is_square: bool,
    /// The least and the highest value of a cell.
    pub values: RangeInclusive<u32>,
    /// For so many rows and columns, the budgets, if the problem has one.
    pub budgets: Option<fn(u64, u64) -> RangeInclusive<u64>>,
    pub ends: Ends,
    pub least_robots: usize,
    /// Whether the grid has no size line, so that its first row must not look like one, or like labels.
    pub is_bare: bool,
}

/// Where a route starts and ends.
#[derive(Clone, Copy, PartialEq)]
pub enum Ends {
    Corners,
    /// The corners, which hold 0.
    OpenCorners,
    Anywhere,
    /// Two different open cells.
    Open,
    /// As `Open`, within a wall all round, and with a route between them.
    Enclosed,
}

impl Bounds {
    /// Any grid with such sides and values, from corner to corner.
    pub const fn new(sides: RangeInclusive<usize>, values: RangeInclusive<u32>) -> Self {
        let cells = *sides.start() * *sides.start()..=sides.end().saturating_mul(*sides.end());
        let ends = Ends::Corners;
        Self {
            sides,
            cells,
            is_square: false,
            values,
            budgets: None,
            ends,
            least_robots: 0,
            is_bare: false,
        }
    }
}

/// The files that `make submit` writes.
#[derive(Clone, Copy)]
pub struct Submission {
    /// The pieces of the short file, which are laid end to end. There is none without them.
    pub short: &'static [&'static str],
    /// The `main` of the tuned file, if there is one.
    pub tuned: Option<&'static str>,
    /// The method of `Solution` that the judge calls, if it runs no `main`.
    pub method: Option<&'static str>,
}

impl Submission {
    pub const fn short(short: &'static [&'static str]) -> Self {
        Self { short, tuned: None, method: None }
    }

    pub const fn and_tuned(self, main: &'static str) -> Self {
        Self { tuned: Some(main), ..self }
    }
}

/// Pieces of short submissions.
pub const CHEAPEST_COST: &str = include_str!("../reference/obstacle.rs");
pub const FEWEST_MOVES: &str = include_str!("../reference/wall_break.rs");
pub const BEST_MEETING: &str = include_str!("../reference/merge_point.rs");
pub const INPUT: &str = include_str!("../reference/input.rs");
