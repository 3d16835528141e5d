// CSES 1193, "Labyrinth": a shortest route from A to B.
//
// The search starts at B, so that each cell can note its first move on the way there.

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

    grid[start] = b'.';
    let mut first_move = vec![0; grid.len()];
    breadth_first(grid, stride, end, |_, way, next| first_move[next] = b"RLDU"[way]);

    let mut moves = String::new();
    let mut cell = start;
    while let Some(way) = b"LRUD".iter().position(|&letter| letter == first_move[cell]) {
        moves.push(char::from(first_move[cell]));
        cell = [cell - 1, cell + 1, cell - stride, cell + stride][way];
    }
    if cell == end {
        println!("YES\n{}\n{}", moves.len(), moves);
    } else {
        println!("NO");
    }
}
