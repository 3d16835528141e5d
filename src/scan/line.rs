//! Reading the cells of one line, and holding it against the first line of its grid.

use super::alphabet::{Alphabet, Separator, is_line_end};
use super::fault::{Fault, Position};
use super::gap::Gap;
use super::regular::{Pattern, line_ending, longest_row};
use super::word::{is_blocked, symbol_value, unquoted};
use super::{Scanned, Scanner};
use crate::grid::{BLOCKED, Cells};

/// The most characters in one cell: a digit that is exported as `1.000000000000000000e+00`.
pub const LONGEST_CELL: usize = 40;

/// Reads one grid's cells into a sink.
pub struct GridReader<'s, 'a> {
    pub scanner: &'s mut Scanner<'a>,
    pub alphabet: &'s Alphabet,
    pub sink: &'s mut Cells,
    /// Without one, the first gap between two cells sets it.
    pub separator: Option<Separator>,
}

/// What a line of a grid held.
#[derive(Default)]
pub struct Line {
    pub number: u64,
    pub cells: usize,
    pub blanks: Vec<BlankRun>,
}

/// Empty fields that follow one another. A line may have one run for each cell, so this is small.
#[derive(Clone, Copy)]
pub struct BlankRun {
    /// The cells before it.
    pub before: u32,
    fields: u32,
    column: u32,
}

impl Line {
    /// Where the first of the runs from `nth` on is, if it lies before the cell numbered `end`.
    pub fn blank_before(&self, nth: usize, end: usize) -> Option<Position> {
        let run = self.blanks.get(nth).filter(|run| (run.before as usize) < end)?;
        Some(Position { line: self.number, column: run.column.into() })
    }
}

impl GridReader<'_, '_> {
    #[inline]
    fn separator(&self) -> Separator {
        self.separator.unwrap_or(Separator::Any)
    }

    /// Moves to the next word. Returns the first line on the way that has nothing but empty fields.
    #[inline]
    pub fn skip_to_row(&mut self) -> Option<Position> {
        let mut empty_row = None;
        while self.scanner.skip_blanks().is_some_and(is_line_end) {
            let gap = self.scanner.gap();
            if gap.is_leading && gap.empty_fields(self.separator()) > 0 {
                let line = self.scanner.position().line;
                empty_row.get_or_insert(Position { line, column: gap.column.into() });
            }
            self.scanner.next_line();
        }
        empty_row
    }

    /// Takes up to `most` more lines like `first`, and at least one. Returns how many.
    #[inline]
    pub fn next_lines(&mut self, first: &Line, most: usize) -> Scanned<usize> {
        let cols = first.cells;
        if first.blank_before(0, cols).is_none()
            && let lines @ 1.. = self.regular_lines(cols, most)
        {
            return Ok(lines);
        }
        let is_packed = match self.separator() {
            Separator::Any => cols > 1 && self.scanner.lone_word(2 * cols + LONGEST_CELL).is_some(),
            separator => separator == Separator::Packed,
        };
        let line = self.line(cols, is_packed)?;
        let is_long = !self.scanner.at_line_end();
        if is_long && !is_packed {
            self.check_separator()?;
        }
        self.compare_blanks(first, &line, line.cells + usize::from(is_long))?;
        if is_long || line.cells < cols {
            return Err(self.row_fault(cols, line.cells));
        }
        Ok(1)
    }

    /// Refuses the first field that is empty in one line and a cell in the other.
    fn compare_blanks(&self, first: &Line, line: &Line, words: usize) -> Scanned<()> {
        let key = |run: &BlankRun| (run.before, u32::MAX - run.fields);
        let same = first.blanks.iter().zip(&line.blanks).take_while(|(a, b)| key(a) == key(b));
        let same = same.count();
        let blamed = [(first, words), (line, first.cells)].map(|(line, end)| {
            line.blank_before(same, end).map(|position| (key(&line.blanks[same]), position))
        });
        let earliest = blamed.into_iter().flatten().min_by_key(|&(key, _)| key);
        self.refuse_blank(earliest.map(|(_, position)| position))
    }

