//! Putting reports back in order, and writing them once they are free of doubt.

use std::collections::BTreeMap;
use std::io::{self, Write};

use super::report::{Picture, Report};
use crate::format::answers::Answers;

/// A report, and whether its cases were read after a doubt.
pub struct Entry {
    pub report: Report,
    pub in_doubt: bool,
}

pub struct Ledger<'a> {
    answers: Answers<&'a mut (dyn Write + Send)>,
    /// Pictures that have not been saved.
    pictures: Vec<Picture>,
    /// Entries that came before their turn, by ticket.
    early: BTreeMap<u64, Entry>,
    /// The ticket whose turn it is.
    pub turn: u64,
    /// Someone may be waiting for the entries before this ticket.
    awaited: u64,
    /// The first write that failed. Nothing is written after it.
    pub failure: Option<io::Error>,
}

impl<'a> Ledger<'a> {
    pub fn new(output: &'a mut (dyn Write + Send)) -> Self {
        Self {
            answers: Answers::new(output),
            pictures: Vec::new(),
            early: BTreeMap::new(),
            turn: 0,
            awaited: 0,
            failure: None,
        }
    }

    pub fn enter(&mut self, ticket: u64, entry: Entry) {
        self.early.insert(ticket, entry);
        let is_awaited = self.turn < self.awaited;
        while let Some(Entry { mut report, in_doubt }) = self.early.remove(&self.turn) {
            self.turn += 1;
            self.answers.text.append(&mut report.text);
            self.pictures.append(&mut report.pictures);
            if !in_doubt {
                self.confirm();
            }
        }
        if is_awaited {
            self.attempt(|ledger| ledger.answers.flush());
        }
    }

    /// Writes the entries before `ticket` at once: now, or as they come.
    pub fn flush_before(&mut self, ticket: u64) {
        self.awaited = ticket;
        self.attempt(|ledger| ledger.answers.flush());
    }

    /// Declares every entry so far free of doubt.
    pub fn confirm(&mut self) {
        self.attempt(|ledger| {
            for Picture { file, bytes } in ledger.pictures.drain(..) {
                std::fs::write(&file, bytes).map_err(|error| super::about(&file, error))?;
            }
            ledger.answers.confirm()
        });
    }

    fn attempt(&mut self, write: impl FnOnce(&mut Self) -> io::Result<()>) {
        if self.failure.is_none() {
            self.failure = write(self).err();
        }
    }
}
