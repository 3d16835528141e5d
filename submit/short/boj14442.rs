// Baekjoon 14442: the shortest route between the corners of a map that breaks at most K walls.

fn main() {
    let mut input = Input::read();
    let rows = input.number();
    let cols = input.number();
    let breaks = input.number();
    let walls: Vec<bool> = (0..rows * cols).map(|_| input.symbol() == b'1').collect();
    let moves = fewest_moves(&walls, cols, (0, 0), (rows - 1, cols - 1), breaks);
    // The judge counts the cells on the route.
    println!("{}", moves.map_or(-1, |moves| moves as i64 + 1));
}
