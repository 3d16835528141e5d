//! The CSES Problem Set.

use super::judge::{Body, Bounds, Ends, Hint, Instance, Judge, Spelling, Submission, INPUT};
use super::marks::Marks;
use super::wording::Wording;
use super::{Format, Framing};
use crate::wall_break::Trip;

/// "Labyrinth": `R C`, then packed rows of `.` and `#` with one `A` and one `B`. No wall is broken,
/// and the answer is a shortest route.
pub const CSES1193: Format<Trip> = Format {
    name: "cses1193",
    framing: Framing::Single,
    wording: Wording::Moves,
    read: |scanner, trip, _| MARKS.read(scanner, trip, 0),
    sequel: None,
    judge: Judge {
        title: "CSES 1193",
        help: "\"R C\" and packed rows of . and #, from A to B; K is 0; prints the route",
        hint: Hint::Always,
        spelling: Spelling {
            symbols: b".#",
            marks: Some(*b"AB"),
            ..Spelling::new(Instance::size, Body::Packed)
        },
        bounds: Bounds {
            budgets: Some(|_, _| 0..=0),
            ends: Ends::Open,
            ..Bounds::new(1..=1000, 0..=1)
        },
        submission: Submission::short(&[SHORT, INPUT]),
    },
};

static MARKS: Marks = Marks::new("a cell (. or #, A or B)", *b"AB");

const SHORT: &str = r#"
//! A shortest route through a labyrinth, by breadth-first search.
//!
//! The search starts at the end, so that each cell can note its first move on the way there.

fn main() {
    let mut input = Input::read();
    let rows = input.number();
    let cols = input.number();
    // With a wall round the grid, a cell's neighbours need no range check.
    let stride = cols + 1;
    let mut grid = vec![b'#'; (rows + 2) * stride];
    for row in grid.chunks_mut(stride).skip(1).take(rows) {
        row[..cols].fill_with(|| input.symbol());
    }
    let start = grid.iter().position(|&cell| cell == b'A').expect("there is an A");
    let end = grid.iter().position(|&cell| cell == b'B').expect("there is a B");
    let around = |cell: usize| [cell - 1, cell + 1, cell - stride, cell + stride];

    grid[start] = b'.';
    let mut queue = std::collections::VecDeque::from(vec![end]);
    while let Some(cell) = queue.pop_front() {
        for (&next, &way_back) in around(cell).iter().zip(b"RLDU") {
            if grid[next] == b'.' {
                grid[next] = way_back;
                queue.push_back(next);
            }
        }
    }

    let mut moves = String::new();
    let mut cell = start;
    while let Some(way) = b"LRUD".iter().position(|&letter| letter == grid[cell]) {
        moves.push(char::from(grid[cell]));
        cell = around(cell)[way];
    }
    if cell == end {
        println!("YES\n{}\n{}", moves.len(), moves);
    } else {
        println!("NO");
    }
}
"#;
