//! Naming the format that a refused input is plainly in.

use super::input::{HEAD, decoded};
use crate::format::cases::{Cases, Error, Rest};
use crate::format::judge::{Body, Hint};
use crate::format::{Case, Format};
use crate::grid::Size;

/// Advice to add to the message about an input that `used` refused, given the input's start.
pub fn advice(used: &Format, head: &[u8]) -> Option<String> {
    let may_be_named = |format: &&Format| match format.hint {
        _ if format.problem != used.problem => false,
        Hint::InsteadOfDefault => used.name == "batch",
        hint => hint == Hint::Always,
    };
    let format = Format::ALL.iter().filter(may_be_named).find(|format| recognises(format, head))?;
    let advice = format!("; if this is {}, try --format {}", format.title, format.name);
    (!recognises(used, head)).then_some(advice)
}

fn recognises(format: &Format, head: &[u8]) -> bool {
    let mut case = Case::default();
    let outcome =
        Cases::new(format, &mut decoded(head), Rest::Checked).for_each(&mut case, |_, _| Ok(()));
    let Size { rows, cols } = case.cells.size();
    match outcome {
        _ if case.cells.count() == 0 => false,
        // Any line or column of numbers is a bare grid, but not plainly one.
        Ok(()) => format.body != Body::Commas || rows.min(cols) > 1,
        // A head that was cut off passes if it is good up to its last line.
        Err(Error::Input(fault)) => {
            let last_line = 1 + memchr::memchr_iter(b'\n', head).count() as u64;
            let is_far_in = fault.position.line > 2 || fault.position.column as usize > HEAD - 4;
            head.len() == HEAD && fault.position.line == last_line && is_far_in
        }
        Err(_) => false,
    }
}
