fn main() {
    let mut input = Input::read();
    let mut answers = String::new();
    for problem in 1.. {
        let side = input.number();
        if side == 0 {
            break;
        }
        let costs: Vec<u32> = (0..side * side).map(|_| input.number() as u32).collect();
        answers += &format!("Problem {}: {}\n", problem, cheapest_cost(&costs, side));
    }
    print!("{}", answers);
}
