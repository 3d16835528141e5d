//! Exact, fast solvers for three grid problems from online judges.
//!
//! | Problem | Function | Routes |
//! |---|---|---|
//! | the cheapest route over costs | [`obstacle::cheapest_cost`] | [`obstacle::route`] |
//! | the same between any two cells, round blocked ones | [`obstacle::cheapest_cost_between`] | [`obstacle::route::cheapest_route_between`] |
//! | the shortest route through at most K walls | [`wall_break::fewest_moves`] | [`wall_break::route`] |
//! | the robots' best meeting cell | [`merge_point::best_meeting`] | [`merge_point::route`] |
//!
//! ```
//! use gridwalk::{obstacle, Grid};
//!
//! let costs = Grid::from_rows(&[[5, 5, 4], [3, 9, 1], [3, 2, 7]]);
//! assert_eq!(obstacle::cheapest_cost(&costs), 20);
//! ```
//!
//! For many cases, keep one `Solver` of the problem's module: it reuses its memory. To go from text
//! to text, take a [`format::Format`]. To learn how a problem is solved, read [`mod@reference`].
//!
//! The `cli` feature, which is on by default, only serves the programs. Without it, the crate needs
//! nothing but `memchr` and `itertools`.
#![deny(unsafe_code)]
#![warn(missing_docs, clippy::undocumented_unsafe_blocks)]

// Data flows one way: bytes, tokens, case, solver, answer, text.
// What has an `msrv` goes into submissions, so the judges' older compilers must take it.
#[clippy::msrv = "1.75"]
mod backoff;
pub mod format;
#[clippy::msrv = "1.75"]
mod grid;
pub mod merge_point;
#[clippy::msrv = "1.75"]
pub mod obstacle;
#[clippy::msrv = "1.75"]
pub mod reference;
mod route;
mod scan;
mod threads;
#[clippy::msrv = "1.75"]
mod vector;
#[clippy::msrv = "1.75"]
pub mod wall_break;

#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod generate;
#[cfg(test)]
mod testing;

pub use grid::{Cell, Grid, MAX_CELLS, Move};
pub use route::Route;
pub use scan::fault::{Fault, Position};
pub use vector::Cpu;
