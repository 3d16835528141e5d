//! Solving an input that is read from start to end: a pipe, a terminal, or what is left of a file.
//!
//! This thread is the producer. It solves the first cases and the lightest ones itself, and sends the
//! others to workers in batches, so a small input starts no thread.

use std::cell::RefCell;
use std::io::{self, Read};
use std::mem::take;
use std::ops::Range;
use std::sync::Mutex;
use std::sync::mpsc::{self, SyncSender};

use super::Job;
use super::input::Input;
use super::output::Output;
use super::reorder::Reorder;
use super::report::{Report, Reporter};
use crate::format::Case;
use crate::format::cases::{Checkpoint, Error};
use crate::threads;

/// What a case weighs besides its cells: about the cells that are solved in the time of its header.
const CASE_WEIGHT: usize = 128;

/// The weight of a full batch. It takes a few times as long as waking a worker does.
const BATCH_WEIGHT: usize = 1 << 17;

/// The cells of the cases that workers get. A smaller one is solved sooner than it is handed over,
/// and only one thread should hold the memory for a larger one.
const SHARED: Range<usize> = 200..1 << 24;

/// Batches that may wait for a worker.
const BACKLOG: usize = 2;

/// Consecutive cases.
#[derive(Default)]
struct Batch {
    sequence: u64,
    weight: usize,
    /// What there is to say about the first ones, if they were solved as they were read.
    report: Report,
    unsolved: Vec<Case>,
}

/// Solves the cases from a checkpoint on.
pub fn solve(
    job: Job,
    input: &mut Input,
    at: Checkpoint,
    output: &mut Output,
) -> Result<(), Error> {
    let mut write = |report| output.write(&report);
    let reorder = Reorder::new(&mut write);
    let (sender, batches) = mpsc::sync_channel(BACKLOG);
    let batches = Mutex::new(batches);
    let next_batch = || batches.lock().unwrap().recv().ok();
    let work = || {
        let mut reporter = Reporter::new(job);
        while let Some(Batch { sequence, mut report, unsolved, .. }) = next_batch() {
            unsolved.into_iter().for_each(|mut case| reporter.add(&mut case, &mut report));
            reorder.submit(sequence, report);
        }
    };
    std::thread::scope(|scope| {
        let threads = || job.options.threads();
        let add_worker = || threads() > 1 && threads::start(scope, threads(), work);
        let producer = RefCell::new(Producer {
            reporter: Reporter::new(job),
            batch: Batch::default(),
            has_workers: false,
            add_worker: &add_worker,
            sender,
            reorder: &reorder,
        });
        let Input { rest, may_wait, .. } = *input;
        let flush = || if may_wait { producer.borrow_mut().dispatch(true) } else { Ok(()) };
        let mut source =
            FlushBeforeRead { source: input.text(at.offset).map_err(Error::Read)?, flush };
        let outcome =
            job.cases(&mut source, rest, at).for_each(&mut Case::default(), |number, case| {
                producer.borrow_mut().add(number, case).map_err(Error::Write)
            });
        let last = producer.borrow_mut().dispatch(false);
        outcome.and(last.map_err(Error::Write))
    })
}

struct Producer<'a, 'b> {
    reporter: Reporter<'a>,
    /// The batch that is being filled.
    batch: Batch,
    has_workers: bool,
    /// Starts one more worker if it may and can, and tells whether it did.
    add_worker: &'a dyn Fn() -> bool,
    sender: SyncSender<Batch>,
    reorder: &'a Reorder<'b, Report>,
}

impl Producer<'_, '_> {
    #[inline]
    fn add(&mut self, number: u64, case: &mut Case) -> io::Result<()> {
        let cells = case.cells.count();
        if cells >= SHARED.end {
            self.dispatch(false)?;
        }
        // If the cases so far were like this one, the input is long enough to repay a thread.
        let is_long = (number as usize).saturating_mul(CASE_WEIGHT + cells) >= BATCH_WEIGHT / 2;
        let starts_sharing = self.batch.unsolved.is_empty() && SHARED.contains(&cells) && is_long;
        self.has_workers |= starts_sharing && (self.add_worker)();
        if self.has_workers && (starts_sharing || !self.batch.unsolved.is_empty()) {
            self.batch.unsolved.push(take(case));
        } else {
            self.reporter.add(case, &mut self.batch.report);
        }
        self.batch.weight += CASE_WEIGHT + cells;
        if self.batch.weight >= BATCH_WEIGHT {
            self.dispatch(false)?;
        }
        Ok(())
    }

    /// Sends the batch on its way, and starts the next.
    fn dispatch(&mut self, is_urgent: bool) -> io::Result<()> {
        let mut batch = take(&mut self.batch);
        self.batch.sequence = batch.sequence + 1;
        batch.report.is_urgent = is_urgent;
        let is_wanted = match batch.unsolved.is_empty() {
            true => self.reorder.submit(batch.sequence, batch.report),
            false => self.sender.send(batch).is_ok() && self.reorder.is_open(),
        };
        is_wanted.then_some(()).ok_or_else(|| io::Error::other("the answers have nowhere to go"))
    }
}

/// A source that sends the answers so far on their way before each read, as that may wait.
struct FlushBeforeRead<R, F> {
    source: R,
    flush: F,
}

impl<R: Read, F: Fn() -> io::Result<()>> Read for FlushBeforeRead<R, F> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        (self.flush)().and_then(|()| self.source.read(buffer))
    }
}
