//! The contest's format for `obstacle`.

use super::wording::Wording;
use super::{Format, Framing};
use crate::grid::{Grid, Size};
use crate::obstacle::{Costs, Course, MAX_COST};
use crate::scan::alphabet::Alphabet;
use crate::scan::sink::Sink;
use crate::scan::{Scanned, Scanner};

/// `N`, then N rows of N costs; a `0` ends the cases.
pub const BATCH: Format<Course> = Format {
    name: "batch",
    framing: Framing::Terminated,
    wording: Wording::Numbered,
    data: b"",
    read,
};

fn read(scanner: &mut Scanner, course: &mut Course) -> Scanned<()> {
    let header = scanner.position();
    let side = scanner.side("a grid size")?;
    let size = scanner.within_limit(header, Size { rows: side, cols: side })?;
    scanner.grid::<CostCell>(course, size)
}

pub(super) struct CostCell;

impl Alphabet for CostCell {
    const LAST_DIGIT: u8 = 9;
    const NAME: &'static str = "a cost from 0 to 9";

    #[inline(always)]
    fn take_word(
        scanner: &mut Scanner,
        sink: &mut impl Sink,
        row: Option<usize>,
    ) -> Scanned<usize> {
        if row.is_some() {
            return scanner.characters::<Self>(sink, row);
        }
        sink.append(scanner.number("a cost", 0..=MAX_COST.into())? as u32);
        Ok(1)
    }

    /// Digits alone on a line are a row if they are as many as its cells, or too many for a cost.
    fn may_be_packed(scanner: &mut Scanner, cols: usize, is_tidy: bool) -> bool {
        let is_row = |len: usize| len == cols || len > MAX_COST.ilog10() as usize + 1;
        is_tidy && cols > 1 && scanner.lone_word(2 * cols + 8).is_some_and(is_row)
    }
}

impl Sink for Course {
    fn restart(&mut self) {
        match self.bytes() {
            Some(costs) => costs.clear(),
            None => *self = Self::default(),
        }
    }

    fn bytes(&mut self) -> Option<&mut Grid<u8>> {
        match &mut self.0 {
            Costs::Narrow(costs) => Some(costs),
            Costs::Wide(_) => None,
        }
    }

    #[inline(always)]
    fn append(&mut self, cost: u32) {
        self.push(cost);
    }

    fn complete(&mut self, size: Size) {
        match &mut self.0 {
            Costs::Narrow(costs) => costs.finish(size),
            Costs::Wide(costs) => costs.finish(size),
        }
    }
}
