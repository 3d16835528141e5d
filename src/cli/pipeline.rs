//! The batch loop on several threads.
//!
//! The main thread reads cases into jobs, and solves the oldest itself whenever the workers fall
//! behind, which bounds the memory. Workers are started only as jobs wait for them, so a small
//! input starts none.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::io::{self, Read, Write};
use std::num::NonZeroUsize;
use std::ops::Range;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Condvar, Mutex, MutexGuard, OnceLock};
use std::thread::{self, Scope};
use std::time::{Duration, Instant};

use super::input::Input;
use super::job::{Job, Slot, CASE_WEIGHT};
use super::ledger::{Entry, Ledger};
use super::options::Options;
use super::report::Report;
use super::Subject;
use crate::format::batch::Error;
use crate::format::cases::Cases;

/// The weight of a full job, and of all that is read before any thread is started.
const JOB_WEIGHT: usize = 1 << 16;

/// The weight of the jobs that may wait for a worker.
const BACKLOG: usize = 6 * JOB_WEIGHT;

/// The weights of the cases that workers get. A lighter one is solved sooner than it is handed over,
/// and only one thread should hold the memory for a heavier one.
const SHARED: Range<usize> = CASE_WEIGHT + 65..1 << 24;

/// How long a worker looks out for a job before it sleeps. Waking it takes longer than many jobs do.
const VIGIL: Duration = Duration::from_micros(300);

/// How far the reader may get ahead of the oldest unwritten job.
const MOST_UNWRITTEN: u64 = 64;

/// Solves every case of `input`, and writes the reports in order.
pub fn run<P: Subject>(
    options: &Options<P>,
    input: &mut Input,
    output: &mut (dyn Write + Send),
) -> Result<(), Error> {
    let shared = Shared {
        options,
        threads: OnceLock::new(),
        queue: Mutex::default(),
        job_added: Condvar::new(),
        news: AtomicU64::new(0),
        ledger: Mutex::new(Ledger::new(output)),
        job_written: Condvar::new(),
    };
    let outcome = thread::scope(|scope| read_all(input, Reader::new(&shared, scope)));
    let mut ledger = shared.ledger.into_inner().unwrap();
    if outcome.is_ok() {
        ledger.confirm();
    }
    ledger.flush_before(0);
    ledger.failure.map_or(outcome, |error| Err(Error::Write(error)))
}

fn read_all<P: Subject>(input: &mut Input, reader: Reader<P>) -> Result<(), Error> {
    let (format, rest) = (reader.shared.options.format, input.rest);
    let reader = RefCell::new(reader);
    let mut input = Prompting { input, reader: &reader };
    let (mut cases, mut slot) = (Cases::new(format, &mut input, rest), Slot::default());
    let outcome = loop {
        match cases.read(&mut slot.case) {
            Ok(Some(number)) => reader.borrow_mut().add(number, &mut slot, cases.in_doubt()),
            end => break end.map(|_| ()),
        }
    };
    reader.borrow_mut().finish();
    outcome
}

struct Shared<'a, P: 'static> {
    options: &'a Options<P>,
    /// Counting the cores takes longer than a small input does, so it is put off.
    threads: OnceLock<usize>,
    queue: Mutex<Queue<P>>,
    job_added: Condvar,
    /// Counts the changes to the queue that a worker waits for.
    news: AtomicU64,
    ledger: Mutex<Ledger<'a>>,
    job_written: Condvar,
}

#[derive(Default)]
struct Queue<P> {
    waiting: VecDeque<Job<P>>,
    /// Solved jobs, whose memory the reader takes back.
    spare: Vec<Job<P>>,
    idle_workers: usize,
    is_closed: bool,
}

impl<P> Queue<P> {
    fn is_quiet(&self) -> bool {
        self.waiting.is_empty() && !self.is_closed
    }
}

impl<P: Subject> Shared<'_, P> {
    fn threads(&self) -> usize {
        let count = || self.options.threads.or_else(|| thread::available_parallelism().ok());
        *self.threads.get_or_init(|| count().map_or(1, NonZeroUsize::get))
    }

    fn queue(&self) -> MutexGuard<'_, Queue<P>> {
        self.queue.lock().unwrap()
    }

    #[inline]
    fn report(&self, number: u64, case: &P, router: &mut P::Router, report: &mut Report) {
        if case.cells() >= JOB_WEIGHT {
            P::lend_threads(P::solver(router), self.threads());
        }
        report.add(number, case, router, self.options.format.wording, &self.options.extras);
    }

    fn solve(&self, mut job: Job<P>, router: &mut P::Router) {
        let mut report = std::mem::take(&mut job.report);
        job.cases().for_each(|(number, case)| self.report(number, case, router, &mut report));
        self.ledger.lock().unwrap().enter(job.ticket, Entry { report, in_doubt: job.in_doubt });
        self.job_written.notify_one();
        self.queue().spare.push(job);
    }

    fn work(&self) {
        let mut router = P::Router::default();
        loop {
            let mut queue = self.queue();
            queue.idle_workers += 1;
            if queue.is_quiet() {
                let (seen, start) = (self.news.load(Relaxed), Instant::now());
                drop(queue);
                while self.news.load(Relaxed) == seen && start.elapsed() < VIGIL {
                    std::hint::spin_loop();
                }
                queue = self.job_added.wait_while(self.queue(), |queue| queue.is_quiet()).unwrap();
            }
            queue.idle_workers -= 1;
            let Some(job) = queue.waiting.pop_front() else { return };
            drop(queue);
            self.solve(job, &mut router);
        }
    }
}

