//! Reading a grid that has no size line: a row to a line, or a nested list.
//!
//! There is nothing to check such a grid against, so it is taken only if it has one reading.

mod head;
mod layout;

use crate::grid::{Cells, MAX_CELLS, Size};
use crate::scan::alphabet::{Alphabet, Separator};
use crate::scan::fault::Position;
use crate::scan::list::list_start;
use crate::scan::prose::{PREFIX, is_input_heading};
use crate::scan::word::whole_number;
use crate::scan::{GridReader, Scanned, Scanner};
use head::HeadLine;
use layout::{FirstColumn, SAY_LABELS, Titles};

/// Which edges of a bare grid hold names or numbers that are no cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
pub enum LabelEdges {
    /// Neither.
    None,
    /// The first row.
    Top,
    /// The first column.
    Left,
    /// The first row and the first column.
    Both,
}

/// Whether some cells, written with nothing else, would be refused for a first row that is in doubt.
#[cfg(feature = "cli")]
pub fn is_in_doubt(cells: &crate::Grid<u32>) -> bool {
    let row = |row| cells.row(row).iter().map(|&cell| cell.into()).collect::<Vec<u64>>();
    cells.rows() > 1
        && (layout::may_number_columns(&row(0), &row(1))
            || layout::may_be_size(&row(0), cells.rows()))
}

/// Takes a bare grid, and the titles above it. Without `labels`, it looks for them.
pub fn read(
    scanner: &mut Scanner,
    alphabet: &Alphabet,
    sink: &mut Cells,
    labels: Option<LabelEdges>,
) -> Scanned<()> {
    let titles = skip_titles(scanner, alphabet, labels)?;
    let is_list = list_start(scanner.peek_line(PREFIX)).is_some();
    let grid = GridReader { scanner, alphabet, sink, separator: None };
    let outcome = match labels {
        _ if !is_list => read_lines(grid, &titles, labels),
        None | Some(LabelEdges::None) => grid.list().and_then(|()| scanner.end_example()),
        Some(_) => Err(scanner.fault(scanner.position(), "a nested list has no labels")),
    };
    peek_without_breaks(scanner).and(outcome)
}

/// The line here, unless it sets K, which would be lost.
fn peek_without_breaks(scanner: &mut Scanner) -> Scanned<HeadLine> {
    let line = HeadLine::peek(scanner);
    let message = "a matrix holds only cells: remove k, and give it to wall-break as --breaks";
    match line.sets_breaks() {
        true => Err(scanner.fault(line.position, message)),
        false => Ok(line),
    }
}

/// Moves to the first row, or to the line on which a nested list starts.
fn skip_titles(
    scanner: &mut Scanner,
    alphabet: &Alphabet,
    labels: Option<LabelEdges>,
) -> Scanned<Titles> {
    let mut titles = Titles::default();
    while scanner.skip_prose(|_| false).is_some() {
        let line = peek_without_breaks(scanner)?;
        let separator = line.separator(alphabet);
        let has_corner = |above: &HeadLine| above.indent(separator) > line.indent(separator);
        let has_label = matches!(labels, Some(LabelEdges::Left | LabelEdges::Both))
            || titles.last.as_ref().is_some_and(has_corner);
        if list_start(line.text.as_bytes()).is_some() || line.is_row(alphabet, has_label.into()) {
            return Ok(titles);
        }
        if line.text.contains(|c: char| c.is_ascii_digit()) && !is_input_heading(&line.text) {
            titles.with_number.get_or_insert(line.position);
        }
        titles.last = Some(line).filter(|line| !line.is_remark(alphabet));
        scanner.skip_line();
    }
    Err(scanner.expected("a case"))
}

/// Takes a row from each line, and refuses the doubts that only the whole grid can raise.
fn read_lines(mut grid: GridReader, titles: &Titles, labels: Option<LabelEdges>) -> Scanned<()> {
    let column = layout::settle(grid.scanner, grid.alphabet, titles.last.as_ref(), labels)?;
    let first = HeadLine::peek(grid.scanner);
    grid.separator = Some(first.separator(grid.alphabet));
    let mut sheet = Sheet { grid, column, size: Size { rows: 0, cols: 0 } };
    let outcome = sheet.read_rows(&first);
    let Sheet { grid, column, size } = sheet;
    let is_size = || layout::may_be_size(&first.numbers().unwrap_or_default(), size.rows);
    let (position, doubt) = match (column, titles.with_number) {
        // The numbers of an index are seldom all cells, so this may be why a cell was refused.
        (FirstColumn::MaybeIndex(_), _) => {
            (first.position, "this column counts the rows, so it may be labels")
        }
        _ if outcome.is_err() => return outcome,
        (FirstColumn::Cells, _) if labels.is_none() && is_size() => {
            (first.position, "this row may be the size of the rest")
        }
        (FirstColumn::Cells, Some(title)) if labels.is_none() && size.rows == 1 => {
            (title, "there is one row, and this title may be another")
        }
        _ => {
            grid.sink.finish(size);
            return Ok(());
        }
    };
    Err(grid.scanner.fault(position, format!("{doubt}; {SAY_LABELS}")))
}

