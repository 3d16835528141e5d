//! A contestant's solutions. The first argument names the problem as `testdata` does, and the second
//! a mistake that published solutions make, or a way to misbehave.

use std::collections::{BinaryHeap, VecDeque};
use std::io::Write;

type Grid = Vec<Vec<i64>>;
type Cell = (usize, usize);

const BLOCKED: i64 = -1;

fn beside(grid: &Grid, (row, col): Cell) -> impl Iterator<Item = Cell> + '_ {
    let cells =
        [(row + 1, col), (row, col + 1), (row.wrapping_sub(1), col), (row, col.wrapping_sub(1))];
    cells.into_iter().filter(|&(row, col)| row < grid.len() && col < grid[0].len())
}

fn cells(grid: &Grid) -> impl Iterator<Item = Cell> + '_ {
    (0..grid.len()).flat_map(|row| (0..grid[0].len()).map(move |col| (row, col)))
}

fn filled<T: Clone>(grid: &Grid, value: T) -> Vec<Vec<T>> {
    vec![vec![value; grid[0].len()]; grid.len()]
}

fn obstacle(grid: &Grid, mistake: &str) -> i64 {
    let infinity = mistake.strip_prefix("infinity-").map_or(i64::MAX / 2, |n| n.parse().unwrap());
    let mut best = match mistake {
        "array-of-101" => vec![vec![infinity; 101]; 101],
        _ => filled(grid, infinity),
    };
    best[0][0] = if mistake == "start-left-out" { 0 } else { grid[0][0] };
    if mistake == "125-passes" {
        for (row, col) in (0..125).flat_map(|_| cells(grid)) {
            for next in beside(grid, (row, col)) {
                best[row][col] = best[row][col].min(best[next.0][next.1] + grid[row][col]);
            }
        }
    } else {
        let mut heap = BinaryHeap::from([(-best[0][0], (0, 0))]);
        while let Some((gain, cell)) = heap.pop() {
            for next in
                beside(grid, cell).filter(|&next| mistake != "right-and-down" || next > cell)
            {
                let cost = grid[next.0][next.1] - gain;
                if cost < best[next.0][next.1] {
                    best[next.0][next.1] = cost;
                    heap.push((-cost, next));
                }
            }
        }
    }
    best[grid.len() - 1][grid[0].len() - 1]
}

/// A breadth-first search over every cell with every number of breaks, which prunes nothing.
fn wall_break(grid: &Grid, breaks: i64, start: Cell, end: Cell, mistake: &str) -> Option<i64> {
    let manhattan = (start.0.abs_diff(end.0) + start.1.abs_diff(end.1)) as i64;
    let breaks = breaks.min(if mistake == "at-most-9-breaks" { 9 } else { manhattan });
    // Between open corners, one wall fewer than the moves is enough. Two fewer are not.
    if mistake == "eager-exit" && breaks >= manhattan - 2 && breaks > 20 {
        return Some(manhattan);
    }
    if mistake == "one-search-per-wall" {
        let walls = cells(grid).filter(|&(row, col)| grid[row][col] == 1);
        let searches = walls.chain([start]).filter_map(|(row, col)| {
            let mut opened = grid.clone();
            opened[row][col] = 0;
            wall_break(&opened, 0, start, end, "none")
        });
        return searches.min();
    }
    let mut seen = vec![filled(grid, false); breaks as usize + 1];
    let mut queue = VecDeque::from([(start, 0, 0)]);
    while let Some((cell, spent, moves)) = queue.pop_front() {
        if cell == end {
            return Some(if mistake == "16-bit-distances" { moves % (1 << 16) } else { moves });
        }
        for next in beside(grid, cell) {
            let wall = grid[next.0][next.1];
            let spent = if mistake == "break-handed-back" && wall == 0 { 0 } else { spent + wall };
            let layer = if mistake == "one-visited-flag" { 0 } else { spent as usize };
            if spent <= breaks && !std::mem::replace(&mut seen[layer][next.0][next.1], true) {
                queue.push_back((next, spent, moves + 1));
            }
        }
    }
    None
}

