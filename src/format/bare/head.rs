//! The first lines of a bare grid, split into fields.

use itertools::Itertools;

use crate::scan::Scanner;
use crate::scan::alphabet::{Alphabet, Separator, is_blank};
use crate::scan::fault::Position;
use crate::scan::gap::Gap;
use crate::scan::prose::{PREFIX, is_input_heading, is_title};
use crate::scan::word::{is_blocked, symbol_value, whole_number};

/// A line from its first word on. Of a long one, only the start.
pub struct HeadLine {
    pub position: Position,
    /// What came before the first word.
    gap: Gap,
    pub text: String,
}

impl HeadLine {
    /// The line at the scanner, which stays where it is.
    pub fn peek(scanner: &mut Scanner) -> Self {
        scanner.find_word();
        let text = String::from_utf8_lossy(scanner.peek_line(PREFIX)).into();
        Self { position: scanner.position(), gap: scanner.gap(), text }
    }

    /// The next line that is not blank, if it is a row.
    pub fn peek_next_row(scanner: &mut Scanner, alphabet: &Alphabet) -> Option<Self> {
        let start = scanner.peek_line(usize::MAX).len();
        scanner.buffer.peek(start + 2 * PREFIX);
        let ahead = &scanner.buffer.text()[start..];
        let ahead = String::from_utf8_lossy(&ahead[..ahead.len().min(2 * PREFIX)]);
        let line = ahead.split(['\r', '\n']).find(|line| line.contains(|c| !is_gap(c)))?;
        let text = line.trim_start_matches(is_gap);
        let position = Position { line: 0, column: (1 + line.len() - text.len()) as u64 };
        let row = Self { position, gap: Gap::LEADING, text: text.into() };
        row.is_row(alphabet, 0).then_some(row)
    }

    /// Whether the line goes on past its text.
    pub fn is_cut(&self) -> bool {
        self.text.len() >= PREFIX
    }

    /// The fields that are not empty, without their padding and quotes.
    pub fn fields(&self, separator: Separator) -> Vec<&str> {
        let fields = self.text.split(field_ends(separator));
        let fields = fields.map(|field| field.trim_matches(|c| is_gap(c) || c == '"'));
        let mut fields = fields.filter(|field| !field.is_empty()).collect_vec();
        fields.truncate(fields.len().saturating_sub(self.is_cut().into()).max(1));
        fields
    }

    /// The empty fields that it starts with.
    pub fn indent(&self, separator: Separator) -> u32 {
        self.gap.empty_fields(separator) + u32::from(self.text.starts_with("\"\""))
    }

    pub fn delimiters(&self, separator: Separator) -> usize {
        self.text.bytes().filter(|&byte| Some(byte) == separator.delimiter()).count()
    }

    /// The kind of its last gap, which unlike the first is never part of a label.
    pub fn separator(&self, alphabet: &Alphabet) -> Separator {
        let words = self.text.trim_end_matches(is_gap);
        let before_last = words.trim_end_matches(|c| !is_gap(c));
        if !before_last.is_empty() {
            let gap = &before_last[before_last.trim_end_matches(is_gap).len()..];
            return Gap::of(gap.as_bytes()).separator();
        }
        // A delimiter or quotes show that one word is one number, and `inf` is always one.
        let is_whole =
            words.starts_with('"') || words.len() > 1 && is_blocked(words.as_bytes(), alphabet);
        let beside = [Gap::of(&self.text.as_bytes()[words.len()..]), self.gap].map(Gap::separator);
        let is_delimiter = |kind: &_| matches!(kind, Separator::Comma | Separator::Semicolon);
        let delimiter = beside.into_iter().find(is_delimiter);
        let of_number = delimiter.or(is_whole.then_some(Separator::Comma));
        of_number.filter(|_| alphabet.highest_number.is_some()).unwrap_or(Separator::Packed)
    }

    /// Its words' values, if all are whole numbers.
    pub fn numbers(&self) -> Option<Vec<u64>> {
        self.fields(Separator::Any).iter().map(|word| whole_number(word.as_bytes())).collect()
    }

