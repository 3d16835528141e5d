//! "Obstacle Course": ICPC Pacific Northwest 2008 and Baekjoon 4485, also known as boj1534.

use crate::format::{Format, Wording, alphabets::COSTS, judge::*};

/// `N`, then N rows of N costs; a `0` ends the cases.
pub const BATCH: Format = Format {
    name: "batch",
    title: "Obstacle Course (Baekjoon 4485)",
    help: "as above",
    problem: Problem::Obstacle,
    rule: None,
    framing: Framing::Terminated,
    header: &[&[Field::Side]],
    body: Body::Spaced,
    alphabet: &COSTS,
    symbols: b"",
    marks: None,
    wording: Wording::Numbered,
    hint: Hint::Always,
    bounds: Bounds { is_square: true, ..Bounds::new(2..=125, 0..=9) },
    judge: super::baekjoon::judge(1, 256),
    short: short!("obstacle", "dijkstra", "buckets", "border", "input"),
    method: None,
};
