//! `gridwalk generate`: a seeded input, or the suite with its answers.

use std::fs;
use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};

use clap::Parser;
use indicatif::ProgressBar;

use super::recipe::Recipe;
use super::suite::suite;
use super::{spell, Failure, Target};
use crate::cli::about;
use crate::cli::catalog::AnyFormat;
use crate::cli::report::Settings;
use crate::format::judge::{Body, Spelling};
use crate::format::Framing;
use crate::MAX_CELLS;

/// Write a seeded input, or the suite that `stress` ends with
#[derive(Parser)]
pub struct Generate {
    #[command(flatten)]
    target: Target,
    #[command(flatten)]
    pub recipe: Recipe,
    /// Put no separator between cells
    #[arg(long)]
    packed: bool,
    /// Write the format's suite, with its answers, as DIR/NAME.in and DIR/NAME.out
    #[arg(long, value_name = "DIR", conflicts_with_all = ["Recipe", "packed"])]
    suite: Option<PathBuf>,
}

impl Generate {
    /// The task that some words after `gridwalk generate` describe.
    pub fn from_words(words: &str) -> Self {
        Self::try_parse_from(["generate"].into_iter().chain(words.split_whitespace())).expect(words)
    }

    pub fn format(&self) -> &'static dyn AnyFormat {
        self.target.find().expect("the format exists")
    }

    /// The input that it would print.
    pub fn text(&self) -> Vec<u8> {
        let mut text = Vec::new();
        self.write(self.format(), &mut text, &ProgressBar::hidden())
            .expect("memory takes any text");
        text
    }

    pub(super) fn run(&self, output: &mut dyn Write) -> Result<(), Failure> {
        let format = self.target.find()?;
        if let Some(folder) = &self.suite {
            let count = write_suite(format, folder).map_err(|error| about(folder, error))?;
            return Ok(writeln!(output, "wrote {count} tests to {folder:?}")?);
        }
        if let Some(objection) = self.objection(format) {
            return Err(Failure::Usage(objection));
        }
        self.warn_outside_bounds(format);
        // A bar would garble an input that goes to the same terminal.
        let progress = match io::stdout().is_terminal() {
            true => ProgressBar::hidden(),
            false => super::progress(self.recipe.cases as u64, "cases"),
        };
        Ok(self.write(format, output, &progress)?)
    }

    fn write(
        &self,
        format: &dyn AnyFormat,
        output: &mut dyn Write,
        progress: &ProgressBar,
    ) -> io::Result<()> {
        let cases = self.recipe.instances(format).inspect(|_| progress.inc(1));
        spell::write(format, self.spelling(format), cases, output)
    }

    fn spelling(&self, format: &dyn AnyFormat) -> Spelling {
        let spelling = format.judge().spelling;
        let is_packed = self.packed && spelling.body != Body::List;
        Spelling { body: if is_packed { Body::Packed } else { spelling.body }, ..spelling }
    }

    /// Why the format cannot hold what the recipe asks for, if it cannot.
    fn objection(&self, format: &dyn AnyFormat) -> Option<String> {
        let Recipe { size, cases, max_cost, breaks, anywhere, .. } = &self.recipe;
        let name = format.name();
        let bounds = &format.judge().bounds;
        let body = self.spelling(format).body;
        let max_cost = max_cost.unwrap_or(*bounds.values.end());
        let is_one_digit = body == Body::Packed || body == Body::Commas && size.cols.contains(&1);
        let budgets = bounds.budgets_for(2, 2);
        let has_fixed_budget = bounds.budgets.is_some() && budgets.start() == budgets.end();
        let objections = [
            (
                size.rows.end().saturating_mul(*size.cols.end()) > MAX_CELLS as u64,
                format!("a case has at most {MAX_CELLS} cells"),
            ),
            (
                bounds.is_square && size.rows != size.cols,
                format!("the grids of {name} are square; try --format uva929"),
            ),
            (
                format.framing() == Framing::Single && *cases != 1,
                format!("{name} holds exactly one case"),
            ),
            (
                format.framing() == Framing::Open && *cases == 0,
                format!("{name} holds at least one case"),
            ),
            (
                body == Body::List && max_cost > *bounds.values.end(),
                format!("the costs of {name} are 0 and 1"),
            ),
            (is_one_digit && max_cost > 9, "a row with no separator has costs of one digit".into()),
            (*anywhere && !bounds.has_free_ends(), format!("{name} has no ends to put anywhere")),
            (
                has_fixed_budget && breaks.as_ref().is_some_and(|breaks| *breaks != budgets),
                format!("in {name}, K is {}", budgets.start()),
            ),
        ];
        objections.into_iter().find_map(|(applies, objection)| applies.then_some(objection))
    }

    fn warn_outside_bounds(&self, format: &dyn AnyFormat) {
        let Recipe { size, .. } = &self.recipe;
        let bounds = &format.judge().bounds;
        let extremes = [[size.rows.start(), size.cols.start()], [size.rows.end(), size.cols.end()]];
        let outside = extremes
            .iter()
            .find(|[rows, cols]| !bounds.allows_size(**rows as usize, **cols as usize));
        if let Some([rows, cols]) = outside {
            // The input is good all the same, so a note that cannot be shown is no failure.
            let _ = writeln!(
                io::stderr(),
                "gridwalk: note: {rows} x {cols} is outside the judge's bounds: {bounds}"
            );
        }
    }
}

/// Writes the suite in the layout of `oj`, and returns the number of tests.
fn write_suite(format: &dyn AnyFormat, folder: &Path) -> io::Result<usize> {
    fs::create_dir_all(folder)?;
    let takes_many = matches!(format.framing(), Framing::Terminated | Framing::Counted);
    let mut count = 0;
    for test in suite(format, None).filter(|test| takes_many || test.cases.len() == 1) {
        count += 1;
        let input = spell::text(format, &test.cases);
        let answers = format.solve(&input, &Settings::default()).map_err(io::Error::other)?;
        let path = folder.join(format!("{count:02}-{}", test.name));
        fs::write(path.with_extension("in"), input)?;
        fs::write(path.with_extension("out"), answers)?;
    }
    Ok(count)
}
