//! `gridwalk generate`: a seeded input, or the suite with its answers.

use std::fs;
use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};

use clap::Args;
use gridwalk::MAX_CELLS;
use gridwalk::cli::{Job, Options, about};
use gridwalk::format::Format;
use gridwalk::format::judge::{Body, Framing, Problem};
use gridwalk::generate::{Generator, Recipe};

use crate::suite::suite;
use crate::usage;

/// Write a seeded input, or the suite that `stress` ends with
#[derive(Args)]
pub struct Generate {
    #[command(flatten)]
    generator: Generator,
    /// Write the format's suite, with its answers, as DIR/NAME.in and DIR/NAME.out
    #[arg(long, value_name = "DIR", conflicts_with_all = ["Recipe", "packed"])]
    suite: Option<PathBuf>,
}

impl Generate {
    pub fn run(&self, options: &Options, output: &mut dyn Write) -> io::Result<()> {
        let Generator { target, recipe, .. } = &self.generator;
        let format = target.find().map_err(usage)?;
        if let Some(folder) = &self.suite {
            let count = write_suite(Job { format, options }, folder);
            let count = count.map_err(|error| about(folder, error))?;
            return writeln!(output, "wrote {count} tests to {folder:?}");
        }
        if let Some(objection) = self.objection(format) {
            return Err(usage(format!("{}: {objection}", format.name)));
        }
        let [least, most] = [recipe.size.least(), recipe.size.most()];
        let bounds = &format.bounds;
        if let Some([rows, cols]) =
            [least, most].into_iter().find(|&[rows, cols]| !bounds.allows_size(rows, cols))
        {
            // The input is good all the same, so a note that cannot be shown is no failure.
            let note = format!("{rows} x {cols} is outside the judge's bounds: {bounds}");
            let _ = writeln!(io::stderr(), "gridwalk: note: {note}");
        }
        // A bar would garble an input that goes to the same terminal.
        let progress =
            (!io::stdout().is_terminal()).then(|| crate::progress(recipe.cases as u64, "cases"));
        self.generator.write(output, || progress.iter().for_each(|bar| bar.inc(1)))
    }

    /// Why the format cannot hold what the recipe asks for, if it cannot.
    fn objection(&self, format: &Format) -> Option<String> {
        let Recipe { size, cases, max_cost, breaks, anywhere, .. } = &self.generator.recipe;
        let bounds = &format.bounds;
        let body = self.generator.body(format);
        let max_cost = max_cost.unwrap_or(*bounds.values.end());
        let is_one_digit = body == Body::Packed || body == Body::Commas && size.cols.contains(&1);
        let fixed = bounds.fixed_budget().filter(|_| format.problem == Problem::WallBreak);
        let [rows, cols] = size.most();
        Some(match (format.framing, cases, fixed.zip(breaks.clone())) {
            _ if rows.saturating_mul(cols) > MAX_CELLS => {
                format!("a case has at most {MAX_CELLS} cells")
            }
            _ if bounds.is_square && size.rows != size.cols => {
                "the grids are square; try --format uva929".into()
            }
            (Framing::Single, 0 | 2.., _) => "an input holds exactly one case".into(),
            (Framing::Open, 0, _) => "an input holds at least one case".into(),
            _ if body == Body::List && max_cost > *bounds.values.end() => {
                "the costs are 0 and 1".into()
            }
            _ if is_one_digit && max_cost > 9 => {
                "a row with no separator has costs of one digit".into()
            }
            _ if *anywhere && !bounds.has_free_ends() => "there are no ends to put anywhere".into(),
            (_, _, Some((fixed, breaks))) if breaks != (fixed..=fixed) => format!("K is {fixed}"),
            _ => return None,
        })
    }
}

/// Writes the suite in the layout of `oj`, and returns the number of tests.
fn write_suite(job: Job, folder: &Path) -> io::Result<usize> {
    fs::create_dir_all(folder)?;
    let takes_many = matches!(job.format.framing, Framing::Terminated | Framing::Counted);
    let mut count = 0;
    for test in
        suite(job.format, [usize::MAX; 2]).filter(|test| takes_many || test.cases.len() == 1)
    {
        count += 1;
        let input = job.format.spell(&test.cases);
        let path = folder.join(format!("{count:02}-{}", test.name));
        fs::write(path.with_extension("out"), job.solve(&input).map_err(io::Error::other)?)?;
        fs::write(path.with_extension("in"), input)?;
    }
    Ok(count)
}
