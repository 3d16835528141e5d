fn main() {
    let mut input = Input::read();
    let rows = input.number();
    let cols = input.number();
    let start = (input.number() - 1, input.number() - 1);
    let end = (input.number() - 1, input.number() - 1);
    let walls: Vec<bool> = (0..rows * cols).map(|_| input.symbol() == b'#').collect();
    println!("{}", fewest_moves(&walls, cols, start, end, 0).expect("a route exists"));
}
