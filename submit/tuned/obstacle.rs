use crate::obstacle::Solver;

fn solve(input: &mut Input, answers: &mut Answers) {
    let mut solver = Solver::default();
    while let side @ 1.. = input.number() {
        answers.numbered(Some(solver.cost(input.grid(&COSTS, Size { rows: side, cols: side }))));
    }
}
