//! Reads any bytes in every format, in ways that have to agree. The tests run this too.

use std::io::{self, Read};

use gridwalk::Cpu;
use gridwalk::format::cases::{Cases, Rest};
use gridwalk::format::{AnySolver, Case, Format};

/// Panics unless the vector and the general readers make the same of `bytes`, whole or in pieces.
pub fn assert_readers_agree(bytes: &[u8]) {
    let third = 1 + bytes.len() / 3;
    let ways =
        [(Cpu::Best, usize::MAX), (Cpu::Narrow, 100), (Cpu::Portable, third), (Cpu::Best, 1)];
    for format in Format::ALL {
        let general = read(format, None, Pieces { bytes, size: usize::MAX });
        for (cpu, size) in ways {
            assert_eq!(read(format, Some(cpu), Pieces { bytes, size }), general, "{}", format.name);
        }
        for mut case in general.cases {
            AnySolver::new(format, Cpu::Best).answer(format, &mut case);
        }
    }
}

#[derive(Debug, PartialEq)]
struct Reading {
    cases: Vec<Case>,
    error: Option<String>,
}

fn read(format: &Format, cpu: Option<Cpu>, mut input: Pieces) -> Reading {
    let mut reader = Cases::new(format, &mut input, Rest::Checked);
    reader.scanner.use_cpu(cpu);
    let mut case = Case::default();
    let mut cases = Vec::new();
    loop {
        match reader.read(&mut case) {
            Ok(true) => cases.push(case.clone()),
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
