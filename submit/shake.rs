//! Dropping the items that the compiler reports as never used.

use std::io::{self, Write};
use std::process::{Command, Stdio};

use itertools::Itertools;

/// The lines of the item or statement that starts `lines`, with its attributes.
pub fn item_len(lines: &[impl AsRef<str>]) -> usize {
    let indent = |line: &str| line.len() - line.trim_start().len();
    let margin = indent(lines[0].as_ref());
    let goes_on = |next: &str| {
        indent(next) > margin
            || indent(next) == margin && next.trim_start().starts_with([')', ']', '}', '{'])
    };
    let is_last = |at: &usize| {
        let next = lines[at + 1..].iter().map(AsRef::as_ref).find(|line| !line.is_empty());
        lines[*at].as_ref().ends_with([';', ',', '}']) && !next.is_some_and(goes_on)
    };
    1 + (0..lines.len()).find(is_last).expect("every item ends")
}

/// Removes the dead items from `lines`. The compiler is shown `before` them on their first line.
pub fn shake(lines: &mut Vec<String>, before: &str) -> io::Result<()> {
    let report = dead_code_report(&format!("{before}{}", lines.join("\n")))?;
    // The report quotes each dead item's line after its number, and underlines its name.
    let quoted = report.lines().tuple_windows().filter(|(_, under)| under.contains('^'));
    let dead = quoted.filter_map(|(line, _)| line.split_once('|')?.0.trim().parse::<usize>().ok());
    let doomed = dead.flat_map(|number| doomed_with(lines, number - 1)).unique().sorted().rev();
    for at in doomed {
        let is_attribute = |line: &&String| line.trim_start().starts_with("#[");
        let start = at - lines[..at].iter().rev().take_while(is_attribute).count();
        lines.drain(start..at + item_len(&lines[at..]));
    }
    Ok(())
}

/// The first lines of the items that go when line `at` is dead. A type takes its `impl` blocks.
fn doomed_with(lines: &[String], at: usize) -> Vec<usize> {
    match words(&lines[at]).next_tuple() {
        Some(("fn" | "const", _)) if is_removable(&lines[..at]) => vec![at],
        Some(("struct" | "enum" | "trait", name)) => {
            let is_its_impl =
                |line: &String| line.starts_with("impl") && words(line).contains(name);
            lines.iter().positions(is_its_impl).chain([at]).collect()
        }
        _ => Vec::new(),
    }
}

fn words(line: &str) -> impl Iterator<Item = &str> {
    line.split(|c: char| !c.is_alphanumeric() && c != '_').filter(|word| !word.is_empty())
}

/// A trait's items have to stay while it has implementations.
fn is_removable(before: &[String]) -> bool {
    !before
        .iter()
        .rfind(|line| line.starts_with(|c: char| c.is_alphabetic() || c == '}'))
        .is_some_and(|line| line.starts_with("trait"))
}

fn dead_code_report(source: &str) -> io::Result<String> {
    let mut rustc = Command::new(std::env::var_os("RUSTC").unwrap_or("rustc".into()))
        .args([
            "-",
            "--edition=2021",
            "--crate-type=lib",
            "--emit=metadata=-",
            "-Aunused",
            "-Wdead-code",
            "--diagnostic-width=999",
        ])
        .stdin(Stdio::piped())
        .stdout(Stdio::null())
        .stderr(Stdio::piped())
        .spawn()?;
    rustc.stdin.take().expect("it is piped").write_all(source.as_bytes())?;
    let output = rustc.wait_with_output()?;
    let report = String::from_utf8_lossy(&output.stderr).into_owned();
    if output.status.success() {
        Ok(report)
    } else {
        Err(io::Error::other(report))
    }
}
