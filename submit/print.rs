//! Setting source within a size limit, with its names and indentation kept.

use itertools::Itertools;

/// Lines are joined up to this width.
const WIDTH: usize = 150;

/// Operators that lose the blanks round them.
const OPERATORS: &str = "+ - * / % & | ^ > << >> && || == != <= >= = += -= |= &= ^= -> =>";

struct Line {
    depth: usize,
    code: String,
}

/// Other blanks that go: each is before or after one of these.
const SNUG: [&str; 7] = [", ", ": ", "; ", "{ ", " {", " }", "} "];

impl Line {
    fn new(text: &str) -> Self {
        let code = text.trim_start();
        Self { depth: (text.len() - code.len()) / 4, code: code.into() }
    }

    /// Whether `next` is the rest of this line, which rustfmt has wrapped, and opens no block.
    fn is_continued_by(&self, next: &Self) -> bool {
        let goes_on =
            !self.code.ends_with(['{', '(', '[', ',', ';']) && !self.code.starts_with("#[");
        goes_on && (next.depth > self.depth && !next.code.ends_with(['{', '(']) || next.code == "{")
    }

    fn printed(&self) -> String {
        let gap = if self.code.starts_with("//") { "\n" } else { "" };
        format!("{gap}{}{}\n", "\t".repeat(self.depth), self.code)
    }
}

/// The source in rustfmt's layout if that fits `limit`, and otherwise densely.
pub fn print(source: &[String], limit: usize) -> String {
    let lines = || source.iter().filter(|text| !text.is_empty()).map(|text| Line::new(text));
    let roomy: String = lines().map(|line| line.printed()).collect();
    if roomy.len() < limit {
        roomy
    } else {
        print_densely(lines())
    }
}

fn print_densely(source: impl Iterator<Item = Line>) -> String {
    let mut lines: Vec<Line> = Vec::new();
    for Line { depth, code } in source {
        let line = Line { depth, code: tightened(&code) };
        match lines.last_mut().filter(|last| last.is_continued_by(&line)) {
            Some(last) if code.starts_with('.') => last.code += &line.code,
            Some(last) => last.code = tightened(&format!("{} {code}", last.code)),
            None => lines.push(line),
        }
        join_block(&mut lines);
    }
    lines.iter().map(Line::printed).collect()
}

/// If the last line closes a list or two statements that fits one line, puts it on one.
fn join_block(lines: &mut Vec<Line>) {
    let Some((close, before)) =
        lines.split_last().filter(|(last, _)| last.code.starts_with([')', ']', '}']))
    else {
        return;
    };
    let Some(open) = before.iter().rposition(|line| line.depth <= close.depth) else { return };
    let inner: String = before[open + 1..].iter().map(|line| &*line.code).collect();
    let is_simple = before.len() <= open + 3
        || before[open + 1..].iter().all(|line| line.code.ends_with([',', ']']));
    let code = format!("{}{}{}", before[open].code, inner.trim_end_matches(','), close.code);
    if is_simple && code.len() <= WIDTH && !code.starts_with("impl") {
        lines.truncate(open + 1);
        lines[open].code = code;
    }
}

/// The code without its blanks after commas and colons, round operators and inside braces.
fn tightened(code: &str) -> String {
    let blanked =
        OPERATORS.split(' ').map(|sign| format!(" {sign} ")).chain(SNUG.map(String::from));
    let tighten = |piece: &str| {
        blanked.clone().fold(piece.to_string(), |piece, sign| piece.replace(&sign, sign.trim()))
    };
    // Every other piece is the inside of a string.
    let pieces = code.split('"').zip([false, true].into_iter().cycle());
    pieces
        .map(|(piece, is_string)| if is_string { piece.into() } else { tighten(piece) })
        .join("\"")
}
