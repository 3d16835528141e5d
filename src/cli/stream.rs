//! Solving an input that is read from start to end: a pipe, a terminal, or what is left of a file.
//!
//! This thread reads. It solves the first cases and the lightest ones itself, and deals the others
//! out to workers, so a small input starts none.

use std::cell::RefCell;
use std::io::{self, Read};
use std::mem::take;
use std::ops::Range;
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::sync::Mutex;
use std::thread;

use super::input::Input;
use super::options::Options;
use super::output::Output;
use super::report::{Report, Reporter};
use super::turns::Turns;
use super::Program;
use crate::format::batch::Error;
use crate::format::cases::{Cases, Checkpoint};
use crate::threads;

/// What a case weighs besides its cells: about the cells that are solved in the time of its header.
const CASE_WEIGHT: usize = 128;

/// The weight of a full job. It takes a few times as long as waking a worker does.
const JOB_WEIGHT: usize = 1 << 17;

/// The cells of the cases that workers get. A smaller one is solved sooner than it is handed over,
/// and only one thread should hold the memory for a larger one.
const SHARED: Range<usize> = 200..1 << 24;

/// Jobs that may wait for a worker.
const BACKLOG: usize = 2;

/// Consecutive cases.
#[derive(Default)]
struct Job<P> {
    ticket: u64,
    weight: usize,
    /// What there is to say about the first ones, if they were solved as they were read.
    report: Report,
    unsolved: Vec<P>,
}

/// Solves the cases from a checkpoint on.
pub fn solve<P: Program>(
    options: &Options<P>,
    input: &mut Input,
    start: Checkpoint,
    output: &mut Output,
) -> Result<(), Error> {
    let mut write = |report| output.write(&report);
    let turns = Turns::new(&mut write);
    let (sender, jobs) = mpsc::sync_channel(BACKLOG);
    let jobs = Mutex::new(jobs);
    thread::scope(|scope| {
        let hire = |workers: usize| {
            let threads = options.settings.threads();
            threads > 1
                && workers < threads
                && threads::start(scope, threads, || work(options, &jobs, &turns))
        };
        let dealer = RefCell::new(Dealer {
            reporter: Reporter::new(options.format.wording, &options.settings),
            job: Job::default(),
            weight_read: 0,
            workers: 0,
            hire: &hire,
            sender,
            turns: &turns,
        });
        let Input { rest, may_wait, .. } = *input;
        let before_read = || if may_wait { dealer.borrow_mut().dispatch(true) } else { Ok(()) };
        let mut source = Prompting { source: input.text(), before_read };
        let cases = Cases::resume(options.format, &mut source, rest, start);
        let mut cases = cases.with_cpu(Some(options.settings.cpu)).with_trip(options.trip);
        let outcome = cases.for_each(&mut P::default(), None, |_, case| {
            dealer.borrow_mut().add(case).map_err(Error::Write)
        });
        let last = dealer.borrow_mut().dispatch(false);
        outcome.and(last.map_err(Error::Write))
    })
}

fn work<P: Program>(options: &Options<P>, jobs: &Mutex<Receiver<Job<P>>>, turns: &Turns<Report>) {
    let mut reporter = Reporter::new(options.format.wording, &options.settings);
    let next_job = || jobs.lock().unwrap().recv().ok();
    while let Some(Job { ticket, mut report, unsolved, .. }) = next_job() {
        unsolved.into_iter().for_each(|case| reporter.add(&case, &mut report));
        turns.hand_in(ticket, report);
    }
}

/// The reading thread's side.
struct Dealer<'a, 'b, P: Program> {
    reporter: Reporter<'a, P>,
    /// The job that is being filled.
    job: Job<P>,
    weight_read: usize,
    workers: usize,
    /// Given the workers so far, starts one more if it may and can.
    hire: &'a dyn Fn(usize) -> bool,
    sender: SyncSender<Job<P>>,
    turns: &'a Turns<'b, Report>,
}

impl<P: Program> Dealer<'_, '_, P> {
    #[inline]
    fn add(&mut self, case: &mut P) -> io::Result<()> {
        let cells = case.cells();
        if cells >= SHARED.end {
            self.dispatch(false)?;
        }
        let starts_sharing = self.job.unsolved.is_empty()
            && SHARED.contains(&cells)
            && self.weight_read + cells >= JOB_WEIGHT / 2;
        if starts_sharing {
            self.workers += usize::from((self.hire)(self.workers));
        }
        if self.workers > 0 && (starts_sharing || !self.job.unsolved.is_empty()) {
            self.job.unsolved.push(take(case));
        } else {
            self.reporter.add(case, &mut self.job.report);
        }
        self.weight_read = JOB_WEIGHT.min(self.weight_read + CASE_WEIGHT + cells);
        self.job.weight += CASE_WEIGHT + cells;
        if self.job.weight >= JOB_WEIGHT {
            self.dispatch(false)?;
        }
        Ok(())
    }

    /// Sends the job on its way, and starts the next.
    fn dispatch(&mut self, is_urgent: bool) -> io::Result<()> {
        let mut job = take(&mut self.job);
        self.job.ticket = job.ticket + 1;
        job.report.is_urgent = is_urgent;
        let is_wanted = if job.unsolved.is_empty() {
            self.turns.hand_in(job.ticket, job.report)
        } else {
            self.sender.send(job).is_ok() && self.turns.is_open()
        };
        is_wanted.then_some(()).ok_or_else(|| io::Error::other("the answers have nowhere to go"))
    }
}

/// A source that sends the answers so far on their way before each read.
struct Prompting<R, F> {
    source: R,
    before_read: F,
}

impl<R: Read, F: Fn() -> io::Result<()>> Read for Prompting<R, F> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        (self.before_read)()?;
        self.source.read(buffer)
    }
}
