//! Every format of every problem, behind one interface.

use std::io::Read;

use super::input::{decoded, HEAD};
use super::report::{Extras, Report};
use super::Subject;
use crate::format::batch::Error;
use crate::format::cases::{Cases, Rest};
use crate::format::{Format, Framing};
use crate::merge_point::Floor;
use crate::obstacle::Course;
use crate::wall_break::Trip;
use crate::Cell;

/// Gives the sum of the distances to a cell in the case with a number. The numbers must rise.
pub type Sums<'a> = Box<dyn FnMut(u64, Cell) -> Option<u64> + 'a>;

/// A format, whatever its problem.
pub trait Judge: Sync {
    fn binary(&self) -> &'static str;
    fn name(&self) -> &'static str;
    fn framing(&self) -> Framing;
    /// What the program prints for an input without mistakes.
    fn solve(&self, input: &[u8], extras: &Extras) -> Result<Vec<u8>, Error>;
    fn sums<'a>(&'a self, input: &'a mut dyn Read) -> Sums<'a>;
    /// Whether the start of an input is plainly in this format.
    fn recognises(&self, head: &[u8]) -> bool;
}

impl<P: Subject> Judge for Format<P> {
    fn binary(&self) -> &'static str {
        P::BINARY
    }

    fn name(&self) -> &'static str {
        self.name
    }

    fn framing(&self) -> Framing {
        self.framing
    }

    fn solve(&self, input: &[u8], extras: &Extras) -> Result<Vec<u8>, Error> {
        let mut input = decoded(input);
        let mut cases = Cases::new(self, &mut input, Rest::Checked);
        let (mut case, mut router, mut report) =
            (P::default(), P::Router::default(), Report::default());
        while let Some(number) = cases.read(&mut case)? {
            report.add(number, &case, &mut router, self.wording, extras);
        }
        Ok(report.text)
    }

    fn sums<'a>(&'a self, input: &'a mut dyn Read) -> Sums<'a> {
        let (mut cases, mut case) = (Cases::new(self, input, Rest::Checked), P::default());
        Box::new(move |number, cell| {
            while cases.read(&mut case).ok()?? != number {}
            case.sum_at(cell)
        })
    }

    fn recognises(&self, head: &[u8]) -> bool {
        // A head that was cut off passes if it is good up to its last line.
        let last_line = 1 + head.iter().filter(|&&byte| byte == b'\n').count() as u64;
        let (mut input, mut case) = (decoded(head), P::default());
        let mut cases = Cases::new(self, &mut input, Rest::Checked);
        loop {
            match cases.read(&mut case) {
                // Any lone number or line of numbers is a matrix, but not plainly one.
                Ok(Some(_)) if self.name == "matrix" && case.scene().is_line() => return false,
                Ok(Some(_)) => {}
                Ok(None) => return case.cells() > 0 && !cases.in_doubt(),
                Err(Error::Input(fault)) => {
                    let is_far_in =
                        fault.position.line > 2 || fault.position.column as usize > HEAD - 4;
                    return head.len() == HEAD && fault.position.line == last_line && is_far_in;
                }
                Err(_) => return false,
            }
        }
    }
}

/// The names of the three programs.
pub const BINARIES: [&str; 3] = [Course::BINARY, Trip::BINARY, Floor::BINARY];

pub fn all() -> impl Iterator<Item = &'static dyn Judge> {
    fn of<P: Subject>() -> impl Iterator<Item = &'static dyn Judge> {
        P::FORMATS.iter().map(|format| format as &dyn Judge)
    }
    of::<Course>().chain(of::<Trip>()).chain(of::<Floor>())
}

/// Advice to add to the message about an input that `used` refused, if another format would take it.
pub fn hint(used: &dyn Judge, head: &[u8]) -> String {
    if used.recognises(head) {
        return String::new();
    }
    let fitting = all().filter(|judge| judge.recognises(head));
    match fitting.min_by_key(|judge| judge.binary() != used.binary()) {
        Some(judge) if judge.binary() == used.binary() => {
            format!("; this looks like another format: try --format {}", judge.name())
        }
        Some(judge) => format!(
            "; this looks like another problem: try {} --format {}",
            judge.binary(),
            judge.name()
        ),
        None => String::new(),
    }
}
