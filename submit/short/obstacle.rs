// Obstacle Course (Baekjoon 4485): for each grid of costs from 0 to 9, the cheapest route from the
// top left cell to the bottom right one.

fn main() {
    let mut input = Input::read();
    let mut answers = String::new();
    for problem in 1.. {
        let side = input.number();
        if side == 0 {
            break;
        }
        let costs: Vec<u32> = (0..side * side).map(|_| input.number() as u32).collect();
        let cost = dijkstra(&costs, side, 0, costs.len() - 1, Queue::new(&costs));
        answers += &format!("Problem {}: {}\n", problem, cost.expect("every cell can be reached"));
    }
    print!("{}", answers);
}
