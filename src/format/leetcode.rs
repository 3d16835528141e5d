//! LeetCode's nested lists, bare or as an example is worded: `Input: grid = [[0,1]], k = 1`.
//!
//! Cases may follow one another, as they do in LeetCode's box of test cases.

use super::judge::{Body, Bounds, Ends, Hint, Judge, Spelling, Submission};
use super::judge::{BEST_MEETING, CHEAPEST_COST, FEWEST_MOVES};
use super::matrix::TripOptions;
use super::wall_break::BREAKS;
use super::wording::Wording;
use super::{Format, Framing};
use crate::merge_point::{Floor, Robots};
use crate::obstacle::Course;
use crate::scan::alphabet::Alphabet;
use crate::scan::{Scanned, Scanner};
use crate::wall_break::Trip;

static BITS: Alphabet = Alphabet::new("0 or 1", &[b"0", b"1"]);
static PLOTS: Alphabet = Alphabet::new("0, 1 or 2", &[b"0", b"1", b"2"]);

const JUDGE: Judge = Judge {
    title: "",
    help: "",
    hint: Hint::InsteadOfDefault,
    spelling: Spelling::bare(Body::List),
    bounds: Bounds::new(1..=50, 0..=1),
    submission: Submission::short(&[]),
};

const fn format<P>(
    name: &'static str,
    read: fn(&mut Scanner, &mut P, &TripOptions) -> Scanned<()>,
    judge: Judge,
) -> Format<P> {
    Format { name, framing: Framing::Open, wording: Wording::Bare, read, sequel: None, judge }
}

