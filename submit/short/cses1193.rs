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
