//! What each judge's inputs look like, and the bounds that it keeps to.

use std::ops::RangeInclusive;

use super::sketch::Sketch;
use crate::cli::catalog::{self, Judge};
use crate::merge_point::{BLOCKED, ROBOT};
use crate::Cell;

/// What a cell's value means.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Kind {
    Costs,
    Walls,
    Floor,
}

/// What comes before the cells.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Header {
    None,
    Side,
    Size,
    SizeOnTwoLines,
    SizeAndBreaks,
    WholeTrip,
}

/// How the cells are spelled.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Body {
    Spaced,
    Commas,
    Packed,
    List,
}

/// A format, as someone who writes inputs in it needs to know it.
#[derive(Clone)]
pub struct Rules {
    pub(crate) judge: &'static dyn Judge,
    pub(super) kind: Kind,
    pub(super) header: Header,
    pub(super) body: Body,
    /// The judge's rows and columns, cut down where a brute force would be too slow to try.
    pub(super) sides: RangeInclusive<usize>,
    pub(super) max_cost: u32,
    pub(super) breaks: RangeInclusive<u64>,
    pub(super) least_robots: usize,
    /// Whether the judge promises 0 in the first and the last cell.
    pub(super) open_corners: bool,
    /// Whether the format has a way to say that a cell is blocked.
    pub(super) has_blocks: bool,
}

impl Rules {
    /// The rules for a program's format, if it has one of that name.
    pub fn of(binary: &str, format: &str) -> Option<Self> {
        let judge =
            catalog::all().find(|judge| judge.binary() == binary && judge.name() == format)?;
        let base = Self {
            judge,
            kind: Kind::Costs,
            header: Header::None,
            body: Body::Spaced,
            sides: 1..=50,
            max_cost: 9,
            breaks: 0..=u64::MAX,
            least_robots: 0,
            open_corners: false,
            has_blocks: true,
        };
        let list = Self { body: Body::List, ..base.clone() };
        let packed = Self {
            kind: Kind::Walls,
            body: Body::Packed,
            sides: 1..=100,
            open_corners: true,
            ..base.clone()
        };
        Some(match (binary, format) {
            ("obstacle", "batch") => Self { header: Header::Side, sides: 2..=125, ..base },
            ("wall-break", "batch") => {
                Self { kind: Kind::Walls, header: Header::WholeTrip, ..base }
            }
            ("merge-point", "batch") => Self { kind: Kind::Floor, header: Header::Size, ..base },
            (_, "uva929") => Self { header: Header::SizeOnTwoLines, sides: 1..=125, ..base },
            (_, "matrix") => Self { body: Body::Commas, sides: 2..=80, ..base },
            (_, "leetcode2290") => Self { max_cost: 1, sides: 2..=125, open_corners: true, ..list },
            (_, "boj2206") => Self { header: Header::Size, breaks: 1..=1, ..packed },
            (_, "boj14442") => Self { header: Header::SizeAndBreaks, breaks: 1..=10, ..packed },
            (_, "leetcode1293") => {
                Self { body: Body::List, sides: 1..=40, breaks: 1..=1600, ..packed }
            }
            (_, "leetcode296") => Self {
                kind: Kind::Floor,
                sides: 2..=50,
                least_robots: 2,
                has_blocks: false,
                ..list
            },
            (_, "leetcode317") => Self { kind: Kind::Floor, least_robots: 1, ..list },
            _ => return None,
        })
    }

    /// The same format with no separator between cells.
    pub fn packed(self) -> Self {
        Self { body: if self.body == Body::List { Body::List } else { Body::Packed }, ..self }
    }

    pub(super) fn is_square(&self) -> bool {
        self.header == Header::Side
    }

    pub(super) fn has_free_ends(&self) -> bool {
        self.header == Header::WholeTrip
    }

    /// Whether a case is one that the judge might set.
    pub(super) fn allows(&self, sketch: &Sketch) -> bool {
        let cells = &sketch.cells;
        let count = |tile: u8| cells.values().iter().filter(|&&value| value == tile.into()).count();
        let corners = [Cell::new(0, 0), cells.last_cell()];
        let fits_kind = match self.kind {
            Kind::Costs => true,
            Kind::Walls => {
                self.breaks.contains(&sketch.breaks)
                    && (self.has_free_ends()
                        || sketch.breaks <= (cells.values().len() as u64).max(1))
            }
            Kind::Floor => {
                count(ROBOT) >= self.least_robots && (self.has_blocks || count(BLOCKED) == 0)
            }
        };
        fits_kind
            && self.sides.contains(&cells.rows())
            && self.sides.contains(&cells.cols())
            && (!self.is_square() || cells.rows() == cells.cols())
            && (!self.open_corners || corners.iter().all(|&corner| cells[corner] == 0))
    }
}
