//! A case of any problem as plain numbers, and how each format spells it.

use std::io::{self, Write};

use itertools::Itertools;

use super::rules::{Body, Header, Kind, Rules};
use crate::format::Framing;
use crate::merge_point::BLOCKED;
use crate::{Cell, Grid};

/// A case that is easy to make and to alter. Each problem uses the fields that it has.
#[derive(Clone, Debug, PartialEq)]
pub struct Sketch {
    /// Costs; or 1 for a wall; or 1 for a robot and 2 for a blocked cell.
    pub cells: Grid<u32>,
    /// Where a trip starts.
    pub start: Cell,
    /// Where it ends.
    pub end: Cell,
    /// The walls that it may break.
    pub breaks: u64,
}

impl Rules {
    /// Writes a whole input.
    ///
    /// # Errors
    ///
    /// If `output` fails.
    pub fn write(
        &self,
        sketches: impl ExactSizeIterator<Item = Sketch>,
        output: &mut dyn Write,
    ) -> io::Result<()> {
        if self.judge.framing() == Framing::Counted {
            writeln!(output, "{}", sketches.len())?;
        }
        for sketch in sketches {
            self.write_header(&sketch, output)?;
            self.write_cells(&sketch, output)?;
        }
        if self.judge.framing() == Framing::Terminated {
            writeln!(output, "0")?;
        }
        Ok(())
    }

    /// A whole input.
    pub fn text(&self, sketches: &[Sketch]) -> Vec<u8> {
        let mut text = Vec::new();
        self.write(sketches.iter().cloned(), &mut text).expect("memory takes any text");
        text
    }

    fn write_header(&self, sketch: &Sketch, output: &mut dyn Write) -> io::Result<()> {
        let Sketch { cells, start, end, breaks } = sketch;
        let (rows, cols) = (cells.rows(), cells.cols());
        match self.header {
            Header::None => Ok(()),
            Header::Side => writeln!(output, "{rows}"),
            Header::Size => writeln!(output, "{rows} {cols}"),
            Header::SizeOnTwoLines => writeln!(output, "{rows}\n{cols}"),
            Header::SizeAndBreaks => writeln!(output, "{rows} {cols} {breaks}"),
            Header::WholeTrip => writeln!(
                output,
                "{rows} {cols} {breaks}\n{} {} {} {}",
                start.row, start.col, end.row, end.col
            ),
        }
    }

    fn write_cells(&self, sketch: &Sketch, output: &mut dyn Write) -> io::Result<()> {
        let [open, between_cells, between_rows, close] = match self.body {
            Body::Spaced => ["", " ", "\n", "\n"],
            Body::Commas => ["", ",", "\n", "\n"],
            Body::Packed => ["", "", "\n", "\n"],
            Body::List => ["[[", ",", "],[", "]]\n"],
        };
        let has_letters = self.kind == Kind::Floor && self.body != Body::List;
        let (mut line, rows) = (Vec::from(open), sketch.cells.rows());
        for row in 0..rows {
            for (position, &value) in sketch.cells.row(row).iter().with_position() {
                match value {
                    _ if has_letters && value == BLOCKED.into() => line.push(b'X'),
                    0..=9 => line.push(b'0' + value as u8),
                    _ => write!(line, "{value}")?,
                }
                line.extend(between_cells.bytes().filter(|_| !position.is_last));
            }
            line.extend(if row + 1 < rows { between_rows } else { close }.bytes());
            output.write_all(&line)?;
            line.clear();
        }
        if self.kind == Kind::Walls && self.body == Body::List {
            writeln!(output, "{}", sketch.breaks)?;
        }
        Ok(())
    }
}
