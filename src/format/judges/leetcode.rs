//! LeetCode's nested lists, bare or as an example is worded: `Input: grid = [[0,1]], k = 1`.
//!
//! Cases may follow one another, as they do in LeetCode's box of test cases.

use crate::format::{
    Format, Wording,
    judge::{Limit::Assumed, *},
};
use crate::scan::alphabet::Alphabet;

/// The fewest 1s on a route between the corners.
pub const LEETCODE2290: Format = Format {
    name: "leetcode2290",
    title: "LeetCode 2290",
    help: "[[0,1],[1,0]]",
    framing: Framing::Open,
    header: &[],
    body: Body::List,
    alphabet: &Alphabet::new("0 or 1", &[b"0", b"1"]),
    wording: Wording::Bare,
    hint: Hint::InsteadOfDefault,
    bounds: Bounds {
        cells: 2..=100_000,
        ends: EndRule::OpenCorners,
        ..Bounds::new(1..=100_000, 0..=1)
    },
    judge: Judge {
        name: "LeetCode",
        seconds: [Assumed(2), Assumed(2), Assumed(4), Assumed(10)],
        cpp_standard: 23,
        ..Judge::NONE
    },
    short: short!("leetcode2290", "dijkstra", "buckets", "border"),
    method: Some("minimumObstacles"),
    ..super::obstacle::BATCH
};

pub const LEETCODE3286: Format = Format {
    name: "leetcode3286",
    title: "LeetCode 3286",
    help: "[[0,1],[1,0]], then the health; prints whether a route costs less",
    rule: Some(Rule::Health),
    wording: Wording::Decision(["true", "false"]),
    hint: Hint::Never,
    bounds: Bounds { cells: 2..=2500, ..Bounds::walls(1..=50, EndRule::Corners, |r, c| 1..=r + c) },
    short: short!("leetcode3286", "dijkstra", "buckets", "border"),
    method: Some("findSafeWalk"),
    ..LEETCODE2290
};

pub const LEETCODE1293: Format = Format {
    name: "leetcode1293",
    title: "LeetCode 1293",
    help: "[[0,1],[1,0]], then K",
    problem: Problem::WallBreak,
    bounds: Bounds::walls(1..=40, EndRule::OpenCorners, |rows, cols| 1..=rows * cols),
    short: short!("leetcode1293", "hadlock"),
    method: Some("shortestPath"),
    ..LEETCODE2290
};

/// Each 1 is a home. The answer is the least sum of distances.
pub const LEETCODE296: Format = Format {
    name: "leetcode296",
    title: "LeetCode 296",
    help: "[[1,0],[0,1]]",
    problem: Problem::MergePoint,
    bounds: Bounds { cells: 2..=40_000, least_robots: 2, ..Bounds::new(1..=200, 0..=1) },
    short: short!("leetcode296"),
    method: Some("minTotalDistance"),
    ..LEETCODE2290
};

pub const LEETCODE317: Format = Format {
    name: "leetcode317",
    title: "LeetCode 317",
    help: "[[1,0],[2,1]]: buildings (1) and obstacles (2) block; meet on land (0)",
    rule: Some(Rule::Buildings),
    alphabet: &Alphabet::new("0, 1 or 2", &[b"0", b"1", b"2"]),
    bounds: Bounds { least_robots: 1, ..Bounds::new(1..=50, 0..=2) },
    short: short!("leetcode317", "meeting", "border"),
    method: Some("shortestDistance"),
    ..LEETCODE296
};
