fn main() {
    let mut input = Input::read();
    let side = input.number();
    let costs: Vec<u32> = (0..side * side).map(|_| input.number() as u32).collect();
    println!("{}", cheapest_cost(&costs, side));
}