/// The main thread's side of the pipeline.
struct Reader<'scope, 'env, 'a, P: Subject> {
    shared: &'env Shared<'a, P>,
    scope: &'scope Scope<'scope, 'env>,
    router: P::Router,
    /// The job that is being filled.
    job: Job<P>,
    weight_read: usize,
    workers: usize,
    is_stopped: bool,
}

impl<'scope, 'env, 'a, P: Subject> Reader<'scope, 'env, 'a, P> {
    fn new(shared: &'env Shared<'a, P>, scope: &'scope Scope<'scope, 'env>) -> Self {
        Self {
            shared,
            scope,
            router: P::Router::default(),
            job: Job::default(),
            weight_read: 0,
            workers: 0,
            is_stopped: false,
        }
    }

    #[inline]
    fn add(&mut self, number: u64, slot: &mut Slot<P>, in_doubt: bool) {
        let weight = slot.weigh();
        if in_doubt != self.job.in_doubt || weight >= SHARED.end {
            self.dispatch();
            self.job.in_doubt = in_doubt;
        }
        self.weight_read = self.weight_read.saturating_add(weight);
        self.job.weight += weight;
        let is_own = !SHARED.contains(&weight)
            || self.weight_read < JOB_WEIGHT
            || self.shared.threads() == 1;
        if is_own && self.job.is_solved() {
            self.shared.report(number, &slot.case, &mut self.router, &mut self.job.report);
        } else {
            self.job.add(number, slot);
        }
        if self.job.weight >= JOB_WEIGHT {
            self.dispatch();
            self.job.equip(slot);
        }
    }

    /// Hands the job to a worker, or solves it, and starts the next.
    fn dispatch(&mut self) {
        if self.job.weight == 0 {
            return;
        }
        let (shared, job) = (self.shared, std::mem::take(&mut self.job));
        let (ticket, in_doubt) = (job.ticket + 1, job.in_doubt);
        if job.is_solved() {
            shared.solve(job, &mut self.router);
        } else {
            self.offer(job);
        }
        self.job = shared.queue().spare.pop().unwrap_or_default().reused(ticket, in_doubt);
        let ledger = shared.ledger.lock().unwrap();
        let ledger = shared
            .job_written
            .wait_while(ledger, |ledger| ticket - ledger.turn > MOST_UNWRITTEN)
            .unwrap();
        self.is_stopped = ledger.failure.is_some();
    }

    fn offer(&mut self, job: Job<P>) {
        let shared = self.shared;
        let mut queue = shared.queue();
        queue.waiting.push_back(job);
        let mut takers = queue.idle_workers;
        if takers < queue.waiting.len() && self.workers + 1 < shared.threads() {
            let started = usize::from(
                thread::Builder::new().spawn_scoped(self.scope, || shared.work()).is_ok(),
            );
            (self.workers, takers) = (self.workers + started, takers + started);
        }
        let backlog: usize = queue.waiting.iter().skip(takers).map(|job| job.weight).sum();
        let own =
            if backlog > BACKLOG || self.workers == 0 { queue.waiting.pop_front() } else { None };
        drop(queue);
        if takers > 0 {
            shared.news.fetch_add(1, Relaxed);
            shared.job_added.notify_one();
        }
        own.into_iter().for_each(|job| shared.solve(job, &mut self.router));
    }

    /// Helps with the jobs that are left.
    fn finish(&mut self) {
        self.dispatch();
        let next_job = || self.shared.queue().waiting.pop_front();
        std::iter::from_fn(next_job).for_each(|job| self.shared.solve(job, &mut self.router));
    }
}

impl<P: Subject> Drop for Reader<'_, '_, '_, P> {
    /// Lets the workers go.
    fn drop(&mut self) {
        self.shared.queue().is_closed = true;
        self.shared.news.fetch_add(1, Relaxed);
        self.shared.job_added.notify_all();
    }
}

/// An input that sees to the answers so far before each read that may wait.
struct Prompting<'r, R> {
    input: &'r mut Input,
    reader: &'r RefCell<R>,
}

impl<P: Subject> Read for Prompting<'_, Reader<'_, '_, '_, P>> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let mut reader = self.reader.borrow_mut();
        if self.input.may_wait {
            reader.dispatch();
            let mut ledger = reader.shared.ledger.lock().unwrap();
            ledger.flush_before(reader.job.ticket);
            reader.is_stopped = ledger.failure.is_some();
        }
        if reader.is_stopped {
            return Err(io::Error::other("the answers have nowhere to go"));
        }
        self.input.text.read(buffer)
    }
}