    /// What would be its cells, if it were a row with this separator.
    pub fn cells(&self, separator: Separator) -> Vec<&str> {
        match (separator, self.fields(separator)) {
            (Separator::Packed, words) if words.len() == 1 => {
                words[0].split_inclusive(|_| true).collect()
            }
            (Separator::Packed, _) => Vec::new(),
            (_, words) => words,
        }
    }

    /// Whether it is a comment or a heading such as `Example 2`, which hides no row and no header.
    pub fn is_remark(&self, alphabet: &Alphabet) -> bool {
        let is_comment = self.text.starts_with("# ") && alphabet.decode(b'#').is_none();
        let is_heading = is_input_heading(&self.text) && self.fields(Separator::Any).len() <= 3;
        is_comment || self.text.starts_with("//") || is_heading && !self.text.contains(',')
    }

    /// Whether it is meant as a row, after so many labels. Most of a row with a slip is still cells.
    pub fn is_row(&self, alphabet: &Alphabet, labels: usize) -> bool {
        let fields = self.cells(self.separator(alphabet));
        let is_titled = fields.first().is_none_or(|field| is_title(field));
        let fields = fields.get(labels..).unwrap_or_default();
        let cells = count_cells(fields, alphabet);
        let has_data = cells > 0 || fields.iter().any(|field| is_number(field));
        !self.is_remark(alphabet) && (2 * cells > fields.len() || has_data && !is_titled)
    }

    /// Whether its fields could be the names of columns.
    pub fn has_names(&self, separator: Separator, alphabet: &Alphabet) -> bool {
        let fields = self.cells(separator);
        let are_names = match separator {
            // Packed rows have no header, but a word above them is a title.
            Separator::Packed => {
                fields.iter().unique().count() > 2
                    && self.text.trim().chars().all(char::is_alphabetic)
            }
            _ => fields.iter().all_unique() && !fields.iter().any(|field| is_number(field)),
        };
        are_names && 2 * count_cells(&fields, alphabet) <= fields.len()
    }

    /// Whether it sets the number of walls to break, as `k = 2` does.
    pub fn sets_breaks(&self) -> bool {
        self.text.split(['=', ':']).tuple_windows().any(|(before, after)| {
            let name = before.trim_end().rsplit(|c: char| !c.is_alphanumeric()).next();
            matches!(name, Some("k" | "K" | "breaks"))
                && after.trim_start().starts_with(|c: char| c.is_ascii_digit())
        })
    }
}

fn is_gap(c: char) -> bool {
    c.is_whitespace() || c.is_ascii() && is_blank(c as u8) || matches!(c, '\u{200B}' | '\u{FEFF}')
}

pub fn count_cells(fields: &[&str], alphabet: &Alphabet) -> usize {
    let is_cost = |word| alphabet.highest_number.is_some() && whole_number(word).is_some();
    let words = fields.iter().map(|field| field.as_bytes());
    words
        .filter(|&word| {
            is_cost(word) || is_blocked(word, alphabet) || symbol_value(word, alphabet).is_some()
        })
        .count()
}

/// Whether a field is a number in some country's spelling.
fn is_number(field: &str) -> bool {
    field.replace(|c| is_gap(c) || c == '.' || c == '\'', "").parse::<f64>().is_ok()
}

/// Tells, character by character, where a field ends. Between quotes it never does.
fn field_ends(separator: Separator) -> impl FnMut(char) -> bool {
    let mut is_quoted = false;
    move |c| {
        is_quoted ^= c == '"';
        !is_quoted && separator.delimiter().map_or(is_gap(c), |byte| c == byte.into())
    }
}

/// The bytes of a line's first field, in whatever encoding it is.
pub fn label_len(line: &[u8], separator: Separator) -> usize {
    let mut ends_field = field_ends(separator);
    let mut len = 0;
    for chunk in line.utf8_chunks() {
        if let Some(end) = chunk.valid().find(&mut ends_field) {
            return len + end;
        }
        len += chunk.valid().len() + chunk.invalid().len();
    }
    len
}
