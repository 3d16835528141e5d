//! Setting source more densely than rustfmt does, with its names and indentation kept.

/// Lines are joined up to this width.
const WIDTH: usize = 140;

/// Operators that lose the blanks round them.
const OPERATORS: &str = "+ - * / % & | ^ << >> && || == != <= >= = += -= |= &= ^= -> =>";

struct Line {
    depth: usize,
    code: String,
}

pub fn print(source: &[String]) -> String {
    let mut lines: Vec<Line> = Vec::new();
    for line in source.iter().filter(|line| !line.is_empty()) {
        let (depth, code) = (
            (line.len() - line.trim_start_matches(' ').len()) / 4,
            tightened(line.trim_start_matches(' ')),
        );
        let is_wrapped = |last: &Line| {
            ["&&", "||", "."].iter().any(|start| code.starts_with(start))
                || last.code.ends_with('=')
        };
        match lines.last_mut() {
            Some(last)
                if is_wrapped(last) && !code.starts_with("..") && !code.ends_with(['{', '(']) =>
            {
                last.code += &code
            }
            _ => lines.push(Line { depth, code }),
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
    let is_simple =
        before.len() == open + 2 || before[open + 1..].iter().all(|line| line.code.ends_with(','));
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
            piece.replace(", ", ",").replace(": ", ":").replace("{ ", "{").replace(" }", "}")
        }
        _ => piece.into(),
    });
    pieces.collect::<Vec<_>>().join("\"")
}
