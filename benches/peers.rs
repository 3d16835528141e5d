//! What the benchmark becomes when it starts itself with `--peer NAME`.

use std::io::{self, Read};

use pathfinding::prelude::{Matrix, dijkstra};

pub fn run(name: &str) {
    let mut bytes = Vec::new();
    match name {
        "read" => read(),
        "pathfinding" => obstacle_by_pathfinding(),
        method => {
            io::stdin().read_to_end(&mut bytes).unwrap();
            print!("{}", crate::baseline::solve(method, bytes));
        }
    }
}

/// The least that any solver has to do.
fn read() {
    let mut buffer = vec![0; 1 << 16];
    while io::stdin().read(&mut buffer).unwrap() > 0 {}
}

fn obstacle_by_pathfinding() {
    let text = io::read_to_string(io::stdin()).unwrap();
    let mut numbers = text.split_ascii_whitespace().map(|word| word.parse::<usize>().unwrap());
    for case in 1.. {
        let Some(side @ 1..) = numbers.next() else { return };
        let costs =
            Matrix::from_vec(side, side, numbers.by_ref().take(side * side).collect()).unwrap();
        let steps = |&cell: &_| costs.neighbours(cell, false).map(|next| (next, costs[next]));
        let (_, cost) = dijkstra(&(0, 0), steps, |&cell| cell == (side - 1, side - 1)).unwrap();
        println!("Problem {case}: {}", cost + costs[(0, 0)]);
    }
}