fn merge_point(grid: &Grid, mistake: &str) -> String {
    let robots: Vec<Cell> = cells(grid).filter(|&(row, col)| grid[row][col] == 1).collect();
    let mut arrivals = filled(grid, 0);
    let mut sums = filled(grid, 0);
    for &robot in &robots {
        let mut seen = filled(grid, false);
        let mut queue = VecDeque::from([(robot, 0)]);
        while let Some(((row, col), distance)) = queue.pop_front() {
            if grid[row][col] != BLOCKED && !std::mem::replace(&mut seen[row][col], true) {
                arrivals[row][col] += 1;
                sums[row][col] += distance;
                queue.extend(beside(grid, (row, col)).map(|next| (next, distance + 1)));
            }
        }
    }
    let needed = if mistake == "some-robots" { 1 } else { robots.len().max(1) };
    let rank = |&(row, col): &Cell| match mistake {
        "manhattan-median" => robots.iter().map(|at| at.0.abs_diff(row) + at.1.abs_diff(col)).sum(),
        _ => sums[row][col],
    };
    let mut reached: Vec<Cell> =
        cells(grid).filter(|&(row, col)| arrivals[row][col] >= needed).collect();
    if mistake == "last-of-ties" {
        reached.reverse();
    }
    let best = reached.into_iter().min_by_key(rank);
    best.map_or("-1".into(), |(row, col)| format!("{} at {row} {col}", sums[row][col]))
}

fn misbehave(how: &str) {
    let sleeper = || {
        std::process::Command::new(std::env::current_exe().unwrap())
            .args(["", "hang"])
            .spawn()
            .unwrap()
    };
    match how {
        "hang" => std::thread::sleep(std::time::Duration::from_secs(60)),
        "crash" => panic!("out of luck"),
        "flood" => while std::io::stdout().write_all(&[b'7'; 4096]).is_ok() {},
        // Leaves a child behind that holds its pipes, and tells which.
        "fork" => println!("{}", sleeper().id()),
        "never-read" => {}
        _ => return,
    }
    std::process::exit(0);
}

struct Input(std::vec::IntoIter<String>);

impl Input {
    fn number(&mut self) -> usize {
        self.0.next().unwrap().parse().unwrap()
    }

    fn spaced(&mut self, rows: usize, cols: usize) -> Grid {
        let mut cell = || self.0.next().unwrap().parse().unwrap_or(BLOCKED);
        (0..rows).map(|_| (0..cols).map(|_| cell()).collect()).collect()
    }
}

fn digits(row: &str) -> Vec<i64> {
    row.chars().filter_map(|digit| Some(digit.to_digit(10)?.into())).collect()
}

fn across(grid: Grid, breaks: usize, mistake: &str) -> Option<i64> {
    wall_break(&grid, breaks as i64, (0, 0), (grid.len() - 1, grid[0].len() - 1), mistake)
}

fn batch(problem: &str, input: &mut Input, mistake: &str) {
    for number in 1.. {
        let rows @ 1.. = input.number() else { return };
        let cols = if problem == "obstacle" { rows } else { input.number() };
        let answer = match problem {
            "obstacle" => obstacle(&input.spaced(rows, cols), mistake).to_string(),
            "merge-point" => merge_point(&input.spaced(rows, cols), mistake),
            _ => {
                let breaks = input.number() as i64;
                let [start, end] = [(); 2].map(|()| (input.number(), input.number()));
                let grid = input.spaced(rows, cols);
                wall_break(&grid, breaks, start, end, mistake).unwrap_or(-1).to_string()
            }
        };
        match mistake {
            "trailing-blanks" => println!("Problem {number}: {answer} \t"),
            "double-blank" => println!("Problem {number}:  {answer}"),
            _ => println!("Problem {number}: {answer}"),
        }
    }
}

fn main() {
    let problem = std::env::args().nth(1).unwrap();
    let mistake = std::env::args().nth(2).unwrap();
    misbehave(&mistake);
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut input =
        Input(text.split_whitespace().map(String::from).collect::<Vec<_>>().into_iter());
    match &*problem {
        "uva929" => {
            for _ in 0..input.number() {
                let [rows, cols] = [input.number(), input.number()];
                println!("{}", obstacle(&input.spaced(rows, cols), &mistake));
            }
        }
        "boj2206" | "boj14442" => {
            let _size = [input.number(), input.number()];
            let breaks = if problem == "boj2206" { 1 } else { input.number() };
            let grid = input.0.map(|row| digits(&row)).collect();
            println!("{}", across(grid, breaks, &mistake).map_or(-1, |moves| moves + 1));
        }
        "leetcode1293" => {
            let grid = input.0.next().unwrap().split("],").map(digits).collect();
            println!("{}", across(grid, input.number(), &mistake).unwrap_or(-1));
        }
        _ => batch(&problem, &mut input, &mistake),
    }
}
