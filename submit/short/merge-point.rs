fn main() {
    let mut input = Input::read();
    for problem in 1.. {
        let rows = input.number();
        if rows == 0 {
            break;
        }
        let cols = input.number();
        let tile = |symbol| match symbol {
            b'1' => ROBOT,
            b'X' | b'x' | b'#' => BLOCKED,
            _ => 0,
        };
        let tiles: Vec<u8> = (0..rows * cols).map(|_| tile(input.symbol())).collect();
        match best_meeting(&tiles, cols, false) {
            Some((sum, row, col)) => println!("Problem {}: {} at {} {}", problem, sum, row, col),
            None => println!("Problem {}: -1", problem),
        }
    }
}
