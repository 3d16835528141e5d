//! Every format of every problem, behind one interface.

use super::input::{decoded, HEAD};
use super::output::Output;
use super::report::{Report, Reporter, Settings};
use super::{Kind, Program};
use crate::format::batch::Error;
use crate::format::cases::{Cases, Rest};
use crate::format::judge::{Hint, Instance, Judge};
use crate::format::wording::Wording;
use crate::format::{Format, Framing};
use crate::merge_point::Floor;
use crate::obstacle::Course;
use crate::wall_break::Trip;

/// A format, whatever its problem.
pub trait AnyFormat: Sync {
    fn kind(&self) -> Kind;
    fn name(&self) -> &'static str;
    fn framing(&self) -> Framing;
    fn wording(&self) -> Wording;
    fn judge(&self) -> &Judge;
    /// What the program prints for an input without mistakes.
    fn solve(&self, input: &[u8], settings: &Settings) -> Result<Vec<u8>, Error>;
    /// The cases of an input without mistakes.
    fn instances(&self, input: &[u8]) -> Result<Vec<Instance>, Error>;

    /// The name of its folder in `testdata`, and of its submissions.
    fn file_name(&self) -> String {
        match (self.name(), self.kind()) {
            ("batch", kind) => kind.name().into(),
            ("matrix", kind @ (Kind::WallBreak | Kind::MergePoint)) => {
                format!("{}-matrix", kind.name())
            }
            (name, _) => name.into(),
        }
    }
}

impl<P: Program> Format<P> {
    fn read_all(&self, input: &[u8], mut take: impl FnMut(&P)) -> Result<(), Error> {
        let mut input = decoded(input);
        let mut cases = Cases::new(self, &mut input, Rest::Checked);
        cases.for_each(&mut P::default(), None, |_, case| {
            take(case);
            Ok(())
        })?;
        Ok(())
    }
}

impl<P: Program> AnyFormat for Format<P> {
    fn kind(&self) -> Kind {
        P::KIND
    }

    fn name(&self) -> &'static str {
        self.name
    }

    fn framing(&self) -> Framing {
        self.framing
    }

    fn wording(&self) -> Wording {
        self.wording
    }

    fn judge(&self) -> &Judge {
        &self.judge
    }

    fn solve(&self, input: &[u8], settings: &Settings) -> Result<Vec<u8>, Error> {
        let mut reporter = Reporter::new(self.wording, settings);
        let mut report = Report::default();
        self.read_all(input, |case| reporter.add(case, &mut report))?;
        let mut text = Vec::new();
        let mut output = Output::new(&mut text, self.wording, settings);
        output.write(&report);
        output.finish().map_err(Error::Write)?;
        Ok(text)
    }

    fn instances(&self, input: &[u8]) -> Result<Vec<Instance>, Error> {
        let mut instances = Vec::new();
        self.read_all(input, |case| instances.push(case.instance()))?;
        Ok(instances)
    }
}

pub fn all() -> impl Iterator<Item = &'static dyn AnyFormat> {
    fn of<P: Program>() -> impl Iterator<Item = &'static dyn AnyFormat> {
        P::FORMATS.iter().map(|format| format as &dyn AnyFormat)
    }
    of::<Course>().chain(of::<Trip>()).chain(of::<Floor>())
}

pub fn find(kind: Kind, name: &str) -> Option<&'static dyn AnyFormat> {
    all().find(|format| format.kind() == kind && format.name() == name)
}

/// Advice to add to the message about an input that `used` refused, if another format of the same
/// program plainly takes it.
pub fn hint(used: &dyn AnyFormat, head: &[u8]) -> Option<String> {
    let may_be_named = |format: &&dyn AnyFormat| {
        let hint = format.judge().hint;
        format.kind() == used.kind()
            && (hint == Hint::Always || hint == Hint::InsteadOfDefault && used.name() == "batch")
    };
    let format = all().filter(may_be_named).find(|&format| recognises(format, head))?;
    let advice = format!("; if this is {}, try --format {}", format.judge().title, format.name());
    (!recognises(used, head)).then_some(advice)
}

/// Whether the start of an input is plainly in a format.
fn recognises(format: &dyn AnyFormat, head: &[u8]) -> bool {
    let is_bare = format.judge().spelling.header.is_none() && format.framing() == Framing::Single;
    match format.instances(head) {
        // Any line or column of numbers is a bare grid, but not plainly one.
        Ok(cases) => {
            cases.iter().any(|case| !is_bare || case.cells.rows().min(case.cells.cols()) > 1)
        }
        // A head that was cut off passes if it is good up to its last line.
        Err(Error::Input(fault)) => {
            let last_line = 1 + memchr::memchr_iter(b'\n', head).count() as u64;
            let is_far_in = fault.position.line > 2 || fault.position.column as usize > HEAD - 4;
            let is_prose = fault.message.starts_with("expected a case");
            head.len() == HEAD && fault.position.line == last_line && is_far_in && !is_prose
        }
        Err(_) => false,
    }
}
