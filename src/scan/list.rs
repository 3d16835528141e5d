//! Reading a grid as a nested list, `[[0,1],[1,0]]` or `{{0,1},{1,0}}`, amid the text of an example.

use super::alphabet::{is_line_end, Alphabet};
use super::line::Room;
use super::prose::{unmarked, MARKS};
use super::{Scanned, Scanner};
use crate::grid::{Sink, Size, MAX_CELLS};

/// What parts two rows on the vector path.
const BETWEEN_ROWS: [&[u8]; 4] = [b"],[", b"], [", b"},{", b"}, {"];

/// Where a nested list starts in a line: at a bracket that another one follows, or nothing does.
pub fn list_start(line: &[u8]) -> Option<usize> {
    let opens = |byte: &u8| matches!(byte, b'[' | b'{');
    let next = |index: usize| line[index + 1..].iter().find(|byte| byte.is_ascii_graphic());
    (0..line.len()).find(|&index| opens(&line[index]) && next(index).is_none_or(opens))
}

/// Whether a line between examples is only about them. A stray number or row is a mistake.
pub fn is_remark(line: &str) -> bool {
    let is_data =
        unmarked(line).starts_with(|first: char| first.is_ascii_digit()) || line.contains("],");
    !is_data && list_start(line.as_bytes()).is_none()
}

impl Scanner<'_> {
    /// Takes a nested list, and whatever stands before it on its line.
    pub fn list(&mut self, alphabet: &Alphabet, sink: &mut impl Sink) -> Scanned<()> {
        let start = list_start(self.line_prefix()).ok_or_else(|| self.expected("a nested list"))?;
        self.skip_text(start);
        sink.restart();
        let outer = self.open_bracket(alphabet)?;
        let mut size = Size { rows: 0, cols: 0 };
        while size.rows == 0 || self.skip_marks(alphabet).is_some_and(|next| next != outer) {
            let row = self.position();
            let closing = self.open_bracket(alphabet)?;
            let measure = |text: &[u8]| {
                let fits = |ending: &&&[u8]| ending[0] == closing && text.starts_with(ending);
                BETWEEN_ROWS.iter().find(fits).map(|ending| ending.len())
            };
            let regular = match size.cols {
                0 => 0,
                cols => self.regular_runs(alphabet, sink, cols, MAX_CELLS / cols, measure),
            };
            if regular == 0 {
                size.cols = self.list_row(alphabet, sink, size.cols)?;
            }
            self.take_sign(closing)?;
            size.rows += regular.max(1);
            self.within_limit(row, size)?;
        }
        self.take_sign(outer)?;
        sink.complete(size);
        Ok(())
    }

    /// Takes the cells of a row, which may go over several lines, and returns how many. They must be
    /// `cols`, unless that is 0.
    fn list_row(
        &mut self,
        alphabet: &Alphabet,
        sink: &mut impl Sink,
        cols: usize,
    ) -> Scanned<usize> {
        let most = if cols == 0 { MAX_CELLS } else { cols };
        let mut count = 0;
        while !matches!(self.skip_marks(alphabet), None | Some(b']' | b'}')) {
            if count == most {
                return Err(self.row_fault(most, count));
            }
            let line = self.cells(
                alphabet,
                sink,
                Room { packed: None, most: most - count, is_one_row: false },
            )?;
            self.refuse_gaps(&line, line.cells)?;
            count += line.cells;
        }
        match count {
            0 => Err(self.expected(alphabet.name)),
            _ if count < cols => Err(self.row_fault(cols, count)),
            _ => Ok(count),
        }
    }

    /// Takes an opening bracket, and returns the one that closes it.
    fn open_bracket(&mut self, alphabet: &Alphabet) -> Scanned<u8> {
        let closing = match self.skip_marks(alphabet) {
            Some(b'[') => b']',
            Some(b'{') => b'}',
            _ => return Err(self.expected("a row in brackets, or the end of the list")),
        };
        self.take(1);
        self.is_field_empty = true;
        Ok(closing)
    }

    fn take_sign(&mut self, sign: u8) -> Scanned<()> {
        if self.find_word() != Some(sign) {
            return Err(self.expected(format!("\"{}\"", char::from(sign))));
        }
        self.take(1);
        Ok(())
    }

    /// Finds the next word of a list, past the comment marks that a line starts with.
    fn skip_marks(&mut self, alphabet: &Alphabet) -> Option<u8> {
        loop {
            let byte = self.find_word()?;
            let is_mark = b"/#*!>".contains(&byte) && alphabet.decode(byte).is_none();
            if !is_mark || self.word_line == self.line {
                return Some(byte);
            }
            self.buffer.advance(1);
        }
    }

    /// Skips the marks, closing signs and literal `\n`s after a list or its argument, up to the end
    /// of the line. Returns the next byte.
    fn skip_closing_marks(&mut self) -> Option<u8> {
        loop {
            match self.skip_blanks()? {
                b'\\' if self.buffer.peek(1) == Some(b'n') => self.take(2),
                byte if MARKS.contains(&byte) || byte == b')' => self.take(1),
                byte => return Some(byte),
            }
        }
    }

    /// Takes the number that follows a list, bare or as `name = 1`.
    pub fn argument(&mut self, name: &str, what: &str) -> Scanned<u64> {
        let skip_to_word = |scanner: &mut Self| {
            while scanner.skip_closing_marks().is_some_and(is_line_end) {
                scanner.find_word();
            }
        };
        skip_to_word(self);
        let line = self.line_prefix();
        let is_named =
            line.get(..name.len()).is_some_and(|word| word.eq_ignore_ascii_case(name.as_bytes()));
        if is_named {
            self.take(name.len());
            self.take_sign(b'=')?;
            skip_to_word(self);
        }
        let line = self.line_prefix();
        let len = line.iter().take_while(|byte| byte.is_ascii_digit()).count();
        let value = super::whole_number(&line[..len]).filter(|_| len > 0);
        let value = value.ok_or_else(|| self.expected(what))?;
        self.take(len);
        Ok(value)
    }

    /// Takes what closes an example, which must end its line.
    pub fn end_example(&mut self) -> Scanned<()> {
        match self.skip_closing_marks() {
            Some(byte) if !is_line_end(byte) => Err(self.expected("the end of the line")),
            _ => Ok(()),
        }
    }
}
