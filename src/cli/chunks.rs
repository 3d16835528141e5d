//! Solving a file in chunks, each of which one thread reads and solves by itself.
//!
//! Where a case starts can only be known by reading all that comes before it. So a thread guesses:
//! its chunk starts at the first line past a mark that looks like a header. The thread before it
//! reads on to the first case that really starts past that mark. If the two agree, the guess was
//! right. If not, or if a chunk has a mistake in it, the results from there on are thrown away.

use std::io::{BufRead, BufReader, Read};
use std::sync::Mutex;

use itertools::Itertools;

use super::Job;
use super::input::{Input, Region};
use super::output::Output;
use super::reorder::Reorder;
use super::report::{Report, Reporter};
use crate::Position;
use crate::format::Case;
use crate::format::cases::{Checkpoint, Error, Rest};
use crate::format::judge::Framing;
use crate::scan::alphabet::is_blank;
use crate::threads::run_each;

/// Bytes in a chunk. Each reads up to a buffer past its end, which rules out smaller ones. Threads
/// finish more evenly with a few chunks each, which rules out larger ones.
const CHUNK: std::ops::RangeInclusive<u64> = 1 << 17..=1 << 19;
const CHUNKS_PER_THREAD: u64 = 16;

/// No chunk starts after a case of more bytes than this, so only one thread holds such a case.
const LARGEST_CASE: u64 = 1 << 25;

/// No header's line is longer.
const LONGEST_HEADER: usize = 40;

/// After so many wrong guesses, the rest of the file is read as a stream.
const MOST_ATTEMPTS: usize = 8;

/// What a thread made of a chunk.
struct Chunk {
    start: u64,
    report: Report,
    /// Where the next case starts, with cases and lines counted from `start`, if there is one.
    end: Result<Option<Checkpoint>, Error>,
}

/// Solves what it can of a file, and returns where the rest starts, if there is any.
pub fn solve(job: Job, input: &Input, output: &mut Output) -> Option<Checkpoint> {
    let is_suited = job.format.framing == Framing::Terminated && job.options.png.is_none();
    let is_worth_it = |file: &Region| file.len() > 2 * CHUNK.start() && job.options.threads() > 1;
    let Some(file) = input.region().filter(|file| is_suited && is_worth_it(file)) else {
        return Some(Checkpoint::START);
    };
    let mut rest = Some(Checkpoint::START);
    for _ in 0..MOST_ATTEMPTS {
        let start = rest?;
        let mut accept = |chunk: Chunk| match (rest, chunk.end) {
            (Some(before), Ok(end)) if before.offset == chunk.start => {
                let wants_more = output.write(&chunk.report);
                rest = end.filter(|_| wants_more).map(|end| follow(before, end));
                rest.is_some()
            }
            _ => false,
        };
        attempt(job, file, start.offset, &Reorder::new(&mut accept));
        if rest == Some(start) {
            break;
        }
    }
    rest
}

/// A checkpoint that was counted from `before`, as counted from the start of the file.
fn follow(before: Checkpoint, end: Checkpoint) -> Checkpoint {
    let Position { line, column } = end.position;
    let column = if line == 1 { before.position.column + column - 1 } else { column };
    let position = Position { line: before.position.line + line - 1, column };
    Checkpoint { offset: end.offset, cases: before.cases + end.cases, position }
}

/// Solves chunks from `start` on, for as long as their results are wanted.
fn attempt(job: Job, file: Region, start: u64, reorder: &Reorder<Chunk>) {
    let threads = job.options.threads();
    let size =
        (file.len() / threads as u64 / CHUNKS_PER_THREAD).clamp(*CHUNK.start(), *CHUNK.end());
    // Each start is looked for only when a thread is free for it.
    let mut last: Option<u64> = None;
    let starts = std::iter::from_fn(|| {
        let header_words = job.format.header[0].len();
        last = last.map_or(Some(start), |last| guess_start(file, last + size, header_words));
        last
    });
    let starts = Mutex::new((0..).zip(starts).fuse());
    let next_start = || starts.lock().unwrap().next();
    run_each(&mut vec![(); threads.min((file.len() / size) as usize)], threads, |()| {
        let mut reporter = Reporter::new(job);
        let mut case = Case::default();
        while let Some((sequence, start)) = next_start() {
            let mut source = file.from(start);
            let at = Checkpoint { offset: start, ..Checkpoint::START };
            let mut cases = job.cases(&mut source, Rest::Checked, at);
            let mut report = Report::default();
            let end = loop {
                match cases.read(&mut case) {
                    Ok(true) => reporter.add(&mut case, &mut report),
                    ending => break ending.map(|_| None),
                }
                if cases.checkpoint().offset >= start + size {
                    break Ok(Some(cases.checkpoint()));
                }
            };
            if !reorder.submit(sequence, Chunk { start, report, end }) {
                return;
            }
        }
    });
}

/// What tells a header from a row.
#[derive(Clone, Copy)]
struct Outline {
    start: u64,
    len: usize,
    /// Only a line that is short enough for a header has its words counted.
    words: Option<usize>,
}

/// The first line from `mark` on that has a header's words, and stands out from both its neighbours.
fn guess_start(file: Region, mark: u64, header_words: usize) -> Option<u64> {
    let mut offset = mark - LONGEST_HEADER as u64;
    let mut reader = BufReader::new(file.from(offset).take(LARGEST_CASE));
    let mut line = Vec::new();
    let lines = std::iter::from_fn(|| {
        line.clear();
        let mut len =
            reader.by_ref().take(LONGEST_HEADER as u64).read_until(b'\n', &mut line).ok()?;
        let is_short = line.ends_with(b"\n");
        len += if is_short { 0 } else { reader.skip_until(b'\n').ok()? };
        let start = offset + line.iter().take_while(|&&byte| is_blank(byte)).count() as u64;
        offset += len as u64;
        (len > 0).then(|| Outline { start, len, words: is_short.then(|| count_words(&line)) })
    });
    let lines = lines.filter(|line| line.words != Some(0));
    let (_, header, _) = lines.tuple_windows().find(|&(above, line, below)| {
        let stands_out = |other: Outline| other.words != line.words || other.len > line.len;
        line.start >= mark
            && line.words == Some(header_words)
            && stands_out(above)
            && stands_out(below)
    })?;
    Some(header.start)
}

fn count_words(line: &[u8]) -> usize {
    line.trim_ascii_end().split(|&byte| is_blank(byte)).filter(|word| !word.is_empty()).count()
}
