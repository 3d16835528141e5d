//! Endpoints that are marked on a grid of walls.

use crate::grid::{Cell, Grid};
use crate::scan::alphabet::Alphabet;
use crate::scan::fault::Position;
use crate::scan::{Scanned, Scanner};
use crate::wall_break::Trip;

/// The two marks of an alphabet whose values are: open, wall, start, end.
pub struct Marks {
    pub alphabet: Alphabet,
    pub letters: [u8; 2],
}

/// The value of the start's mark. The end's is the next.
const START: u8 = 2;

impl Marks {
    pub const fn new(name: &'static str, letters: [u8; 2]) -> Self {
        Self {
            alphabet: Alphabet::new(name, &[b"0.", b"1#", &[letters[0]], &[letters[1]]]),
            letters,
        }
    }

    /// Takes `R C` and a grid that has both marks.
    pub fn read(&self, scanner: &mut Scanner, trip: &mut Trip, breaks: u64) -> Scanned<()> {
        let top = scanner.position();
        let size = scanner.size()?;
        scanner.grid(&self.alphabet, &mut trip.walls, size)?;
        let ends = self.remove(scanner, top, &mut trip.walls)?;
        trip.start = ends[0].ok_or_else(|| self.missing(scanner, top, 0))?;
        trip.end = ends[1].ok_or_else(|| self.missing(scanner, top, 1))?;
        trip.breaks = breaks;
        Ok(())
    }

    /// Opens the marked cells, and returns the start and the end. A fault blames `top`.
    pub fn remove(
        &self,
        scanner: &Scanner,
        top: Position,
        walls: &mut Grid<u8>,
    ) -> Scanned<[Option<Cell>; 2]> {
        let mut ends = [None; 2];
        for index in memchr::memchr2_iter(START, START + 1, walls.values()) {
            let end = usize::from(walls.values()[index] - START);
            let cell = Cell::new(index / walls.cols(), index % walls.cols());
            if let Some(other) = ends[end].replace(cell) {
                let letter = char::from(self.letters[end]);
                let rows = format!("rows {} and {}", other.row + 1, cell.row + 1);
                return Err(
                    scanner.fault(top, format!("the grid has more than one {letter}, in {rows}"))
                );
            }
        }
        ends.into_iter().flatten().for_each(|cell| walls[cell] = 0);
        Ok(ends)
    }

    /// The fault of a grid without its start (0) or its end (1).
    pub fn missing(&self, scanner: &Scanner, top: Position, end: usize) -> Box<crate::Fault> {
        scanner.fault(top, format!("the grid has no cell marked {}", char::from(self.letters[end])))
    }
}
