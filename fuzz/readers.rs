//! Reads any bytes in every format, in ways that have to agree. The tests run this too.

use std::fmt::Debug;
use std::io::{self, Read};

use gridwalk::cli::Program;
use gridwalk::format::cases::{Cases, Rest};
use gridwalk::format::Format;
use gridwalk::merge_point::Floor;
use gridwalk::obstacle::Course;
use gridwalk::wall_break::Trip;
use gridwalk::Cpu;

/// Panics unless the vector and the general readers make the same of `bytes`, whole or in pieces.
pub fn assert_readers_agree(bytes: &[u8]) {
    agree::<Course>(bytes);
    agree::<Trip>(bytes);
    agree::<Floor>(bytes);
}

fn agree<P: Program + Clone + Debug + PartialEq>(bytes: &[u8]) {
    for format in P::FORMATS {
        let general = read(format, None, Pieces { bytes, size: usize::MAX });
        for (cpu, size) in [
            (Cpu::Best, usize::MAX),
            (Cpu::Narrow, 100),
            (Cpu::Portable, 1 + bytes.len() / 3),
            (Cpu::Best, 1),
        ] {
            assert_eq!(read(format, Some(cpu), Pieces { bytes, size }), general, "{}", format.name);
        }
        let mut solver = P::Solver::default();
        for case in &general.cases {
            case.answer(&mut solver);
        }
    }
}

#[derive(Debug, PartialEq)]
struct Reading<P> {
    cases: Vec<P>,
    error: Option<String>,
}

fn read<P: Program + Clone>(format: &Format<P>, cpu: Option<Cpu>, mut input: Pieces) -> Reading<P> {
    let mut reader = Cases::new(format, &mut input, Rest::Checked).with_cpu(cpu);
    let mut case = P::default();
    let mut cases = Vec::new();
    loop {
        match reader.read(&mut case) {
            Ok(Some(_)) => cases.push(case.clone()),
            end => return Reading { cases, error: end.err().map(|error| error.to_string()) },
        }
    }
}

/// Gives at most `size` bytes to each read, as a slow pipe does.
struct Pieces<'a> {
    bytes: &'a [u8],
    size: usize,
}

impl Read for Pieces<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let size = self.size.min(buffer.len());
        self.bytes.read(&mut buffer[..size])
    }
}
