//! LeetCode's nested lists, bare or in the statement's wording: `Input: grid = [[0,1]], k = 1`.
//!
//! Cases may follow one another, as they do in LeetCode's box of test cases.

use super::wall_break::BREAKS;
use super::wording::Wording;
use super::{Format, Framing};
use crate::grid::{Cell, Size, MAX_CELLS};
use crate::merge_point::{Floor, Robots};
use crate::obstacle::Course;
use crate::scan::alphabet::Alphabet;
use crate::scan::sink::Sink;
use crate::scan::{Scanned, Scanner};
use crate::wall_break::Trip;

/// A list of 0s and 1s. The answer is the fewest 1s on a route between the corners.
pub const LEETCODE2290: Format<Course> = format("leetcode2290", |scanner, course| {
    read_list::<Bit>(scanner, course)?;
    end_case(scanner)
});

/// A list of 0s and 1s, then K. The answer is the fewest moves between the corners.
pub const LEETCODE1293: Format<Trip> = format("leetcode1293", |scanner, trip| {
    read_list::<Bit>(scanner, &mut trip.walls)?;
    (trip.start, trip.end) = (Cell::new(0, 0), trip.walls.last_cell());
    if matches!(scanner.find_word(), Some(b'k' | b'K')) && scanner.word(1).len() == 1 {
        scanner.take(1);
        take(scanner, b'=')?;
    }
    trip.breaks = scanner.number(BREAKS, 0..=u64::MAX)?;
    end_case(scanner)
});

/// A list in which 1 is a home. The answer is the least sum of distances.
pub const LEETCODE296: Format<Floor> = format("leetcode296", |scanner, floor| {
    floor.robots = Robots::Passable;
    read_list::<Bit>(scanner, &mut floor.tiles)?;
    end_case(scanner)
});

/// A list of land (0), buildings (1) and obstacles (2). Buildings block, and the meeting is on land.
pub const LEETCODE317: Format<Floor> = format("leetcode317", |scanner, floor| {
    floor.robots = Robots::Blocking;
    read_list::<Plot>(scanner, &mut floor.tiles)?;
    end_case(scanner)
});

const fn format<P>(name: &'static str, read: fn(&mut Scanner, &mut P) -> Scanned<()>) -> Format<P> {
    Format { name, framing: Framing::Open, wording: Wording::Bare, data: b"[=", read }
}

struct Bit;

impl Alphabet for Bit {
    const LAST_DIGIT: u8 = 1;
    const NAME: &'static str = "0 or 1";
}

struct Plot;

impl Alphabet for Plot {
    const LAST_DIGIT: u8 = 2;
    const NAME: &'static str = "0, 1 or 2";
}

fn read_list<A: Alphabet>(scanner: &mut Scanner, sink: &mut impl Sink) -> Scanned<()> {
    // Words such as `Input: grid =`.
    while scanner.find_word().is_some_and(|byte| byte.is_ascii_alphabetic() || byte == b'=') {
        let len = scanner.word(64).len();
        scanner.take(len);
    }
    sink.restart();
    take(scanner, b'[')?;
    take(scanner, b'[')?;
    let mut size = Size { rows: 1, cols: read_row::<A>(scanner, sink, None)? };
    while scanner.find_word() == Some(b'[') {
        let row = scanner.position();
        scanner.take(1);
        size.rows += sink.bytes().map_or(0, |grid| {
            scanner.regular_runs::<A>(grid, size.cols, MAX_CELLS / size.cols, &["],[", "], ["])
        });
        read_row::<A>(scanner, sink, Some(size.cols))?;
        size.rows += 1;
        scanner.within_limit(row, size)?;
    }
    take(scanner, b']')?;
    sink.complete(size);
    Ok(())
}

/// Takes a row's cells and its `]`. It must have `cols` cells if that is known. Returns its cells.
fn read_row<A: Alphabet>(
    scanner: &mut Scanner,
    sink: &mut impl Sink,
    cols: Option<usize>,
) -> Scanned<usize> {
    let (row, mut count) = (scanner.position(), 0);
    while scanner.find_word() != Some(b']') || count == 0 {
        if Some(count) == cols {
            return Err(scanner.row_fault(count, count));
        }
        count += scanner.characters::<A>(sink, None)?;
        scanner.within_limit(row, Size { rows: 1, cols: count })?;
    }
    if let Some(cols) = cols.filter(|&cols| cols != count) {
        return Err(scanner.row_fault(cols, count));
    }
    scanner.take(1);
    Ok(count)
}

fn take(scanner: &mut Scanner, sign: u8) -> Scanned<()> {
    if scanner.find_word() != Some(sign) {
        return Err(scanner.expected(format!("\"{}\"", char::from(sign))));
    }
    scanner.take(1);
    Ok(())
}

fn end_case(scanner: &mut Scanner) -> Scanned<()> {
    if scanner.at_line_end() {
        Ok(())
    } else {
        Err(scanner.expected("the end of the line"))
    }
}
