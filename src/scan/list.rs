//! Reading a grid as a nested list, `[[0,1],[1,0]]` or `{{0,1},{1,0}}`, amid the text of an example.

use super::alphabet::{Alphabet, Separator, is_line_end};
use super::prose::{MARKS, PREFIX, unmarked};
use super::word::whole_number;
use super::{GridReader, Scanned, Scanner};
use crate::grid::{Cells, MAX_CELLS, Size};

/// What parts two rows on the vector path.
const BETWEEN_ROWS: [&[u8]; 4] = [b"],[", b"], [", b"},{", b"}, {"];

/// What a line of a comment or a Markdown quote starts with.
const COMMENT_MARKS: &[u8] = b"/#*!>";

/// Where a nested list starts in a line: at a bracket that another one follows, or nothing does
/// but a comment.
pub fn list_start(line: &[u8]) -> Option<usize> {
    let next = |index: usize| line[index + 1..].iter().find(|byte| byte.is_ascii_graphic());
    let opens = |&index: &usize| next(index).is_none_or(|next| b"[{/#".contains(next));
    memchr::memchr2_iter(b'[', b'{', line).find(opens)
}

/// Whether a line between examples is only about them. A stray number or row is a mistake.
pub fn is_remark(line: &str) -> bool {
    let is_data =
        unmarked(line).starts_with(|first: char| first.is_ascii_digit()) || line.contains("],");
    !is_data && list_start(line.as_bytes()).is_none()
}

struct ListReader<'s, 'a> {
    grid: GridReader<'s, 'a>,
    /// Whether the whole list is in a comment, so that its lines' first marks hide nothing.
    is_commented: bool,
}

impl GridReader<'_, '_> {
    /// Takes a nested list, and whatever stands before it on its line.
    pub fn list(self) -> Scanned<()> {
        let line = self.scanner.peek_line(PREFIX);
        let is_commented = line.first().is_some_and(|first| COMMENT_MARKS.contains(first));
        let start = list_start(line).ok_or_else(|| self.scanner.expected("a nested list"))?;
        self.scanner.skip_text(start);
        ListReader { grid: self, is_commented }.rows()
    }
}

impl ListReader<'_, '_> {
    fn rows(mut self) -> Scanned<()> {
        self.grid.sink.clear();
        let outer = self.open_bracket()?;
        let mut size = Size { rows: 0, cols: 0 };
        while size.rows == 0 || self.skip_comments(false).is_some_and(|next| next != outer) {
            let row = self.grid.scanner.position();
            let closing = self.open_bracket()?;
            let ending = |text: &[u8]| {
                let fits = |ending: &&&[u8]| ending[0] == closing && text.starts_with(ending);
                BETWEEN_ROWS.iter().find(fits).map(|ending| ending.len())
            };
            let regular = match size.cols {
                0 => 0,
                cols => self.grid.regular_runs(cols, MAX_CELLS / cols, ending),
            };
            if regular == 0 {
                size.cols = self.row(size.cols)?;
            }
            self.grid.scanner.take_sign(closing)?;
            size.rows += regular.max(1);
            self.grid.scanner.within_limit(row, size)?;
        }
        self.grid.sink.finish(size);
        self.grid.scanner.take_sign(outer)
    }

    /// Takes the cells of a row, which may go over several lines, and returns how many. They must be
    /// `cols`, unless that is 0.
    fn row(&mut self, cols: usize) -> Scanned<usize> {
        let most = if cols == 0 { MAX_CELLS } else { cols };
        let mut count = 0;
        while !matches!(self.skip_comments(true), None | Some(b']' | b'}')) {
            if count == most {
                return Err(self.grid.row_fault(most, count));
            }
            let line = self.grid.line(most - count, false)?;
            self.grid.refuse_blank(line.blank_before(0, line.cells))?;
            count += line.cells;
        }
        match count {
            0 => Err(self.grid.scanner.expected(self.grid.alphabet.name)),
            _ if count < cols => Err(self.grid.row_fault(cols, count)),
            _ => Ok(count),
        }
    }

    /// Takes an opening bracket, and returns the one that closes it.
    fn open_bracket(&mut self) -> Scanned<u8> {
        let closing = match self.skip_comments(false) {
            Some(b'[') => b']',
            Some(b'{') => b'}',
            _ => {
                let wanted = "a row in brackets, or the end of the list";
                return Err(self.grid.scanner.expected(wanted));
            }
        };
        self.grid.scanner.take_opening(1);
        Ok(closing)
    }

    /// Finds the next word that is not commented out. Within a row, a mark may also be a cell.
    fn skip_comments(&mut self, is_in_row: bool) -> Option<u8> {
        let GridReader { scanner, alphabet, .. } = &mut self.grid;
        let is_mark = |byte: u8| {
            COMMENT_MARKS.contains(&byte) && !(is_in_row && alphabet.decode(byte).is_some())
        };
        loop {
            let line = scanner.position().line;
            let first = scanner.find_word()?;
            if !is_mark(first) {
                return Some(first);
            } else if self.is_commented && scanner.position().line > line {
                while scanner.buffer.peek(0).is_some_and(is_mark) {
                    scanner.skip_text(1);
                }
            } else if scanner.fetch_line(2).starts_with(b"/*") {
                while !scanner.fetch_line(2).starts_with(b"*/") {
                    scanner.skip_text(1);
                    scanner.find_word()?;
                }
                scanner.take(2);
            } else {
                scanner.skip_line();
            }
        }
    }
}

impl Scanner<'_> {
    /// Takes a nested list whose cells may be parted by anything.
    pub fn list(&mut self, alphabet: &Alphabet, sink: &mut Cells) -> Scanned<()> {
        GridReader { scanner: self, alphabet, sink, separator: Some(Separator::Any) }.list()
    }

    fn take_sign(&mut self, sign: u8) -> Scanned<()> {
        if self.find_word() != Some(sign) {
            return Err(self.expected(format!("\"{}\"", char::from(sign))));
        }
        self.take(1);
        Ok(())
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

    /// The rest of the line from the next word that is no mark.
    fn line_after_marks(&mut self) -> &[u8] {
        while self.skip_closing_marks().is_some_and(is_line_end) {
            self.next_line();
        }
        self.peek_line(PREFIX)
    }

    /// Takes the number that follows a list, bare or as `name = 1`.
    pub fn argument(&mut self, name: &str, what: &str) -> Scanned<u64> {
        let word = self.line_after_marks().get(..name.len());
        if word.is_some_and(|word| word.eq_ignore_ascii_case(name.as_bytes())) {
            self.take(name.len());
            self.take_sign(b'=')?;
        }
        let line = self.line_after_marks();
        let len = line.iter().take_while(|byte| byte.is_ascii_digit()).count();
        let value = whole_number(&line[..len]).filter(|_| len > 0);
        value.inspect(|_| self.take(len)).ok_or_else(|| self.expected(what))
    }

    /// Takes what closes an example, which must end its line.
    pub fn end_example(&mut self) -> Scanned<()> {
        match self.skip_closing_marks() {
            Some(byte) if !is_line_end(byte) => Err(self.expected("the end of the line")),
            _ => Ok(()),
        }
    }
}
