//! A file or standard input, as UTF-8.

use std::cell::{Ref, RefCell};
use std::fs::File;
use std::io::{self, BufReader, IsTerminal, Read};
use std::path::Path;
use std::rc::Rc;

use encoding_rs_io::DecodeReaderBytesBuilder;

use crate::format::cases::Rest;

/// Bytes that are kept from the start, to tell which format a refused input is in.
pub const HEAD: usize = 1 << 15;

/// Drops a byte-order mark, and decodes the UTF-16 that one announces.
pub fn decoded(bytes: impl Read) -> impl Read {
    DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(bytes)
}

pub struct Input {
    pub text: Box<dyn Read>,
    head: Rc<RefCell<Vec<u8>>>,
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
        let head = Rc::default();
        let recorded = BufReader::with_capacity(HEAD, Recorded { bytes, head: Rc::clone(&head) });
        Self { text: Box::new(decoded(recorded)), head, may_wait, rest }
    }

    /// The start of the input, as far as it has been read.
    pub fn head(&self) -> Ref<'_, Vec<u8>> {
        self.head.borrow()
    }
}

/// A source that keeps a copy of its first bytes.
struct Recorded<R> {
    bytes: R,
    head: Rc<RefCell<Vec<u8>>>,
}

impl<R: Read> Read for Recorded<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let (count, mut head) = (self.bytes.read(buffer)?, self.head.borrow_mut());
        let kept = count.min(HEAD - head.len());
        head.extend_from_slice(&buffer[..kept]);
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
