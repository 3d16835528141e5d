//! AtCoder.

use crate::format::judge::{Field::*, *};
use crate::format::{Format, Wording, alphabets::WALLS};
use crate::scan::alphabet::Alphabet;

/// Two walls may be broken, and the answer is whether that is enough.
pub const ARC005C: Format = Format {
    name: "arc005c",
    title: "AtCoder ARC005 C",
    help: "\"R C\" and packed rows of . and #, from s to g; K is 2; prints YES or NO",
    alphabet: &Alphabet::new("a cell (. or #, s or g)", &[b"0.", b"1#", b"s", b"g"]),
    marks: Some(*b"sg"),
    wording: Wording::Decision(["YES", "NO"]),
    bounds: Bounds::walls(1..=500, EndRule::Open, |_, _| 2..=2),
    judge: Judge {
        name: "AtCoder",
        seconds: [Limit::Assumed(2); 4],
        megabytes: [Limit::Assumed(1024); 4],
        cpp_standard: 20,
        needs_main_class: true,
    },
    short: short!("arc005c", "hadlock", "input"),
    ..super::cses::CSES1193
};

pub const ABC007C: Format = Format {
    name: "abc007c",
    title: "AtCoder ABC007 C",
    help: "\"R C\", the start and the end counted from 1, and packed rows; K is 0",
    header: &[&[Rows, Cols], &[Start(1)], &[End(1)]],
    alphabet: &WALLS,
    marks: None,
    wording: Wording::Bare,
    bounds: Bounds::walls(3..=50, EndRule::Enclosed, |_, _| 0..=0),
    judge: Judge { seconds: for_all(2), ..ARC005C.judge },
    short: short!("abc007c", "breadth_first", "input"),
    ..ARC005C
};
