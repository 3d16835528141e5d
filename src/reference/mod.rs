//! One textbook solver for each problem, on flat slices and with nothing but `std`.
//!
//! They share no code with the fast methods, and do three jobs: the tests' oracle, the benchmark's
//! baseline, and the body of each short submission.

#[doc(hidden)]
pub mod input;
pub mod merge_point;
pub mod obstacle;
pub mod wall_break;
