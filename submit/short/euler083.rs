// Project Euler 83 on HackerRank: the minimal path sum between the corners, moving in four ways.

fn main() {
    let mut input = Input::read();
    let side = input.number();
    let costs: Vec<u32> = (0..side * side).map(|_| input.number() as u32).collect();
    let sum = dijkstra(&costs, side, 0, costs.len() - 1, Queue::default());
    println!("{}", sum.expect("every cell can be reached"));
}