    /// Takes up to `most` regular lines of `cols` cells, and returns how many it took.
    #[inline]
    pub fn regular_lines(&mut self, cols: usize, most: usize) -> usize {
        let Some((pattern, rows)) = self.regular(cols, most, line_ending) else { return 0 };
        self.scanner.take_lines(rows as u64, rows * pattern.pitch);
        rows
    }

    /// Takes up to `most` regular rows from within a line, each followed by what `ending` accepts.
    /// Stops just after the last cell, and returns how many rows it took.
    pub fn regular_runs(&mut self, cols: usize, most: usize, ending: impl RowEnd) -> usize {
        // Digits with nothing between them may be one number here.
        let is_spaced = cols == 1 || self.scanner.word(1).len() == 1;
        let regular = is_spaced.then(|| self.regular(cols, most, ending));
        let Some((pattern, rows)) = regular.flatten() else { return 0 };
        self.scanner.take((rows - 1) * pattern.pitch + pattern.width);
        rows
    }

    /// Converts one or more rows that are spelled as the one here is, and does not move past them.
    #[inline(always)]
    fn regular(&mut self, cols: usize, most: usize, end: impl RowEnd) -> Option<(Pattern, usize)> {
        let separator = self.separator?;
        let isa = self.scanner.isa.filter(|_| self.scanner.gap().empty_fields(separator) == 0)?;
        let grid = self.sink.bytes()?;
        let text = self.scanner.fetch_line(longest_row(cols));
        let pattern = Pattern::of(text, cols, end)?;
        if separator != Separator::Any && cols > 1 {
            let gap = Gap::of(&text[1..pattern.step]);
            let found = if pattern.step == 1 { Separator::Packed } else { gap.separator() };
            (found == separator && gap.empty_fields(separator) == 0).then_some(())?;
        }
        let rows = pattern.convert(isa, self.alphabet, &self.scanner.buffer, grid, most);
        self.scanner.vector_cells += rows * cols;
        (rows > 0).then_some((pattern, rows))
    }

    /// Takes a line: one packed row of `cols` cells, or up to so many words.
    pub fn line(&mut self, cols: usize, is_packed: bool) -> Scanned<Line> {
        self.cells(cols, |reader, taken| match is_packed {
            true => reader.packed_row(cols - taken),
            false => reader.some_cells(cols - taken),
        })
    }

    /// Takes cells until it has `most`, or the line or a list ends. `take` is told how many there
    /// are so far, and returns how many it added.
    pub fn cells(
        &mut self,
        most: usize,
        mut take: impl FnMut(&mut Self, usize) -> Scanned<usize>,
    ) -> Scanned<Line> {
        let mut line = Line { number: self.scanner.position().line, ..Line::default() };
        loop {
            let is_over = self.scanner.at_line_end()
                || matches!(self.scanner.buffer.peek(0), Some(b']' | b'}'));
            if !is_over && (1..most).contains(&line.cells) {
                self.check_separator()?;
            }
            // At the end, one delimiter is enough to open a field that has no word.
            let gap = self.scanner.gap();
            let separator = self.separator();
            let fields =
                if is_over { gap.delimiters(separator) } else { gap.empty_fields(separator) };
            if fields > 0 {
                let here = self.scanner.position().column as u32;
                let column = if gap.column > 0 { gap.column } else { here };
                line.blanks.push(BlankRun { before: line.cells as u32, fields, column });
            }
            if is_over || line.cells == most {
                return Ok(line);
            }
            line.cells += take(self, line.cells)?;
        }
    }

    /// Refuses a second kind of gap, which may be part of a number or the end of a row.
    #[inline(always)]
    fn check_separator(&mut self) -> Scanned<()> {
        let found = self.scanner.gap().separator();
        if [found, Separator::Any].contains(self.separator.get_or_insert(found)) {
            return Ok(());
        }
        let message = "this grid has two kinds of separator, so one may be a decimal comma, a \
            thousands mark or a row's end; use one kind, whole numbers and a line for each row";
        Err(self.scanner.fault(self.scanner.position(), message))
    }

