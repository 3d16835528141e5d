//! Reading the cells of one line, and holding it against the first line of its grid.

use super::alphabet::{is_blank, is_line_end, Alphabet};
use super::fault::{Fault, Position};
use super::regular::{line_ending, longest_row, separator, Pattern};
use super::{exported_number, unquoted, Gap, Scanned, Scanner, LONGEST_NUMBER};
use crate::grid::Sink;

/// The most digits in a cost. A longer word can only be a packed row.
const LONGEST_COST: usize = 10;

/// The most characters in a digit as an export spells it, such as `1.000000000000000000e+00`.
const LONGEST_EXPORT: usize = 40;

/// What a line of a grid held.
#[derive(Default)]
pub struct Line {
    pub cells: usize,
    /// Its empty fields, each with the number of cells before it.
    pub(super) gaps: Vec<(usize, Gap)>,
}

/// What a line of a grid may hold.
#[derive(Clone, Copy)]
pub struct Room {
    /// The cells of a packed row, if there may be one.
    pub packed: Option<usize>,
    pub most: usize,
    /// Whether the line has to be a whole row, and not one cell of it.
    pub is_one_row: bool,
}

impl Scanner<'_> {
    /// Takes up to `most` more lines like `first`, and at least one. Returns how many.
    #[inline]
    pub fn next_lines(
        &mut self,
        alphabet: &Alphabet,
        sink: &mut impl Sink,
        first: &Line,
        most: usize,
    ) -> Scanned<usize> {
        if let Some(position) = self.empty_row {
            return Err(self.missing_cell(position));
        }
        let has_gaps = first.gaps.first().is_some_and(|&(before, _)| before < first.cells);
        let regular =
            if has_gaps { 0 } else { self.regular_lines(alphabet, sink, first.cells, most) };
        if regular > 0 {
            return Ok(regular);
        }
        let room = Room { packed: Some(first.cells), most: first.cells, is_one_row: true };
        let line = self.cells(alphabet, sink, room)?;
        let is_long = !self.at_line_end();
        self.compare_gaps(first, &line, is_long)?;
        if is_long || line.cells < first.cells {
            return Err(self.row_fault(first.cells, line.cells));
        }
        Ok(1)
    }

    /// Refuses the first field that is empty in one line and a cell in the other.
    fn compare_gaps(&self, first: &Line, line: &Line, is_long: bool) -> Scanned<()> {
        let key = |&(before, gap): &(usize, Gap)| (before, usize::MAX - gap.fields);
        let same = first.gaps.iter().zip(&line.gaps).take_while(|(a, b)| key(a) == key(b)).count();
        let above = first.gaps.get(same).filter(|gap| gap.0 < line.cells + usize::from(is_long));
        let here = line.gaps.get(same).filter(|gap| gap.0 < first.cells);
        match above.into_iter().chain(here).min_by_key(|gap| key(gap)) {
            Some((_, gap)) => Err(self.missing_cell(gap.position)),
            None => Ok(()),
        }
    }

    /// Takes up to `most` regular lines of `cols` cells, and returns how many it took.
    #[inline]
    pub fn regular_lines(
        &mut self,
        alphabet: &Alphabet,
        sink: &mut impl Sink,
        cols: usize,
        most: usize,
    ) -> usize {
        let (Some(isa), Some(grid), None) = (self.isa, sink.bytes(), self.gap) else { return 0 };
        self.fetch_line(longest_row(cols));
        let Some(pattern) = Pattern::of(self.buffer.text(), cols, line_ending) else { return 0 };
        let rows = pattern.convert(isa, alphabet, &self.buffer, grid, most);
        if rows > 0 {
            let last_byte = self.buffer.text()[pattern.pitch - 1];
            self.take(rows * pattern.pitch);
            self.word_line += rows as u64 - 1;
            self.start_line(rows as u64, last_byte);
        }
        rows
    }

    /// Takes up to `most` regular rows from within a line, each followed by what `measure` accepts.
    /// Stops just after the last cell, and returns how many rows it took.
    pub fn regular_runs(
        &mut self,
        alphabet: &Alphabet,
        sink: &mut impl Sink,
        cols: usize,
        most: usize,
        measure: impl Fn(&[u8]) -> Option<usize>,
    ) -> usize {
        let (Some(isa), Some(grid), None) = (self.isa, sink.bytes(), self.gap) else { return 0 };
        self.fetch_line(longest_row(cols));
        let pattern = Pattern::of(self.buffer.text(), cols, measure);
        let Some(pattern) = pattern.filter(|pattern| pattern.step > 1 || cols == 1) else {
            return 0;
        };
        let rows = pattern.convert(isa, alphabet, &self.buffer, grid, most);
        if rows > 0 {
            self.take((rows - 1) * pattern.pitch + pattern.width);
        }
        rows
    }

    /// Takes cells until the room is full, or the line or a list ends.
    pub fn cells(
        &mut self,
        alphabet: &Alphabet,
        sink: &mut impl Sink,
        room: Room,
    ) -> Scanned<Line> {
        let mut line = Line::default();
        loop {
            let next = self.skip_blanks();
            let is_over = next.is_none_or(|byte| is_line_end(byte) || matches!(byte, b']' | b'}'));
            if is_over && self.is_field_empty && self.word_line == self.line {
                let position = self.position();
                self.gap.get_or_insert(Gap { position, fields: 1 });
            }
            line.gaps.extend(self.gap.map(|gap| (line.cells, gap)));
            if is_over || line.cells == room.most {
                return Ok(line);
            }
            line.cells += self.some_cells(alphabet, sink, room, line.cells)?;
        }
    }

    /// Takes one or more cells that have no gap between them, after `taken` others of this line.
    #[inline]
    fn some_cells(
        &mut self,
        alphabet: &Alphabet,
        sink: &mut impl Sink,
        room: Room,
        taken: usize,
    ) -> Scanned<usize> {
        let most = room.most - taken;
        let row = room.packed.filter(|&cols| taken.is_multiple_of(cols));
        if let Some(cols) = row.filter(|&cols| most > cols) {
            let measure = |text: &[u8]| Some(separator(text)).filter(|&len| len > 0);
            let rows = self.regular_runs(alphabet, sink, cols, most / cols, measure);
            if rows > 0 {
                return Ok(rows * cols);
            }
        }
        let Some(highest) = alphabet.highest_number else {
            // A row that has other words beside it is not packed: `0.0` is then one cell.
            let is_packed = |&cols: &usize| {
                !room.is_one_row || self.lone_word(2 * cols + LONGEST_COST).is_some()
            };
            let row = row.filter(is_packed);
            return self.characters(alphabet, sink, row);
        };
        if let Some(cols) = row.filter(|&cols| cols > 1 && self.word_line != self.line) {
            let len = self.lone_word(2 * cols + LONGEST_COST);
            if len.is_some_and(|len| len == cols || len > LONGEST_COST || room.is_one_row) {
                return self.characters(alphabet, sink, row);
            }
        }
        if let Some(isa) = self.isa {
            let values = self.numbers.take(isa, &mut self.buffer, most, highest);
            if let count @ 1.. = values.len() {
                sink.append(values);
                self.take(0);
                return Ok(count);
            }
        }
        sink.append(&[self.number("a cost", 0..=highest.into())? as u32]);
        Ok(1)
    }

    /// Takes a word of one character, or of `row` of them, as cells. Returns how many.
    pub fn characters(
        &mut self,
        alphabet: &Alphabet,
        sink: &mut impl Sink,
        row: Option<usize>,
    ) -> Scanned<usize> {
        let word = self.word(row.unwrap_or(1) + LONGEST_EXPORT);
        let len = word.len();
        let cells = unquoted(word);
        let count = cells.len();
        let known = cells.iter().take_while(|&&byte| alphabet.decode(byte).is_some()).count();
        if known == count && (count == 1 || Some(count) == row) {
            let grid = sink.bytes();
            let decode = |byte: u8| alphabet.decode(byte).unwrap_or_default();
            match grid {
                Some(grid) => grid.extend(cells, decode),
                None => cells.iter().for_each(|&byte| sink.append(&[decode(byte).into()])),
            }
            self.take(len);
            return Ok(count);
        }
        let is_export = known < count || cells.contains(&b'.');
        let digit = exported_number(word).filter(|&number| is_export && number <= 9);
        if let Some(value) =
            digit.and_then(|digit| alphabet.decode(b'0' + digit as u8)).filter(|_| row.is_none())
        {
            sink.append(&[value.into()]);
            self.take(len);
            return Ok(1);
        }
        // If the word is meant as a packed row, blame its length or its bad cell.
        if let Some(cols) =
            row.filter(|&cols| len == count && (known > cols || self.lone_word(cols).is_some()))
        {
            self.take(known.min(cols));
            if known == count || known > cols {
                return Err(self.row_fault(cols, known.min(cols)));
            }
        }
        Err(self.expected(alphabet.name))
    }

    /// The length of the word here, if it is at most `limit` and the last on its line.
    pub fn lone_word(&mut self, limit: usize) -> Option<usize> {
        let len = self.word(limit).len();
        let mut ahead = len;
        while len <= limit && ahead - len < LONGEST_NUMBER {
            ahead += match self.buffer.peek(ahead) {
                Some(0x80..) => self.wide_blank(ahead)?,
                Some(byte) if !is_line_end(byte) => is_blank(byte).then_some(1)?,
                _ => return Some(len),
            };
        }
        None
    }

    /// The fault of a line that ends, or does not, after `count` cells.
    #[cold]
    pub fn row_fault(&mut self, cols: usize, count: usize) -> Box<Fault> {
        if count == cols {
            return self.expected(format!("the end of the row after {}", cells(cols)));
        }
        self.count_fault(self.position(), cols, count)
    }

    #[cold]
    pub fn count_fault(&self, position: Position, cols: usize, count: usize) -> Box<Fault> {
        self.fault(position, format!("expected {} in this row, found {count}", cells(cols)))
    }

    #[cold]
    pub fn missing_cell(&self, position: Position) -> Box<Fault> {
        self.fault(position, "a cell is missing: this field is empty")
    }

    /// Refuses an empty field before the last cell of a line, or anywhere in one that is short.
    pub fn refuse_gaps(&self, line: &Line, full: usize) -> Scanned<()> {
        match line.gaps.first() {
            Some(&(before, gap)) if before < full => Err(self.missing_cell(gap.position)),
            _ => Ok(()),
        }
    }
}

fn cells(count: usize) -> String {
    format!("{count} cell{}", if count == 1 { "" } else { "s" })
}
