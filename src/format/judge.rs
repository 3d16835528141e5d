//! The terms in which a [`super::Format`] describes a judge.
#![allow(missing_docs)]

use std::ops::RangeInclusive;

#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
pub enum Problem {
    Obstacle,
    WallBreak,
    MergePoint,
}

impl Problem {
    /// The name of its program.
    pub fn name(self) -> &'static str {
        ["obstacle", "wall-break", "merge-point"][self as usize]
    }
}

/// What a judge changes about a problem.
#[derive(Clone, Copy, PartialEq)]
pub enum Rule {
    /// The first cell is free, and the case is asked again on the grid tiled 5 x 5.
    Chiton,
    /// A route counts only if it costs less than the budget.
    Health,
    /// Robots are buildings, which block.
    Buildings,
}

/// How an input tells where its cases end.
#[derive(Clone, Copy, PartialEq)]
pub enum Framing {
    /// A `0` follows the last case.
    Terminated,
    /// The number of cases comes first.
    Counted,
    Single,
    /// Cases follow one another until the input ends.
    Open,
}

/// Part of a header.
#[derive(Clone, Copy, PartialEq)]
pub enum Field {
    /// Both the rows and the columns.
    Side,
    Rows,
    Cols,
    Breaks,
    /// A row and a column, counted from this number.
    Start(usize),
    End(usize),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Body {
    Spaced,
    Commas,
    Packed,
    /// A nested list, with the budget on the next line if the judge has one.
    List,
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

/// The cases that a judge may set.
pub struct Bounds {
    pub sides: RangeInclusive<usize>,
    pub cells: RangeInclusive<usize>,
    pub is_square: bool,
    /// The least and the highest value of a cell.
    pub values: RangeInclusive<u32>,
    /// The breaks or the health that go with so many rows and columns.
    pub budgets: fn(u64, u64) -> RangeInclusive<u64>,
    pub ends: EndRule,
    pub least_robots: usize,
}

/// Where a route starts and ends.
#[derive(Clone, Copy, PartialEq)]
pub enum EndRule {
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
    /// Any grid with such sides and values, from corner to corner, and with no budget.
    pub const fn new(sides: RangeInclusive<usize>, values: RangeInclusive<u32>) -> Self {
        let cells = *sides.start() * *sides.start()..=sides.end().saturating_mul(*sides.end());
        let ends = EndRule::Corners;
        Self {
            sides,
            cells,
            is_square: false,
            values,
            budgets: |_, _| 0..=0,
            ends,
            least_robots: 0,
        }
    }

    /// Walls on such sides, with such ends and breaks.
    pub const fn walls(
        sides: RangeInclusive<usize>,
        ends: EndRule,
        budgets: fn(u64, u64) -> RangeInclusive<u64>,
    ) -> Self {
        Self { ends, budgets, ..Self::new(sides, 0..=1) }
    }

    /// The budget, if it is always the same and so is not written.
    pub fn fixed_budget(&self) -> Option<u64> {
        let budgets = (self.budgets)(2, 2);
        (budgets.start() == budgets.end()).then_some(*budgets.start())
    }
}

/// How a judge builds a solution, and what it allows one.
pub struct Judge {
    pub name: &'static str,
    /// Each for C and C++, Rust, Java and Python.
    pub seconds: [Limit; 4],
    pub megabytes: [Limit; 4],
    /// The year of its C++.
    pub cpp_standard: u8,
    /// Whether Java's `main` has to be in a class `Main`, in no package.
    pub needs_main_class: bool,
}

#[derive(Clone, Copy)]
pub enum Limit {
    /// A statement or the judge's help confirms it.
    Known(u32),
    Assumed(u32),
    Unlimited,
}

impl Judge {
    /// For a format that no judge sets.
    pub const NONE: Self = Self {
        name: "gridwalk",
        seconds: [Limit::Known(10); 4],
        megabytes: [Limit::Unlimited; 4],
        cpp_standard: 20,
        needs_main_class: false,
    };
}

/// A limit that is stated for C++, and taken to hold for all.
pub const fn for_all(limit: u32) -> [Limit; 4] {
    [Limit::Known(limit), Limit::Assumed(limit), Limit::Assumed(limit), Limit::Assumed(limit)]
}