    /// Takes 1 to `most` cells, from the word that starts here.
    ///
    /// It stops before any gap that [`GridReader::cells`] has to see: one of another kind, or with
    /// an empty field. So the vector path changes how many cells one call takes, and nothing else.
    ///
    /// ```text
    /// 12, 7, 300,, 41, 2.0e1, 5
    /// \________/   \/  \___/  |    four calls with the vector path, and six without
    /// ```
    #[inline(always)]
    pub fn some_cells(&mut self, most: usize) -> Scanned<usize> {
        match self.alphabet.highest_number {
            Some(highest) => self.some_costs(most, highest),
            None => self.symbol(),
        }
    }

    fn some_costs(&mut self, most: usize, highest: u32) -> Scanned<usize> {
        // An export spells every cell alike, and would start the vector path in vain for each.
        if self.scanner.word(LONGEST_CELL).iter().all(u8::is_ascii_alphanumeric) {
            let most = if self.separator.is_some() { most } else { 1 };
            let separator = self.separator();
            let numbers = self.scanner.numbers(separator, most, self.alphabet);
            if let count @ 1.. = numbers.len() {
                self.sink.append(numbers);
                return Ok(count);
            }
        }
        if !self.take_blocked() {
            self.sink.append(&[self.scanner.number("a cost", 0..=highest.into())? as u32]);
        }
        Ok(1)
    }

    /// Takes the word here if it is a blocked cell among costs.
    #[inline]
    fn take_blocked(&mut self) -> bool {
        let word = self.scanner.word(LONGEST_CELL);
        let len = is_blocked(word, self.alphabet).then_some(word.len());
        len.inspect(|_| self.sink.append(&[BLOCKED])).map(|len| self.scanner.take(len)).is_some()
    }

    /// Takes a cell of one character, which an export may have put in quotes or spelled as `1.0`.
    #[inline(always)]
    fn symbol(&mut self) -> Scanned<usize> {
        let word = self.scanner.word(LONGEST_CELL);
        let len = word.len();
        let value = symbol_value(word, self.alphabet);
        self.sink.append(&[value.ok_or_else(|| self.scanner.expected(self.alphabet.name))?.into()]);
        self.scanner.take(len);
        Ok(1)
    }

    /// Takes a word of `cols` characters as so many cells.
    pub fn packed_row(&mut self, cols: usize) -> Scanned<usize> {
        if cols == 1 && self.take_blocked() {
            return Ok(1);
        }
        let word = self.scanner.word(cols + LONGEST_CELL);
        let len = word.len();
        let cells = unquoted(word);
        let values = cells.iter().map_while(|&byte| self.alphabet.decode(byte));
        let known = values.clone().count();
        if known == cols && cells.len() == cols {
            match self.sink.bytes() {
                Some(grid) => grid.extend(cells, |byte| self.alphabet.decode(byte).unwrap_or(0)),
                None => values.for_each(|value| self.sink.append(&[value.into()])),
            }
            self.scanner.take(len);
            return Ok(cols);
        }
        // Blame the row's length, or its first bad cell.
        let is_bad_length = known == cells.len() || known > cols;
        let quote = (len - cells.len()) / 2;
        self.scanner.take(quote + known.min(cols));
        Err(match is_bad_length {
            true => self.row_fault(cols, known.min(cols)),
            false => self.scanner.expected(self.alphabet.name),
        })
    }

    /// The fault of a line that ends, or does not, after `count` cells.
    #[cold]
    pub fn row_fault(&mut self, cols: usize, count: usize) -> Box<Fault> {
        let cells = format!("{cols} cell{}", if cols == 1 { "" } else { "s" });
        if count == cols {
            return self.scanner.expected(format!("the end of the row after {cells}"));
        }
        let message = format!("expected {cells} in this row, found {count}");
        self.scanner.fault(self.scanner.position(), message)
    }

    /// Refuses an empty field, if there is one.
    #[inline]
    pub fn refuse_blank(&self, field: Option<Position>) -> Scanned<()> {
        let message = "a cell is missing: this field is empty";
        field.map_or(Ok(()), |position| Err(self.scanner.fault(position, message)))
    }
}

/// Measures what follows the last cell of a regular row, if it may follow one.
pub trait RowEnd: Fn(&[u8]) -> Option<usize> {}
impl<F: Fn(&[u8]) -> Option<usize>> RowEnd for F {}
