//! The shortest route itself.
//!
//! Remembering how each cell was entered would take memory for every number of breaks. Instead, find
//! a cell in the middle of the route and the breaks spent on either side of it, and do the same for
//! each half until it needs no detour.

use std::iter::repeat_n;

use super::detours::Swept;
use super::levels::{Approach, Meet};
use super::window::{View, Window};
use super::{Leg, Solver, Trip};
use crate::grid::{Cell, Grid};
use crate::route::{Move, Route};

/// A leg, and the fewest moves that it takes.
#[derive(Clone, Copy)]
struct Stretch {
    leg: Leg,
    moves: usize,
    /// Whether sweeps have failed on a stretch that it is part of.
    is_winding: bool,
}

impl Stretch {
    /// Splits where two searches meet, and leaves `search` ready for the next stretch.
    fn split_by_levels(self, walls: &Grid<u8>, search: &mut dyn Meet) -> [Self; 2] {
        let meeting = search.meet(walls, self.leg).expect("the stretch has a route");
        search.forget(walls, self.leg);
        let Approach { moves, walls: spent } = meeting.approaches[0];
        Self { is_winding: true, ..self }.split(walls, meeting.cell, moves, spent)
    }

    /// The stretches before and after `middle`, given the moves and walls of the first.
    fn split(self, walls: &Grid<u8>, middle: Cell, moves: usize, spent: u32) -> [Self; 2] {
        let spare = self.leg.spare - spent - u32::from(walls[middle]);
        [
            Self { leg: Leg { to: middle, spare: spent, ..self.leg }, moves, ..self },
            Self {
                leg: Leg { from: middle, spare, ..self.leg },
                moves: self.moves - moves,
                ..self
            },
        ]
    }
}

/// Finds one shortest route after another, reusing its memory, which does not grow with the breaks.
///
/// ```
/// use gridwalk::wall_break::{route::Router, Trip};
/// use gridwalk::{Cell, Grid};
///
/// let walls = Grid::from_rows(&[[false, true, false], [false, false, false]]);
/// let trip = Trip::new(&walls, Cell::new(0, 0), Cell::new(0, 2), 0);
/// assert_eq!(Router::default().find(&trip).unwrap().to_string(), "DRRU");
/// ```
#[derive(Default)]
pub struct Router {
    /// The solver that it uses.
    pub solver: Solver,
}

impl Router {
    /// A shortest route, if there is any. Takes up to `log(moves)` times as long as its length does.
    pub fn find(&mut self, trip: &Trip) -> Option<Route> {
        let (walls, leg, moves) = (&trip.walls, trip.leg()?, self.solver.solve(trip)?);
        let whole = Stretch { leg, moves, is_winding: false };
        let (mut moves, mut stretches) = (Vec::with_capacity(whole.moves), vec![whole]);
        let mut is_prepared = false;
        while let Some(stretch) = stretches.pop() {
            let leg = stretch.leg;
            if let Some(direct) =
                (stretch.moves == leg.manhattan()).then(|| self.direct(walls, leg)).flatten()
            {
                moves.extend(direct);
                continue;
            }
            let [first, second] = self.split_by_detours(walls, stretch).unwrap_or_else(|| {
                let search = self.solver.searches.fit_for(whole.leg);
                if !std::mem::replace(&mut is_prepared, true) {
                    search.prepare(walls);
                }
                stretch.split_by_levels(walls, search)
            });
            stretches.extend([second, first]);
        }
        Some(Route { start: trip.start, moves })
    }

    /// The moves of a leg that needs no detour, unless it is too thin to sweep.
    fn direct(&mut self, walls: &Grid<u8>, leg: Leg) -> Option<Vec<Move>> {
        let Leg { from, to, .. } = leg;
        let across = if from.col < to.col { Move::Right } else { Move::Left };
        let along = if from.row < to.row { Move::Down } else { Move::Up };
        if leg.allows_one_bend(walls) {
            let across = repeat_n(across, from.col.abs_diff(to.col));
            return Some(across.chain(repeat_n(along, from.row.abs_diff(to.row))).collect());
        }
        // Labels count from the far end, so the way on is to the lower of two.
        let (window, mut route) = (Window::around(walls, leg, 0), None);
        let view = View::new(window, leg.reversed());
        self.solver.sweeper.sweep(walls, window, leg.reversed(), 0, &mut |labels| {
            route = Some(Route::follow(from, |cell| {
                let steps =
                    [across, along].into_iter().filter(|step| window.contains(step.apply(cell)));
                steps.min_by_key(|step| labels(view.show(step.apply(cell))))
            }));
        });
        route.map(|route| route.moves)
    }

    /// Sweeps from both ends, and finds where on the diagonal halfway their walls and detours add up.
    fn split_by_detours(&mut self, walls: &Grid<u8>, stretch: Stretch) -> Option<[Stretch; 2]> {
        let (leg, halfway) = (stretch.leg, stretch.leg.manhattan() / 2);
        let detours = (stretch.moves - leg.manhattan()) / 2;
        if stretch.is_winding || detours >= halfway {
            return None;
        }
        let window = Window::around(walls, leg, detours);
        let middles = View::new(window, leg).diagonal(leg.from, halfway);
        let [before, after] = [leg, leg.reversed()].map(|leg| {
            // For each number of detours, the fewest walls on the way to each of the middle cells.
            let (view, mut table) = (View::new(window, leg), Vec::new());
            let swept = self.solver.sweeper.sweep(walls, window, leg, detours, &mut |labels| {
                table.extend(middles.iter().map(|&cell| labels(view.show(cell))));
            });
            (swept == Swept::Arrived(detours)).then_some(table)
        });
        let (before, after) = (before?, after?);
        let pairs = before.chunks(middles.len()).zip(after.chunks(middles.len()).rev());
        pairs.enumerate().find_map(|(detours, (before, after))| {
            itertools::izip!(&middles, before, after).find_map(|(&cell, &before, &after)| {
                let spent = before - u32::from(walls[cell]);
                let fits = before.max(after) <= leg.spare && spent + after <= leg.spare;
                fits.then(|| stretch.split(walls, cell, halfway + 2 * detours, spent))
            })
        })
    }
}
