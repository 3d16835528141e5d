//! A file or standard input, as UTF-8.

use std::fs::File;
use std::io::{self, BufReader, IsTerminal, Read, Seek};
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
    /// Without one, it is standard input.
    file: Option<File>,
    /// The first bytes, unless they were skipped.
    pub head: Option<Vec<u8>>,
    /// Whether a read may have to wait for a person or another program.
    pub may_wait: bool,
    /// Someone at a terminal expects the terminator to end the run.
    pub rest: Rest,
}

impl Input {
    pub fn open(path: Option<&Path>) -> io::Result<Self> {
        let file = match path {
            Some(path) => Some(File::open(path).map_err(|error| super::about(path, error))?),
            None => platform::stdin(),
        };
        let is_terminal =
            file.as_ref().map_or_else(|| io::stdin().is_terminal(), File::is_terminal);
        let metadata = file.as_ref().map(File::metadata).transpose()?;
        Ok(Self {
            file,
            head: Some(Vec::new()),
            may_wait: !metadata.is_some_and(|metadata| metadata.is_file()),
            rest: if is_terminal { Rest::Ignored } else { Rest::Checked },
        })
    }

    /// All that is left, as a stream.
    pub fn text(&mut self) -> Box<dyn Read + '_> {
        // Nobody types a byte-order mark, and the look for one would wait for three bytes.
        // Past the start of a file, what looks like one is none.
        if self.rest == Rest::Ignored || self.head.is_none() {
            return Box::new(self);
        }
        Box::new(decoded(BufReader::with_capacity(HEAD, self)))
    }

    /// All that is left, if threads can each read their own part of it.
    pub fn region(&self) -> Option<Region<'_>> {
        let mut file = self.file.as_ref().filter(|_| cfg!(unix) && !self.may_wait)?;
        Some(Region { file, start: file.stream_position().ok()?, end: file.metadata().ok()?.len() })
    }

    /// Moves past bytes that were read through a [`Region`].
    pub fn skip(&mut self, bytes: u64) -> io::Result<()> {
        self.head = None;
        self.file.as_ref().map_or(Ok(()), |mut file| file.seek_relative(bytes as i64))
    }
}

impl Read for Input {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = match &mut self.file {
            Some(file) => file.read(buffer)?,
            None => io::stdin().read(buffer)?,
        };
        if let Some(head) = &mut self.head {
            head.extend_from_slice(&buffer[..count.min(HEAD - head.len())]);
        }
        Ok(count)
    }
}

/// The end of a file, read without moving the file's own position.
#[derive(Clone, Copy)]
pub struct Region<'a> {
    file: &'a File,
    start: u64,
    end: u64,
}

impl Region<'_> {
    pub fn len(self) -> u64 {
        self.end.saturating_sub(self.start)
    }

    /// The part from `offset` on.
    pub fn from(self, offset: u64) -> Self {
        Self { start: self.start + offset, ..self }
    }
}

impl Read for Region<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = platform::read_at(self.file, buffer, self.start)?;
        self.start += count as u64;
        Ok(count)
    }
}

#[cfg(unix)]
mod platform {
    use std::fs::File;
    use std::os::fd::AsFd;
    use std::os::unix::fs::FileExt;

    pub fn stdin() -> Option<File> {
        std::io::stdin().as_fd().try_clone_to_owned().map(File::from).ok()
    }

    pub fn read_at(file: &File, buffer: &mut [u8], offset: u64) -> std::io::Result<usize> {
        file.read_at(buffer, offset)
    }
}

#[cfg(not(unix))]
mod platform {
    use std::fs::File;

    pub fn stdin() -> Option<File> {
        None
    }

    pub fn read_at(_: &File, _: &mut [u8], _: u64) -> std::io::Result<usize> {
        Err(std::io::ErrorKind::Unsupported.into())
    }
}
