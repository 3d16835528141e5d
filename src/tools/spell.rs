//! Writing cases as a judge spells them.

use std::borrow::Borrow;
use std::io::{self, Write};

use crate::cli::catalog::AnyFormat;
use crate::format::judge::{Body, Instance, Spelling};
use crate::format::Framing;
use crate::Cell;

/// A whole input.
pub fn text(format: &dyn AnyFormat, cases: &[Instance]) -> Vec<u8> {
    let mut text = Vec::new();
    write(format, format.judge().spelling, cases.iter(), &mut text).expect("memory takes any text");
    text
}

/// Writes a whole input.
pub fn write(
    format: &dyn AnyFormat,
    spelling: Spelling,
    cases: impl ExactSizeIterator<Item = impl Borrow<Instance>>,
    output: &mut dyn Write,
) -> io::Result<()> {
    if format.framing() == Framing::Counted {
        writeln!(output, "{}", cases.len())?;
    }
    for case in cases {
        let case = case.borrow();
        if let Some(header) = spelling.header {
            writeln!(output, "{}", header(case))?;
        }
        write_cells(spelling, case, output)?;
        if spelling.body == Body::List && format.judge().bounds.budgets.is_some() {
            writeln!(output, "{}", case.budget)?;
        }
    }
    if format.framing() == Framing::Terminated {
        writeln!(output, "0")?;
    }
    Ok(())
}

fn write_cells(spelling: Spelling, case: &Instance, output: &mut dyn Write) -> io::Result<()> {
    let [open, between_cells, between_rows, close] = match spelling.body {
        Body::Spaced => ["", " ", "\n", "\n"],
        Body::Commas => ["", ",", "\n", "\n"],
        Body::Packed => ["", "", "\n", "\n"],
        Body::List => ["[[", ",", "],[", "]]\n"],
    };
    let mut line = Vec::from(open);
    for row in 0..case.cells.rows() {
        for (col, &value) in case.cells.row(row).iter().enumerate() {
            line.extend(between_cells.bytes().filter(|_| col > 0));
            let end = [case.start, case.end].iter().position(|&end| end == Cell::new(row, col));
            let mark = spelling.marks.zip(end).map(|(marks, end)| marks[end]);
            match mark.or(spelling.symbols.get(value as usize).copied()) {
                Some(symbol) => line.push(symbol),
                None if value <= 9 => line.push(b'0' + value as u8),
                None => write!(line, "{value}")?,
            }
        }
        line.extend(if row + 1 < case.cells.rows() { between_rows } else { close }.bytes());
        output.write_all(&line)?;
        line.clear();
    }
    Ok(())
}
