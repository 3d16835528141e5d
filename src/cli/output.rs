//! Numbering reports and writing them out.

use std::io::{self, Write};

use super::Job;
use super::report::Report;

/// Bytes of answers that are gathered for one write.
const WRITE_SIZE: usize = 1 << 16;

pub struct Output<'a> {
    sink: &'a mut (dyn Write + Send),
    job: Job<'a>,
    /// The cases so far.
    count: u64,
    unwritten: Vec<u8>,
    /// The first write that failed. Nothing is written after it.
    failure: Option<io::Error>,
}

impl<'a> Output<'a> {
    pub fn new(sink: &'a mut (dyn Write + Send), job: Job<'a>) -> Self {
        Self { sink, job, count: 0, unwritten: Vec::new(), failure: None }
    }

    /// Writes the next report, and tells whether there is any point in more.
    pub fn write(&mut self, report: &Report) -> bool {
        if self.failure.is_none() {
            self.failure = self.try_write(report).err();
        }
        self.failure.is_none()
    }

    fn try_write(&mut self, report: &Report) -> io::Result<()> {
        let mut start = 0;
        for (nth, &end) in report.ends.iter().enumerate() {
            self.count += 1;
            self.job.format.wording.write_prefix(self.count, &mut self.unwritten);
            if end - start < WRITE_SIZE {
                self.unwritten.extend_from_slice(&report.text[start..end]);
            } else {
                self.flush().and_then(|()| self.sink.write_all(&report.text[start..end]))?;
            }
            start = end;
            if let Some(folder) = &self.job.options.png {
                // The answers so far must not be lost with a picture.
                self.flush()?;
                let file = folder.join(format!("problem-{}.png", self.count));
                std::fs::write(&file, &report.pictures[nth])
                    .map_err(|error| super::about(&file, error))?;
            }
            if self.unwritten.len() >= WRITE_SIZE {
                self.flush()?;
            }
        }
        if report.is_urgent {
            self.flush()?;
        }
        Ok(())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.sink.write_all(self.unwritten.drain(..).as_slice())?;
        self.sink.flush()
    }

    /// Writes what is left, and tells whether everything was written.
    pub fn finish(mut self) -> io::Result<()> {
        self.failure.take().map_or_else(|| self.flush(), Err)
    }
}
