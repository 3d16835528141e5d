//! A case of any problem, and reading one as a format describes it.
#![allow(missing_docs)]

use super::Format;
use super::bare::{self, LabelEdges};
use super::judge::{Body, Field, Rule};
use crate::grid::{Cell, Cells, Grid, MAX_CELLS, Size};
use crate::scan::{Scanned, Scanner};

const BREAKS: &str = "the number of walls to break";

/// In an alphabet with marks, the value of the start's. The end's is the next.
const START_MARK: u8 = 2;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Case<C = Cells> {
    /// Costs; or 1 for a wall; or 1 for a robot and 2 for a blocked cell.
    pub cells: C,
    pub start: Cell,
    pub end: Cell,
    /// The walls that may be broken, or the health that there is.
    pub budget: u64,
}

/// A case as plain numbers, which are easy to make, alter and draw.
pub type Instance = Case<Grid<u32>>;

impl Case {
    pub fn of(&Instance { ref cells, start, end, budget }: &Instance) -> Self {
        Self { cells: Cells::of(cells), start, end, budget }
    }

    pub fn instance(&self) -> Instance {
        let Size { rows, cols } = self.cells.size();
        let cells = Grid::from_fn(rows, cols, |cell| self.cells.at(cell));
        Case { cells, start: self.start, end: self.end, budget: self.budget }
    }
}

/// What a bare grid leaves unsaid.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct MatrixOptions {
    /// The start and the end. Without one, the cell that is marked, or else a corner.
    pub ends: [Option<Cell>; 2],
    pub breaks: Option<u64>,
    pub labels: Option<LabelEdges>,
}

impl Format {
    #[inline]
    pub(super) fn read_case(
        &self,
        scanner: &mut Scanner,
        case: &mut Case,
        mut given: MatrixOptions,
    ) -> Scanned<()> {
        let top = scanner.position();
        if !self.header.is_empty() {
            let size = self.read_header(scanner, &mut given)?;
            scanner.grid(self.alphabet, &mut case.cells, size)?;
        } else if self.body == Body::List {
            scanner.list(self.alphabet, &mut case.cells)?;
            given.breaks = match (self.bounds.fixed_budget(), self.rule) {
                (Some(_), _) => None,
                (None, Some(Rule::Health)) => Some(scanner.argument("health", "the health")?),
                (None, _) => Some(scanner.argument("k", BREAKS)?),
            };
            scanner.end_example()?;
        } else {
            // Only `matrix` has the option that settles a doubt about labels.
            let labels =
                if self.body == Body::Packed { Some(LabelEdges::None) } else { given.labels };
            bare::read(scanner, self.alphabet, &mut case.cells, labels)?;
        }
        case.budget = given.breaks.or_else(|| self.bounds.fixed_budget()).unwrap_or(0);
        self.place_ends(case, given.ends).map_err(|message| scanner.fault(top, message))
    }

    /// Takes a header. It returns the size, and adds the rest to what is `given`.
    #[inline]
    fn read_header(&self, scanner: &mut Scanner, given: &mut MatrixOptions) -> Scanned<Size> {
        let top = scanner.position();
        let mut size = Size::default();
        for &field in self.header.iter().copied().flatten() {
            let mut number = |what: &str, first: usize, count: usize| -> Scanned<usize> {
                Ok(scanner.number(what, first as u64..=(first + count - 1) as u64)? as usize)
            };
            let mut cell = |what: [&str; 2], first: usize| -> Scanned<Option<Cell>> {
                let row = number(what[0], first, size.rows)?;
                Ok(Some(Cell::new(row - first, number(what[1], first, size.cols)? - first)))
            };
            match field {
                Field::Side => size.rows = number("a grid size", 1, MAX_CELLS)?,
                Field::Rows => size.rows = number("a number of rows", 1, MAX_CELLS)?,
                Field::Cols => size.cols = number("a number of columns", 1, MAX_CELLS)?,
                Field::Breaks => given.breaks = Some(scanner.number(BREAKS, 0..=u64::MAX)?),
                Field::Start(first) => {
                    given.ends[0] = cell(["a start row", "a start column"], first)?
                }
                Field::End(first) => given.ends[1] = cell(["an end row", "an end column"], first)?,
            }
            if let Field::Side | Field::Cols = field {
                size.cols = if field == Field::Side { size.rows } else { size.cols };
                scanner.within_limit(top, size)?;
            }
        }
        Ok(size)
    }

    /// Sets each end to the one that is given, or else marked, or else its corner.
    #[inline]
    fn place_ends(&self, case: &mut Case, mut ends: [Option<Cell>; 2]) -> Result<(), String> {
        if let Some(letters) = self.marks {
            let marked = remove_marks(&mut case.cells.narrow, letters)?;
            ends = [ends[0].or(marked[0]), ends[1].or(marked[1])];
            // One mark alone is more likely a slip than a trip to a corner.
            let needs_both = !self.header.is_empty() || marked != [None; 2];
            if needs_both && let Some(end) = ends.iter().position(Option::is_none) {
                return Err(format!("the grid has no cell marked {}", char::from(letters[end])));
            }
        }
        let Size { rows, cols } = case.cells.size();
        case.start = ends[0].unwrap_or_default();
        case.end = ends[1].unwrap_or(Cell::new(rows - 1, cols - 1));
        for (option, Cell { row, col }) in [("--from", case.start), ("--to", case.end)] {
            if row >= rows || col >= cols {
                return Err(format!("{option} {row},{col} is outside the {rows} x {cols} grid"));
            }
        }
        Ok(())
    }
}

/// Opens the marked cells, and returns the start and the end.
fn remove_marks(walls: &mut Grid<u8>, letters: [u8; 2]) -> Result<[Option<Cell>; 2], String> {
    let mut ends = [None; 2];
    for index in memchr::memchr2_iter(START_MARK, START_MARK + 1, walls.values()) {
        let end = usize::from(walls.values()[index] - START_MARK);
        let cell = Cell::new(index / walls.cols(), index % walls.cols());
        if let Some(other) = ends[end].replace(cell) {
            let rows = format!("rows {} and {}", other.row + 1, cell.row + 1);
            return Err(format!(
                "the grid has more than one {}, in {rows}",
                char::from(letters[end])
            ));
        }
    }
    ends.into_iter().flatten().for_each(|cell| walls[cell] = 0);
    Ok(ends)
}
