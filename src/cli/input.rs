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
            Some(path) if path != Path::new("-") => {
                Some(File::open(path).map_err(|error| super::about(path, error))?)
            }
            _ => stdin_file(),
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

    /// All that follows the bytes that were read through a [`Region`], as a stream.
    pub fn text(&mut self, skipped: u64) -> io::Result<Box<dyn Read + '_>> {
        if skipped > 0
            && let Some(mut file) = self.file.as_ref()
        {
            file.seek_relative(skipped as i64)?;
            self.head = None;
        }
        // Only the start of a file has a byte-order mark. Nobody types one, and at a terminal the
        // look for it would wait for three bytes.
        if skipped > 0 || self.rest == Rest::Ignored {
            return Ok(Box::new(self));
        }
        Ok(Box::new(decoded(BufReader::with_capacity(HEAD, self))))
    }

    /// All that is left, if threads can each read their own part of it.
    pub fn region(&self) -> Option<Region<'_>> {
        let mut file = self.file.as_ref().filter(|_| cfg!(unix) && !self.may_wait)?;
        Some(Region { file, start: file.stream_position().ok()?, end: file.metadata().ok()?.len() })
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
        #[cfg(unix)]
        let count = std::os::unix::fs::FileExt::read_at(self.file, buffer, self.start)?;
        #[cfg(not(unix))]
        let count = 0;
        self.start += count as u64;
        Ok(count)
    }
}

/// Standard input as a file, so that it can be asked what it is, and read in parts.
fn stdin_file() -> Option<File> {
    #[cfg(unix)]
    return std::os::fd::AsFd::as_fd(&io::stdin()).try_clone_to_owned().map(File::from).ok();
    #[cfg(not(unix))]
    None
}
