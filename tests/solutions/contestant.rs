//! A contestant's solutions to the batch problems. The first argument names the problem, and the
//! second a mistake that published solutions make, or a way to misbehave.

use std::collections::{BinaryHeap, HashSet, VecDeque};
use std::io::Write;

type Grid = Vec<Vec<i64>>;
type Cell = (usize, usize);

const BLOCKED: i64 = -1;

fn beside(grid: &Grid, (row, col): Cell) -> impl Iterator<Item = Cell> + '_ {
    let cells = [(row + 1, col), (row, col + 1), (row.wrapping_sub(1), col), (row, col.wrapping_sub(1))];
    cells.into_iter().filter(|&(row, col)| row < grid.len() && col < grid[0].len())
}

fn obstacle(grid: &Grid, mistake: &str) -> String {
    let first = if mistake == "start-left-out" { 0 } else { grid[0][0] };
    let (mut heap, mut done) = (BinaryHeap::from([(-first, (0, 0))]), HashSet::new());
    loop {
        let (gain, cell) = heap.pop().unwrap();
        if cell == (grid.len() - 1, grid.len() - 1) {
            return (-gain).to_string();
        } else if done.insert(cell) {
            let ways = beside(grid, cell).filter(|&next| mistake != "right-and-down" || next > cell);
            heap.extend(ways.map(|next| (gain - grid[next.0][next.1], next)));
        }
    }
}

fn wall_break(grid: &Grid, breaks: i64, start: Cell, end: Cell, mistake: &str) -> String {
    let (mut queue, mut seen) = (VecDeque::from([(start, 0, 0)]), HashSet::from([(start, 0)]));
    while let Some((cell, spent, moves)) = queue.pop_front() {
        if cell == end {
            return format!("{moves}");
        }
        for next in beside(grid, cell) {
            let wall = grid[next.0][next.1];
            let spent = if mistake == "break-handed-back" && wall == 0 { 0 } else { spent + wall };
            if spent <= breaks && seen.insert((next, if mistake == "one-visited-flag" { 0 } else { spent })) {
                queue.push_back((next, spent, moves + 1));
            }
        }
    }
    "-1".into()
}

fn merge_point(grid: &Grid, mistake: &str) -> String {
    let cells = || (0..grid.len()).flat_map(|row| (0..grid[0].len()).map(move |col| (row, col)));
    let robots: Vec<Cell> = cells().filter(|&(row, col)| grid[row][col] == 1).collect();
    let mut tallies = vec![vec![(0, 0); grid[0].len()]; grid.len()];
    for &robot in &robots {
        let (mut queue, mut seen) = (VecDeque::from([(robot, 0)]), HashSet::from([robot]));
        while let Some(((row, col), distance)) = queue.pop_front() {
            tallies[row][col] = (tallies[row][col].0 + 1, tallies[row][col].1 + distance);
            let ways = beside(grid, (row, col)).filter(|&next| grid[next.0][next.1] != BLOCKED && seen.insert(next));
            queue.extend(ways.map(|next| (next, distance + 1)));
        }
    }
    let needed = if mistake == "some-robots" { 1 } else { robots.len().max(1) };
    let rank = |&(row, col): &Cell| match mistake {
        "manhattan-median" => robots.iter().map(|robot| robot.0.abs_diff(row) + robot.1.abs_diff(col)).sum(),
        _ => tallies[row][col].1,
    };
    let mut reached: Vec<Cell> = cells().filter(|&(row, col)| tallies[row][col].0 >= needed).collect();
    if mistake == "last-of-ties" {
        reached.reverse();
    }
    reached.into_iter().min_by_key(rank).map_or("-1".into(), |(row, col)| format!("{} at {row} {col}", tallies[row][col].1))
}

fn misbehave(how: &str) {
    match how {
        "hang" => std::thread::sleep(std::time::Duration::from_secs(60)),
        "crash" => panic!("out of luck"),
        "flood" => while std::io::stdout().write_all(&[b'7'; 4096]).is_ok() {},
        // Leaves a child behind that holds its pipes, and tells which.
        "fork" => println!("{}", std::process::Command::new(std::env::current_exe().unwrap()).args(["", "hang"]).spawn().unwrap().id()),
        "never-read" => {}
        _ => return,
    }
    std::process::exit(0);
}

fn main() {
    let (problem, mistake) = (std::env::args().nth(1).unwrap(), std::env::args().nth(2).unwrap());
    misbehave(&mistake);
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut words = text.split_whitespace().map(|word| word.parse().unwrap_or(BLOCKED));
    let mut next = || words.next().unwrap();
    for number in 1.. {
        let rows @ 1.. = next() else { return };
        let cols = if problem == "obstacle" { rows } else { next() };
        let trip = [(); 5].map(|()| if problem == "wall-break" { next() as usize } else { 0 });
        let grid: Grid = (0..rows).map(|_| (0..cols).map(|_| next()).collect()).collect();
        let answer = match &*problem {
            "obstacle" => obstacle(&grid, &mistake),
            "wall-break" => wall_break(&grid, trip[0] as i64, (trip[1], trip[2]), (trip[3], trip[4]), &mistake),
            _ => merge_point(&grid, &mistake),
        };
        println!("Problem {number}: {answer}{}", if mistake == "trailing-blank" { " " } else { "" });
    }
}
