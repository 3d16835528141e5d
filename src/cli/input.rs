//! A file or standard input, as UTF-8.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::Path;

use encoding_rs_io::DecodeReaderBytesBuilder;

use crate::format::cases::Rest;

/// Bytes that are kept from the start, to tell which format a refused input is in.
pub const HEAD: usize = 1 << 15;

/// Drops a byte-order mark, and decodes the UTF-16 that one announces.
pub fn decoded(bytes: impl Read) -> impl Read {
    DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(bytes)
}

pub struct Input {
    source: Box<dyn Read>,
    head: Vec<u8>,
    /// Whether a read may have to wait for a person or another program.
    pub may_wait: bool,
    /// Someone at a terminal expects the terminator to end the run.
    pub rest: Rest,
}

impl Input {
    pub fn open(path: Option<&Path>) -> io::Result<Self> {
        let Some(path) = path else {
            let stdin = io::stdin();
            return Ok(Self::new(!stdin_is_file(), stdin.is_terminal(), stdin.lock()));
        };
        let file = File::open(path).map_err(|error| super::about(path, error))?;
        Ok(Self::new(!file.metadata()?.is_file(), file.is_terminal(), file))
    }

    fn new(may_wait: bool, is_terminal: bool, bytes: impl Read + 'static) -> Self {
        let rest = if is_terminal { Rest::Ignored } else { Rest::Checked };
        Self { source: Box::new(decoded(bytes)), head: Vec::new(), may_wait, rest }
    }

    /// The start of the input: as much as has been read, or as can be without waiting.
    pub fn head(mut self) -> Vec<u8> {
        if !self.may_wait {
            // A failed read leaves less to go by, and no more.
            let _ = io::copy(&mut self.by_ref().take(HEAD as u64), &mut io::sink());
        }
        self.head
    }
}

impl Read for Input {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.source.read(buffer)?;
        self.head.extend_from_slice(&buffer[..count.min(HEAD - self.head.len())]);
        Ok(count)
    }
}

#[cfg(unix)]
fn stdin_is_file() -> bool {
    use std::os::fd::AsFd;
    let file = io::stdin().as_fd().try_clone_to_owned().map(File::from);
    file.and_then(|file| file.metadata()).is_ok_and(|metadata| metadata.is_file())
}

#[cfg(not(unix))]
fn stdin_is_file() -> bool {
    false
}
