use std::io::{stdin, stdout};
use std::process::ExitCode;

use crate::format::cases::Rest;
use crate::format::MODULE::FORMAT;

pub fn main() -> ExitCode {
    let outcome = FORMAT.solve_all(&mut stdin().lock(), &mut stdout().lock(), Rest::Ignored);
    ExitCode::from(u8::from(outcome.map_err(|error| eprintln!("{error}")).is_err()))
}
