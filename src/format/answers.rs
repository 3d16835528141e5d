//! Answers on their way out. Those that are in doubt wait until the input has added up.

use std::io::{self, Write};

/// Bytes of answers that are gathered for one write.
const WRITE_SIZE: usize = 1 << 16;

pub struct Answers<W> {
    output: W,
    /// The answers that have not been written.
    pub text: Vec<u8>,
    /// The bytes of `text` that are free of doubt.
    certain: usize,
}

impl<W: Write> Answers<W> {
    pub fn new(output: W) -> Self {
        Self { output, text: Vec::new(), certain: 0 }
    }

    /// Declares every answer so far free of doubt.
    #[inline]
    pub fn confirm(&mut self) -> io::Result<()> {
        self.certain = self.text.len();
        if self.certain < WRITE_SIZE {
            return Ok(());
        }
        self.flush()
    }

    /// Writes the answers that are free of doubt.
    pub fn flush(&mut self) -> io::Result<()> {
        let certain = self.text.drain(..std::mem::take(&mut self.certain));
        self.output.write_all(certain.as_slice())?;
        self.output.flush()
    }
}
