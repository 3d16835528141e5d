use std::io::{stdin, stdout, Write};

use crate::format::Framing;
use crate::format::MODULE::FORMAT;
use crate::problem::Problem;
use crate::scan::{Scanned, Scanner};

fn main() {
    let mut answers = Vec::new();
    let outcome = solve(&mut Scanner::new(&mut stdin().lock()), &mut answers);
    stdout().write_all(&answers).expect("cannot write the answers");
    if let Err(fault) = outcome {
        eprintln!("{fault}");
        std::process::exit(1);
    }
}

fn solve(scanner: &mut Scanner, answers: &mut Vec<u8>) -> Scanned<()> {
    let (mut case, mut solver) = Default::default();
    while !scanner.at_terminator() && (scanner.problem == 1 || FORMAT.framing != Framing::Single) {
        (FORMAT.read)(scanner, &mut case)?;
        FORMAT.wording.write(scanner.problem, Problem::answer(&case, &mut solver), answers);
        scanner.problem += 1;
    }
    Ok(())
}
