// Wall break: for each case, the fewest moves between two cells through at most K walls.

fn main() {
    let mut input = Input::read();
    let mut answers = String::new();
    for problem in 1.. {
        let rows = input.number();
        if rows == 0 {
            break;
        }
        let cols = input.number();
        let breaks = input.number();
        let start = (input.number(), input.number());
        let end = (input.number(), input.number());
        let walls: Vec<bool> = (0..rows * cols).map(|_| b"1#".contains(&input.symbol())).collect();
        let moves = fewest_moves(&walls, cols, start, end, breaks);
        answers += &format!("Problem {}: {}\n", problem, moves.map_or(-1, |moves| moves as i64));
    }
    print!("{}", answers);
}
