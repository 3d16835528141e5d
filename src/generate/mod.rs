//! Seeded inputs, for the tools, the tests and the benchmark.

mod bounds;
mod families;
mod recipe;
mod spell;

use std::io::{self, Write};

use clap::{Args, Parser};
use itertools::Itertools;

use crate::format::Format;
use crate::format::judge::{Body, Problem};
pub use families::{Family, Rng};
pub use recipe::{Recipe, Sizes};

/// A problem, and one of its formats.
#[derive(Args)]
pub struct Target {
    problem: Problem,
    /// How inputs and answers are spelled
    #[arg(long, value_name = "NAME", default_value = "batch")]
    format: String,
}

impl Target {
    /// The format, or else a message that lists those there are.
    pub fn find(&self) -> Result<&'static Format, String> {
        let known = Format::ALL.iter().filter(|format| format.problem == self.problem);
        let known = known.map(|format| format.name).join(", ");
        let message =
            format!("{} has no format {:?}; it has {known}", self.problem.name(), self.format);
        Format::find(self.problem.name(), &self.format).ok_or(message)
    }
}

/// One whole input, as the command line describes it.
#[derive(Parser)]
pub struct Generator {
    #[command(flatten)]
    pub target: Target,
    #[command(flatten)]
    pub recipe: Recipe,
    /// Put no separator between cells
    #[arg(long)]
    packed: bool,
}

impl Generator {
    /// What some words after `gridwalk generate` describe. They must be right.
    pub fn from_words(words: &str) -> Self {
        Self::try_parse_from(["generate"].into_iter().chain(words.split_whitespace())).expect(words)
    }

    pub fn body(&self, format: &Format) -> Body {
        match format.body {
            Body::Spaced | Body::Commas if self.packed => Body::Packed,
            body => body,
        }
    }

    /// Writes the input, and calls `on_case` for each case in it.
    pub fn write(&self, output: &mut dyn Write, on_case: impl Fn()) -> io::Result<()> {
        let format = self.target.find().map_err(io::Error::other)?;
        let cases = self.recipe.instances(format).inspect(|_| on_case());
        format.write_input(self.body(format), cases, output)
    }

    pub fn text(&self) -> Vec<u8> {
        let mut text = Vec::new();
        self.write(&mut text, || {}).expect("the format exists");
        text
    }
}
