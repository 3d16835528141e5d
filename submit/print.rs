//! Setting source more densely than rustfmt does, with its names and indentation kept.

/// Lines are joined up to this width.
const WIDTH: usize = 150;

/// Operators that lose the blanks round them.
const OPERATORS: &str = "+ - * / % & | ^ << >> && || == != <= >= = += -= |= &= ^= -> =>";

struct Line {
    depth: usize,
    code: String,
}

impl Line {
    fn goes_on(&self) -> bool {
        !self.code.ends_with(['{', '(', '[', ',', ';']) && !self.code.starts_with("#[")
    }
}

pub fn print(source: &[String]) -> String {
    let mut lines: Vec<Line> = Vec::new();
    for line in source.iter().filter(|line| !line.is_empty()) {
        let code = line.trim_start();
        let depth = (line.len() - code.len()) / 4;
        match lines.last_mut() {
            // What rustfmt has wrapped goes back on one line, unless a block opens in it.
            Some(last)
                if last.goes_on()
                    && (depth > last.depth && !code.ends_with(['{', '(']) || code == "{") =>
            {
                last.code = tightened(&format!(
                    "{}{}{code}",
                    last.code,
                    if code.starts_with('.') { "" } else { " " }
                ));
            }
            _ => lines.push(Line { depth, code: tightened(code) }),
        }
        join_block(&mut lines);
    }
    let margin = |line: &Line| {
        if line.code.starts_with("//") {
            "\n".into()
        } else {
            "\t".repeat(line.depth)
        }
    };
    lines.iter().map(|line| margin(line) + &line.code + "\n").collect()
}

/// If the last line closes a list or a lone statement that fits one line, puts it on one.
fn join_block(lines: &mut Vec<Line>) {
    let Some((close, before)) =
        lines.split_last().filter(|(last, _)| last.code.starts_with([')', ']', '}']))
    else {
        return;
    };
    let Some(open) = before.iter().rposition(|line| line.depth <= close.depth) else { return };
    let inner: String = before[open + 1..].iter().map(|line| &*line.code).collect();
    let is_simple = before.len() == open + 2
        || before[open + 1..].iter().all(|line| line.code.ends_with([',', ']']));
    let code = format!("{}{}{}", before[open].code, inner.trim_end_matches(','), close.code);
    if is_simple && code.len() <= WIDTH {
        lines.truncate(open + 1);
        lines[open].code = code;
    }
}

/// The code without its blanks after commas and colons, round operators and inside braces.
fn tightened(code: &str) -> String {
    if code.contains("//") {
        return code.into();
    }
    // Every other piece is the inside of a string.
    let pieces = code.split('"').enumerate().map(|(index, piece)| match index % 2 {
        0 => {
            let piece = OPERATORS
                .split(' ')
                .fold(piece.to_string(), |piece, sign| piece.replace(&format!(" {sign} "), sign));
            piece
                .replace(", ", ",")
                .replace(": ", ":")
                .replace("{ ", "{")
                .replace(" }", "}")
                .replace(" {", "{")
                .replace("} ", "}")
                .replace("; ", ";")
        }
        _ => piece.into(),
    });
    pieces.collect::<Vec<_>>().join("\"")
}
