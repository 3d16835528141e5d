//! Finding a route from the labels that a sweep had after each pass.
//!
//! For a short leg every diagonal is kept, and the route is read off backwards. For a long one only
//! a few diagonals are, and a small sweep backwards from each waypoint finds the one before:
//!
//! ```text
//!     S . . / . . . / . . .      The slashes are kept. The route to E crosses the last of them at a
//!     . . / . . . x . . . .      cell x where the walls and detours from S, which were kept, and
//!     . / . . . / . . . . E      those from E, which are swept now, add up.
//! ```

use crate::Move;
use crate::grid::{Cell, Grid};
use crate::vector::diagonals::sample::{Sample, Sampling};
use crate::wall_break::detours::{DetourSweeper, SweepPlan, Swept};
use crate::wall_break::trip::Leg;
use crate::wall_break::window::{View, Window};

/// A longer leg is cut into about so many parts, each at least so long. More parts take more memory
/// for each pass, and fewer make the sweeps between waypoints large.
const LONGEST_WHOLE: usize = 192;
const PARTS: usize = 16;
const SHORTEST_PART: usize = 48;

/// Detours that a sweep between two waypoints allows at first.
const FIRST_MARGIN: usize = 8;

#[derive(Default)]
pub struct Snapshots {
    /// Every so many diagonals are kept.
    spacing: usize,
    /// The most labels that are kept.
    room: usize,
    /// One sample for each pass, for as long as there is room.
    labels: Vec<u16>,
    arrangement: Option<(View, Sampling)>,
}

impl Snapshots {
    /// Gets ready for the sweeps of a leg, with about so many bytes.
    pub fn prepare(&mut self, leg: Leg, bytes: usize) {
        let is_short = leg.manhattan() <= LONGEST_WHOLE;
        self.spacing = if is_short { 1 } else { SHORTEST_PART.max(leg.manhattan() / PARTS) };
        // A label goes up to two over the spare walls.
        let fits = leg.spare + 2 <= u16::MAX.into();
        self.room = if fits { bytes / size_of::<u16>() } else { 0 };
        self.arrangement = None;
    }

    /// Keeps the labels after the pass that allowed so many detours.
    pub fn take(&mut self, view: View, detours: usize, labels: &dyn Sample) {
        if detours == 0 {
            self.labels.clear();
        }
        if self.labels.len() < self.room {
            self.arrangement = Some((view, labels.sample(self.spacing, &mut self.labels)));
        }
    }

    /// The history of a leg that took so many detours, if there was room for all of it.
    pub fn history<'a>(
        &'a self,
        walls: &'a Grid<u8>,
        leg: Leg,
        detours: usize,
    ) -> Option<History<'a>> {
        let (view, sampling) = self.arrangement?;
        let labels = self.labels.get(..(detours + 1) * sampling.len)?;
        Some(History { walls, leg, detours, view, sampling, labels, spacing: self.spacing })
    }
}

/// How the labels fell on the way to a leg's last cell.
#[derive(Clone, Copy)]
pub struct History<'a> {
    walls: &'a Grid<u8>,
    leg: Leg,
    detours: usize,
    view: View,
    sampling: Sampling,
    labels: &'a [u16],
    spacing: usize,
}

