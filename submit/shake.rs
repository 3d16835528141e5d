//! Dropping the functions that nothing calls from source in rustfmt's layout.

use itertools::Itertools;

/// The lines of the item or statement that starts `lines`, with its attributes.
pub fn item_len(lines: &[impl AsRef<str>]) -> usize {
    let indent = |line: &str| line.len() - line.trim_start().len();
    let is_last =
        |line: &str| indent(line) == indent(lines[0].as_ref()) && line.ends_with([';', ',', '}']);
    1 + lines.iter().position(|line| is_last(line.as_ref())).expect("every item ends")
}

/// Removes each function whose name stands nowhere else, for as long as there is one.
pub fn shake(mut lines: Vec<String>) -> Vec<String> {
    while let Some(at) = find_uncalled(&lines) {
        let start = at
            - lines[..at]
                .iter()
                .rev()
                .take_while(|line| line.trim_start().starts_with("#["))
                .count();
        lines.drain(start..at + item_len(&lines[at..]));
    }
    lines
}

fn find_uncalled(lines: &[String]) -> Option<usize> {
    let is_break = |c: char| !c.is_alphanumeric() && c != '_';
    let uses = lines.iter().flat_map(|line| line.split(is_break)).counts();
    let mut is_in_trait_impl = false;
    lines.iter().position(|line| {
        if line.starts_with(char::is_alphabetic) {
            is_in_trait_impl = line.starts_with("impl") && line.contains(" for ");
        }
        let name =
            line.trim_start().strip_prefix("fn ").and_then(|rest| rest.split(is_break).next());
        !is_in_trait_impl && name.is_some_and(|name| uses[name] == 1)
    })
}
