// AtCoder ARC005 C: whether a route leads from s to g through at most two fences.

fn main() {
    let mut input = Input::read();
    let rows = input.number();
    let cols = input.number();
    let cells: Vec<u8> = (0..rows * cols).map(|_| input.symbol()).collect();
    let find = |mark: u8| {
        let index = cells.iter().position(|&cell| cell == mark).expect("the mark is there");
        (index / cols, index % cols)
    };
    let walls: Vec<bool> = cells.iter().map(|&cell| cell == b'#').collect();
    let moves = fewest_moves(&walls, cols, find(b's'), find(b'g'), 2);
    println!("{}", if moves.is_some() { "YES" } else { "NO" });
}
