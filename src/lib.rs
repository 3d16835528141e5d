pub mod format;
pub mod grid;
pub mod obstacle;
pub mod problem;
mod scan;
mod vector;
pub use grid::{Cell, Grid};
pub use scan::{Fault, Position};
pub use vector::Cpu;