const fn solution(method: &'static str, short: &'static [&'static str]) -> Submission {
    Submission { method: Some(method), ..Submission::short(short) }
}

/// A list of 0s and 1s. The answer is the fewest 1s on a route between the corners.
pub const LEETCODE2290: Format<Course> = format(
    "leetcode2290",
    |scanner, course, _| {
        scanner.list(&BITS, course.refill())?;
        scanner.end_example()
    },
    Judge {
        title: "LeetCode 2290",
        help: "[[0,1],[1,0]]",
        bounds: Bounds {
            cells: 2..=100_000,
            ends: Ends::OpenCorners,
            ..Bounds::new(1..=100_000, 0..=1)
        },
        submission: solution("minimumObstacles", &[CHEAPEST_COST, SHORT_2290]),
        ..JUDGE
    },
);

const SHORT_2290: &str = r#"
impl Solution {
    pub fn minimum_obstacles(grid: Vec<Vec<i32>>) -> i32 {
        let costs: Vec<u32> = grid.iter().flatten().map(|&cell| cell as u32).collect();
        cheapest_cost(&costs, grid[0].len()) as i32
    }
}
"#;

/// A list of 0s and 1s, then the health. The answer is whether some route costs less than that.
pub const LEETCODE3286: Format<Course> = Format {
    wording: Wording::Decision { yes: "true", no: "false" },
    ..format(
        "leetcode3286",
        |scanner, course: &mut Course, _| {
            scanner.list(&BITS, course.refill())?;
            course.health = Some(scanner.argument("health", "the health")?);
            scanner.end_example()
        },
        Judge {
            title: "LeetCode 3286",
            help: "[[0,1],[1,0]], then the health; prints whether a route costs less",
            hint: Hint::Never,
            bounds: Bounds {
                cells: 2..=2500,
                budgets: Some(|rows, cols| 1..=rows + cols),
                ..JUDGE.bounds
            },
            submission: solution("findSafeWalk", &[CHEAPEST_COST, SHORT_3286]),
            ..JUDGE
        },
    )
};

const SHORT_3286: &str = r#"
impl Solution {
    pub fn find_safe_walk(grid: Vec<Vec<i32>>, health: i32) -> bool {
        let costs: Vec<u32> = grid.iter().flatten().map(|&cell| cell as u32).collect();
        cheapest_cost(&costs, grid[0].len()) < health as u64
    }
}
"#;

/// A list of 0s and 1s, then K. The answer is the fewest moves between the corners.
pub const LEETCODE1293: Format<Trip> = format(
    "leetcode1293",
    |scanner, trip, _| {
        scanner.list(&BITS, &mut trip.walls)?;
        trip.cross(scanner.argument("k", BREAKS)?);
        scanner.end_example()
    },
    Judge {
        title: "LeetCode 1293",
        help: "[[0,1],[1,0]], then K",
        bounds: Bounds {
            budgets: Some(|rows, cols| 1..=rows * cols),
            ends: Ends::OpenCorners,
            ..Bounds::new(1..=40, 0..=1)
        },
        submission: solution("shortestPath", &[FEWEST_MOVES, SHORT_1293]),
        ..JUDGE
    },
);

const SHORT_1293: &str = r#"
impl Solution {
    pub fn shortest_path(grid: Vec<Vec<i32>>, k: i32) -> i32 {
        let walls: Vec<bool> = grid.iter().flatten().map(|&cell| cell == 1).collect();
        let end = (grid.len() - 1, grid[0].len() - 1);
        let moves = fewest_moves(&walls, grid[0].len(), (0, 0), end, k as usize);
        moves.map_or(-1, |moves| moves as i32)
    }
}
"#;

/// A list in which 1 is a home. The answer is the least sum of distances.
pub const LEETCODE296: Format<Floor> = format(
    "leetcode296",
    |scanner, floor, _| {
        floor.robots = Robots::Passable;
        scanner.list(&BITS, &mut floor.tiles)?;
        scanner.end_example()
    },
    Judge {
        title: "LeetCode 296",
        help: "[[1,0],[0,1]]",
        bounds: Bounds { least_robots: 2, ..Bounds::new(1..=200, 0..=1) },
        submission: solution("minTotalDistance", &[SHORT_296]),
        ..JUDGE
    },
);

const SHORT_296: &str = r#"
//! With nothing in the way, a distance is a difference of rows plus a difference of columns, so each
//! axis is a problem of its own. On a line the best place is the median: a step from it goes away
//! from at least as many homes as it nears.

impl Solution {
    pub fn min_total_distance(grid: Vec<Vec<i32>>) -> i32 {
        let rows = grid.iter().map(|row| row.iter().sum());
        let cols = (0..grid[0].len()).map(|col| grid.iter().map(|row| row[col]).sum());
        distance_to_median(rows.collect()) + distance_to_median(cols.collect())
    }
}

/// Given the homes at each place on a line. Each gap is crossed by the homes on its emptier side.
fn distance_to_median(homes: Vec<i32>) -> i32 {
    let all: i32 = homes.iter().sum();
    let mut behind = 0;
    let mut distance = 0;
    for here in homes {
        behind += here;
        distance += behind.min(all - behind);
    }
    distance
}
"#;

/// A list of land (0), buildings (1) and obstacles (2). Buildings block, and the meeting is on land.
pub const LEETCODE317: Format<Floor> = format(
    "leetcode317",
    |scanner, floor, _| {
        floor.robots = Robots::Blocking;
        scanner.list(&PLOTS, &mut floor.tiles)?;
        scanner.end_example()
    },
    Judge {
        title: "LeetCode 317",
        help: "[[1,0],[2,1]]: buildings (1) and obstacles (2) block; meet on land (0)",
        bounds: Bounds { least_robots: 1, ..Bounds::new(1..=50, 0..=2) },
        submission: solution("shortestDistance", &[BEST_MEETING, SHORT_317]),
        ..JUDGE
    },
);

const SHORT_317: &str = r#"
impl Solution {
    pub fn shortest_distance(grid: Vec<Vec<i32>>) -> i32 {
        let tiles: Vec<u8> = grid.iter().flatten().map(|&cell| cell as u8).collect();
        best_meeting(&tiles, grid[0].len(), true).map_or(-1, |(sum, _, _)| sum as i32)
    }
}
"#;