struct Sheet<'s, 'a> {
    grid: GridReader<'s, 'a>,
    column: FirstColumn,
    /// Of the rows so far.
    size: Size,
}

impl Sheet<'_, '_> {
    fn read_rows(&mut self, top: &HeadLine) -> Scanned<()> {
        self.grid.sink.clear();
        self.take_label()?;
        let is_packed = self.grid.separator == Some(Separator::Packed);
        let width = if is_packed { self.grid.scanner.word(MAX_CELLS).len() } else { MAX_CELLS + 1 };
        let first = self.grid.line(width, is_packed)?;
        if first.cells == 0 || first.cells <= MAX_CELLS && !self.grid.scanner.at_line_end() {
            return Err(self.grid.scanner.expected(self.grid.alphabet.name));
        }
        self.size =
            self.grid.scanner.within_limit(top.position, Size { rows: 1, cols: first.cells })?;
        let mut blocks = Blocks { start: top.position, len: 1, follows_another: false };
        while let Some(row) = self.find_row()? {
            self.take_label()?;
            let room = (MAX_CELLS / self.size.cols).saturating_sub(self.size.rows).max(1);
            let most = if self.column == FirstColumn::Cells { room } else { 1 };
            let lines = self.grid.next_lines(&first, most)?;
            self.size.rows += lines;
            self.grid.scanner.within_limit(row, self.size)?;
            if blocks.add(row, lines as u64) {
                let message =
                    "the blank line above may part two grids; remove it, or the other grid";
                return Err(self.grid.scanner.fault(blocks.start, message));
            }
        }
        Ok(())
    }

    /// Moves to the next row, unless a fence, the expected output or the input's end comes first.
    fn find_row(&mut self) -> Scanned<Option<Position>> {
        let empty_row = self.grid.skip_to_row();
        let row = self.grid.scanner.position();
        if self.grid.scanner.skip_prose(|_| false).is_none() || self.grid.scanner.position() != row
        {
            return Ok(None);
        }
        self.grid.refuse_blank(empty_row).map(|()| Some(row))
    }

    /// Takes the label that a row starts with, if it has one, and sees whether the first column counts.
    fn take_label(&mut self) -> Scanned<()> {
        let scanner = &mut *self.grid.scanner;
        let row = self.size.rows as u64;
        let mut counts_from = |start: u64| whole_number(scanner.word(PREFIX)) == Some(start + row);
        match self.column {
            FirstColumn::MaybeIndex(start) if !counts_from(start) => {
                self.column = FirstColumn::Cells
            }
            FirstColumn::Cells | FirstColumn::MaybeIndex(_) => {}
            FirstColumn::Index if !counts_from(0) => {
                let message = format!("the labels on the left stop counting here; {SAY_LABELS}");
                return Err(scanner.fault(scanner.position(), message));
            }
            FirstColumn::Index | FirstColumn::Labels => {
                let separator = self.grid.separator.unwrap_or(Separator::Any);
                let len = head::label_len(scanner.peek_line(PREFIX), separator);
                scanner.skip_text(len);
                scanner.take(0);
                scanner.skip_blanks();
            }
        }
        Ok(())
    }
}

/// The rows since the last blank line.
struct Blocks {
    start: Position,
    len: u64,
    /// Whether a block of several rows came before.
    follows_another: bool,
}

impl Blocks {
    /// Adds some rows, and tells whether there are now two blocks that could each be a grid.
    fn add(&mut self, row: Position, count: u64) -> bool {
        if row.line > self.start.line + self.len {
            *self =
                Self { start: row, len: 0, follows_another: self.follows_another || self.len > 1 };
        }
        self.len += count;
        self.follows_another && self.len > 1
    }
}
