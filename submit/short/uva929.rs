fn main() {
    let mut input = Input::read();
    for _ in 0..input.number() {
        let rows = input.number();
        let cols = input.number();
        let costs: Vec<u32> = (0..rows * cols).map(|_| input.number() as u32).collect();
        println!("{}", cheapest_cost(&costs, cols));
    }
}
