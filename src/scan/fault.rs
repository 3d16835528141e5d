//! What is wrong with an input, and where.

use std::fmt;

/// A place in the input, counted from 1. Columns count characters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    /// The line.
    pub line: u64,
    /// The column.
    pub column: u64,
}

/// A mistake in the input.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    /// Where it is.
    pub position: Position,
    /// The case that was being read, counted from 1.
    pub problem: u64,
    /// What was expected and what was found.
    pub message: String,
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { position: Position { line, column }, problem, message } = self;
        write!(f, "line {line}, column {column} (problem {problem}): {message}")
    }
}

impl std::error::Error for Fault {}

/// Text in quotes, cut short after `limit` characters and with its control characters escaped.
pub fn quote(bytes: &[u8], limit: usize) -> String {
    let text = String::from_utf8_lossy(&bytes[..bytes.len().min(4 * limit + 4)]);
    let shown: String = text.chars().take(limit).collect();
    format!("{shown:?}{}", if shown.len() < text.len() { "..." } else { "" })
}
