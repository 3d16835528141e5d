//! Showing and saving an input on which a program has failed.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use itertools::Itertools;

use crate::verdict::Verdict;
use gridwalk::cli::about;
use gridwalk::cli::{Job, Options};
use gridwalk::format::Format;
use gridwalk::format::Instance;

/// The longest side of a grid that is shown, the most lines of one text, and the most characters of
/// a line of the program's.
const SHOWN_SIDE: usize = 30;
const SHOWN_LINES: usize = 40;
const SHOWN_CHARACTERS: usize = 200;

/// One run of the program.
pub struct Trial {
    pub cases: Vec<Instance>,
    pub input: Vec<u8>,
    pub expected: Vec<u8>,
    pub output: Vec<u8>,
    pub verdict: Verdict,
}

impl Trial {
    pub fn is_large(&self) -> bool {
        self.cases.iter().any(|case| case.cells.rows().max(case.cells.cols()) > SHOWN_SIDE)
    }

    /// Shows the trial, or sums it up if it is large, and saves it in `folder`.
    pub fn report(
        &self,
        format: &Format,
        name: &str,
        folder: &Path,
        output: &mut dyn Write,
    ) -> io::Result<()> {
        let Verdict { outcome, detail, .. } = &self.verdict;
        writeln!(output, "{}", format!("{outcome} in {name}  {detail}").trim_end())?;
        if self.is_large() {
            let sizes = self
                .cases
                .iter()
                .map(|case| format!("{} x {}", case.cells.rows(), case.cells.cols()))
                .join(", then ");
            writeln!(
                output,
                "\nThe input is too large to print: {sizes}, in {} bytes.",
                self.input.len()
            )?;
        } else {
            let options = &Options { path: true, draw: true, ..Options::default() };
            let drawn = Job { format, options }.solve(&self.input).map_err(io::Error::other)?;
            show("Input", &String::from_utf8_lossy(&self.input), output)?;
            show("Your output", &printable(&self.output), output)?;
            show("Expected", &String::from_utf8_lossy(&drawn), output)?;
        }
        let saved = self.save(folder).map_err(|error| about(folder, error))?;
        writeln!(
            output,
            "\nSaved as {:?} and {:?}",
            saved.with_extension("in"),
            saved.with_extension("out")
        )
    }

    /// Saves the input and its expected output under the first name that is free, and returns it.
    fn save(&self, folder: &Path) -> io::Result<PathBuf> {
        fs::create_dir_all(folder)?;
        for path in (1_u64..).map(|number| folder.join(format!("stress-{number}"))) {
            let create =
                |ending, bytes| File::create_new(path.with_extension(ending))?.write_all(bytes);
            if ["out", "ans"]
                .iter()
                .any(|ending| path.with_extension(ending).symlink_metadata().is_ok())
            {
                continue;
            }
            match create("in", &self.input) {
                Err(error) if error.kind() == ErrorKind::AlreadyExists => {}
                outcome => {
                    return outcome.and_then(|()| create("out", &self.expected)).map(|()| path)
                }
            }
        }
        unreachable!("the names do not run out")
    }
}

/// A program's output with long lines cut short, and its control characters escaped.
fn printable(output: &[u8]) -> String {
    let escaped = |c: char| if c.is_control() { c.escape_debug().to_string() } else { c.into() };
    let text = String::from_utf8_lossy(output);
    text.lines().map(|line| line.chars().take(SHOWN_CHARACTERS).map(escaped).join("")).join("\n")
}

fn show(title: &str, text: &str, output: &mut dyn Write) -> io::Result<()> {
    let more = text.lines().nth(SHOWN_LINES).map(|_| "...");
    writeln!(output, "\n{title}:")?;
    text.lines().take(SHOWN_LINES).chain(more).try_for_each(|line| writeln!(output, "  {line}"))
}
