//! Cases to text as a judge spells them, and back.

use std::borrow::Borrow;
use std::io::{self, Read, Write};

use itertools::Itertools;

use crate::Cell;
use crate::cli::decoded;
use crate::format::cases::{Cases, Error, Rest};
use crate::format::judge::{Body, Field, Framing};
use crate::format::{Case, Format, Instance};

impl Format {
    /// The cases of an input without mistakes.
    #[doc(hidden)]
    pub fn instances(&self, input: impl Read) -> Result<Vec<Instance>, Error> {
        let mut instances = Vec::new();
        let mut input = decoded(input);
        let mut cases = Cases::new(self, &mut input, Rest::Checked);
        let mut case = Case::default();
        while cases.read(&mut case)? {
            instances.push(case.instance());
        }
        Ok(instances)
    }

    /// A whole input.
    #[doc(hidden)]
    pub fn spell(&self, cases: &[Instance]) -> Vec<u8> {
        let mut text = Vec::new();
        self.write_input(self.body, cases.iter(), &mut text).expect("memory takes any text");
        text
    }

    pub(super) fn write_input(
        &self,
        body: Body,
        cases: impl ExactSizeIterator<Item = impl Borrow<Instance>>,
        output: &mut dyn Write,
    ) -> io::Result<()> {
        if self.framing == Framing::Counted {
            writeln!(output, "{}", cases.len())?;
        }
        for case in cases {
            let case = case.borrow();
            for line in self.header {
                writeln!(output, "{}", line.iter().map(|&field| words(field, case)).format(" "))?;
            }
            self.write_cells(body, case, output)?;
            if body == Body::List && self.bounds.fixed_budget().is_none() {
                writeln!(output, "{}", case.budget)?;
            }
        }
        output.write_all(if self.framing == Framing::Terminated { b"0\n" } else { b"" })
    }

    fn write_cells(&self, body: Body, case: &Instance, output: &mut dyn Write) -> io::Result<()> {
        let [open, between_cells, between_rows, close] = match body {
            Body::Spaced => ["", " ", "\n", "\n"],
            Body::Commas => ["", ",", "\n", "\n"],
            Body::Packed => ["", "", "\n", "\n"],
            Body::List => ["[[", ",", "],[", "]]\n"],
        };
        // Without its marks, a bare grid goes from corner to corner.
        let marks = self.marks.filter(|_| !self.header.is_empty());
        let mut line = Vec::from(open);
        for row in 0..case.cells.rows() {
            for (col, &value) in case.cells.row(row).iter().enumerate() {
                line.extend(between_cells.bytes().filter(|_| col > 0));
                let end = [case.start, case.end].iter().position(|&end| end == Cell::new(row, col));
                let mark = marks.zip(end).map(|(marks, end)| marks[end]);
                match mark.or(self.symbols.get(value as usize).copied()) {
                    Some(symbol) => line.push(symbol),
                    None => crate::format::digits::write_number(value.into(), &mut line),
                }
            }
            line.extend(if row + 1 < case.cells.rows() { between_rows } else { close }.bytes());
            output.write_all(line.drain(..).as_slice())?;
        }
        Ok(())
    }
}

fn words(field: Field, case: &Instance) -> String {
    match field {
        Field::Side | Field::Rows => case.cells.rows().to_string(),
        Field::Cols => case.cells.cols().to_string(),
        Field::Breaks => case.budget.to_string(),
        Field::Start(first) => format!("{} {}", case.start.row + first, case.start.col + first),
        Field::End(first) => format!("{} {}", case.end.row + first, case.end.col + first),
    }
}
