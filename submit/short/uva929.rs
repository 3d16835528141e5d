// UVa 929, "Number Maze": for each maze of digits, the least cost from corner to corner.

fn main() {
    let mut input = Input::read();
    for _ in 0..input.number() {
        let rows = input.number();
        let cols = input.number();
        let costs: Vec<u32> = (0..rows * cols).map(|_| input.number() as u32).collect();
        let cost = dijkstra(&costs, cols, 0, costs.len() - 1, Queue::new(&costs));
        println!("{}", cost.expect("every cell can be reached"));
    }
}
