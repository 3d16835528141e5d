//! The kinds of cell that formats have.

use crate::grid::MAX_COST;
use crate::scan::alphabet::Alphabet;

const DIGITS: &[&[u8]] = &[b"0", b"1", b"2", b"3", b"4", b"5", b"6", b"7", b"8", b"9"];

pub const COSTS: Alphabet = Alphabet::new("a cost from 0 to 9", DIGITS).with_numbers(MAX_COST);

pub const RISKS: Alphabet = Alphabet::new(
    "a risk from 1 to 9",
    &[b"", b"1", b"2", b"3", b"4", b"5", b"6", b"7", b"8", b"9"],
);

pub const WALLS: Alphabet =
    Alphabet::new("a cell (0 or . for open, 1 or # for a wall)", &[b"0.", b"1#"]);

pub const TILES: Alphabet = Alphabet::new(
    "a cell (0 or . for open, 1 for a robot, X or # for blocked)",
    &[b"0.Mm", b"1", b"Xx#"],
);
