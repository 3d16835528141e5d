use crate::obstacle::{Ends, Solver};

fn answer_all(input: &mut Input, answers: &mut Answers) {
    let mut solver = Solver::default();
    while let side @ 1.. = input.number() {
        let costs = input.grid(&COSTS, Size { rows: side, cols: side });
        answers.numbered(solver.cost(costs, Ends::corners(costs)));
    }
}
