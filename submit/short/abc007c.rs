// AtCoder ABC007 C: the fewest moves from the start of a maze to its goal.

fn main() {
    let mut input = Input::read();
    let rows = input.number();
    let cols = input.number();
    // Rows and columns count from 1.
    let start = (input.number() - 1) * cols + input.number() - 1;
    let goal = (input.number() - 1) * cols + input.number() - 1;
    let maze: Vec<u8> = (0..rows * cols).map(|_| input.symbol()).collect();
    let mut moves = vec![0; maze.len()];
    breadth_first(maze, cols, start, |cell, _, next| moves[next] = moves[cell] + 1);
    println!("{}", moves[goal]);
}