impl History<'_> {
    pub fn is_whole(&self) -> bool {
        self.spacing == 1
    }

    /// The fewest walls on the way to a kept cell of the view, with so many detours.
    fn label(&self, shown: Cell, detours: usize) -> u32 {
        self.labels[detours * self.sampling.len + self.sampling.index(shown)].into()
    }

    /// Adds the leg's moves. Every diagonal must have been kept.
    pub fn trace(mut self, moves: &mut Vec<Move>) {
        let first = moves.len();
        moves.reserve(self.leg.manhattan() + 2 * self.detours);
        let mut cell = self.leg.to;
        let mut spare = self.leg.spare;
        while cell != self.leg.from {
            let diagonal = diagonal_of(self.view.show(cell));
            let entry = Move::ALL.into_iter().find_map(|step| {
                let before = Some(step.opposite().apply(cell));
                let before = before.filter(|&before| self.view.window.contains(before))?;
                let shown = self.view.show(before);
                let detours =
                    self.detours.checked_sub(usize::from(diagonal_of(shown) > diagonal))?;
                (self.label(shown, detours) <= spare).then_some((step, detours))
            });
            let (step, detours) = entry.expect("each label came from a neighbour");
            moves.push(step);
            cell = step.opposite().apply(cell);
            self.detours = detours;
            spare = spare.saturating_sub(self.walls[cell].into());
        }
        moves[first..].reverse();
    }

    /// Shorter legs that make up this one, the last first, unless a sweep gives up.
    pub fn split(mut self, sweeper: &mut DetourSweeper) -> Option<Vec<Leg>> {
        let first = diagonal_of(self.view.show(self.leg.from));
        let mut parts = Vec::new();
        while diagonal_of(self.view.show(self.leg.to)) > first + self.spacing {
            let mut margin = FIRST_MARGIN;
            parts.push(loop {
                match self.cut_last_part(sweeper, margin) {
                    Ok(part) => break part,
                    Err(Swept::OverBudget) => return None,
                    Err(_) => margin *= 4,
                }
            });
        }
        parts.push(self.leg);
        Some(parts)
    }

    /// Cuts the leg at the last kept diagonal before its end, if the part after that makes at most
    /// `margin` detours, and returns that part.
    ///
    /// Invariant: `self.leg` has a route within its spare walls that makes exactly `self.detours`,
    /// and that route with the parts cut off so far is a shortest one.
    ///
    /// ```text
    ///     first . . . / . .      The window reaches `margin` past E, and as far beyond the diagonal.
    ///     . . . . . x . . .      Pass d of a sweep back from E gives the walls on x to E with d
    ///     . . . . / . E . .      detours. The snapshot for the other `detours - d` has those on the
    ///     . . . / . . . last     way to x. The first x where the two fit the spare walls is the cut.
    /// ```
    fn cut_last_part(&mut self, sweeper: &mut DetourSweeper, margin: usize) -> Result<Leg, Swept> {
        let Self { walls, leg, view, .. } = *self;
        let end = view.show(leg.to);
        let diagonal = (diagonal_of(end) - 1) / self.spacing * self.spacing;
        let reach = diagonal_of(end) - diagonal + margin;
        let size = view.size();
        let first = Cell::new(end.row.saturating_sub(reach), end.col.saturating_sub(reach));
        let last =
            Cell::new((end.row + margin).min(size.rows - 1), (end.col + margin).min(size.cols - 1));
        let corners = Leg { from: view.locate(first), to: view.locate(last), ..leg };
        let backwards = view.turned_round(Window::around(walls, corners, 0));
        let rows =
            first.row.max(diagonal.saturating_sub(last.col))..=last.row.min(diagonal - first.col);
        let most_detours = margin.min(self.detours);
        let plan =
            SweepPlan { view: backwards, source: leg.to, unreached: leg.spare + 2, most_detours };
        let mut detours_left = self.detours + 1;
        let mut part = None;
        let swept = sweeper.sweep(walls, plan, &mut |labels, _| {
            detours_left -= 1;
            part = rows.clone().map(|row| Cell::new(row, diagonal - row)).find_map(|shown| {
                let from = view.locate(shown);
                let spare = labels.at(backwards.show(from)).min(plan.unreached.into()) as u32
                    - u32::from(walls[from]);
                let fits = self.label(shown, detours_left) + spare <= leg.spare;
                fits.then_some(Leg { from, spare, ..leg })
            });
            part.is_some()
        });
        let part = part.ok_or(swept)?;
        let spare = (leg.spare - part.spare).saturating_sub(walls[part.from].into());
        self.leg = Leg { to: part.from, spare, ..leg };
        self.detours = detours_left;
        Ok(part)
    }
}

fn diagonal_of(cell: Cell) -> usize {
    cell.row + cell.col
}
