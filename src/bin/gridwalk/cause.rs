//! Finding the cause of a crash in what a program wrote to standard error.

/// Signs of the line that names it, the most telling first: from the sanitizers, Java, Rust and C++.
/// Without any, it is the last line, as in Python.
const SIGNS: [&str; 7] = [
    "SUMMARY: ",
    "Sanitizer: ",
    "Exception in thread",
    "panicked at",
    "what():",
    "Assertion",
    "overflowed its stack",
];

/// The last of the most telling lines, with its place in the source if another line has that.
pub fn find_cause(stderr: &[u8]) -> Option<String> {
    let text = String::from_utf8_lossy(stderr);
    let lines: Vec<&str> = text.lines().map(str::trim).filter(|line| !line.is_empty()).collect();
    let signed = SIGNS.iter().find_map(|sign| lines.iter().rposition(|line| line.contains(sign)));
    let (before, [cause, after @ ..]) = lines.split_at(signed.or(lines.len().checked_sub(1))?)
    else {
        return None;
    };
    // Python lists its frames above the cause, the innermost last. Those of its library say little.
    let frame = before.iter().rfind(|line| line.starts_with("File \"") && !line.contains("/lib/"));
    let place =
        frame.and_then(|frame| frame.split_once("\", ")).map(|(_, line)| format!(" ({line})"));
    // Rust has its message on the next line, and Java its place.
    let next = after.first().filter(|line| cause.ends_with(':') || line.starts_with("at "));
    Some(format!("{cause}{}", place.or(next.map(|line| format!(" {line}"))).unwrap_or_default()))
}
