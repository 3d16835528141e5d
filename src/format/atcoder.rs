//! AtCoder.

use super::alphabets::WALLS;
use super::judge::{Body, Bounds, Ends, Hint, Instance, Judge, Spelling, Submission};
use super::judge::{FEWEST_MOVES, INPUT};
use super::marks::Marks;
use super::wall_break::read_ends;
use super::wording::Wording;
use super::{Format, Framing};
use crate::wall_break::Trip;

/// ARC005 C: `R C`, then packed rows of `.` and `#` with one `s` and one `g`. Two walls may be
/// broken, and the answer is whether that is enough.
pub const ARC005C: Format<Trip> = Format {
    name: "arc005c",
    framing: Framing::Single,
    wording: Wording::Decision { yes: "YES", no: "NO" },
    read: |scanner, trip, _| MARKS.read(scanner, trip, 2),
    sequel: None,
    judge: Judge {
        title: "AtCoder ARC005 C",
        help: "\"R C\" and packed rows of . and #, from s to g; K is 2; prints YES or NO",
        hint: Hint::Always,
        spelling: Spelling {
            symbols: b".#",
            marks: Some(*b"sg"),
            ..Spelling::new(Instance::size, Body::Packed)
        },
        bounds: Bounds {
            budgets: Some(|_, _| 2..=2),
            ends: Ends::Open,
            ..Bounds::new(1..=500, 0..=1)
        },
        submission: Submission::short(&[FEWEST_MOVES, INPUT, SHORT_ARC005C]),
    },
};

static MARKS: Marks = Marks::new("a cell (. or #, s or g)", *b"sg");

const SHORT_ARC005C: &str = r#"
fn main() {
    let mut input = Input::read();
    let rows = input.number();
    let cols = input.number();
    let cells: Vec<u8> = (0..rows * cols).map(|_| input.symbol()).collect();
    let find = |mark: u8| {
        let index = cells.iter().position(|&cell| cell == mark).expect("the mark is there");
        (index / cols, index % cols)
    };
    let walls: Vec<bool> = cells.iter().map(|&cell| cell == b'#').collect();
    let moves = fewest_moves(&walls, cols, find(b's'), find(b'g'), 2);
    println!("{}", if moves.is_some() { "YES" } else { "NO" });
}
"#;

/// ABC007 C: `R C`, the start's row and column and the end's, counted from 1, then packed rows of
/// `.` and `#`. No wall is broken.
pub const ABC007C: Format<Trip> = Format {
    name: "abc007c",
    framing: Framing::Single,
    wording: Wording::Bare,
    read: |scanner, trip, _| {
        let size = scanner.size()?;
        trip.breaks = 0;
        read_ends(scanner, trip, size, 1)?;
        scanner.grid(&WALLS, &mut trip.walls, size)
    },
    sequel: None,
    judge: Judge {
        title: "AtCoder ABC007 C",
        help: "\"R C\", the start and the end counted from 1, and packed rows; K is 0",
        hint: Hint::Always,
        spelling: Spelling { symbols: b".#", ..Spelling::new(abc007c_header, Body::Packed) },
        bounds: Bounds {
            budgets: Some(|_, _| 0..=0),
            ends: Ends::Enclosed,
            ..Bounds::new(3..=50, 0..=1)
        },
        submission: Submission::short(&[FEWEST_MOVES, INPUT, SHORT_ABC007C]),
    },
};

fn abc007c_header(case: &Instance) -> String {
    let [start, end] =
        [case.start, case.end].map(|cell| format!("{} {}", cell.row + 1, cell.col + 1));
    format!("{}\n{start}\n{end}", case.size())
}

const SHORT_ABC007C: &str = r#"
fn main() {
    let mut input = Input::read();
    let rows = input.number();
    let cols = input.number();
    let start = (input.number() - 1, input.number() - 1);
    let end = (input.number() - 1, input.number() - 1);
    let walls: Vec<bool> = (0..rows * cols).map(|_| input.symbol() == b'#').collect();
    println!("{}", fewest_moves(&walls, cols, start, end, 0).expect("a route exists"));
}
"#;
