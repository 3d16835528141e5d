// Merge point: for each grid, the cell that every robot reaches with the least sum of distances.
// The robots are the sources of the searches below, and may walk through each other.

fn main() {
    let mut input = Input::read();
    for problem in 1.. {
        let rows = input.number();
        if rows == 0 {
            break;
        }
        let cols = input.number();
        let symbols: Vec<u8> = (0..rows * cols).map(|_| input.symbol()).collect();
        let grid = with_border(&symbols, cols, b'X');
        let stride = cols + 1;
        let robots: Vec<usize> = (0..grid.len()).filter(|&cell| grid[cell] == b'1').collect();
        let open = grid.iter().map(|symbol| !b"Xx#".contains(symbol)).collect();
        let best = least_sum(open, stride, &robots);
        let answer =
            best.map(|(sum, cell)| format!("{} at {} {}", sum, cell / stride - 1, cell % stride));
        println!("Problem {}: {}", problem, answer.as_deref().unwrap_or("-1"));
    }
}
