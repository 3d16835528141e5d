use crate::grid::Cell;
use crate::wall_break::{Leg, Solver};

fn answer_all(input: &mut Input, answers: &mut Answers) {
    let mut solver = Solver::default();
    while let rows @ 1.. = input.number() {
        let size = Size { rows, cols: input.number() };
        let breaks = input.number() as u64;
        let [start, end] = [(); 2].map(|()| Cell::new(input.number(), input.number()));
        let walls = &input.grid(&WALLS, size).narrow;
        let moves = solver.moves(walls, Leg::new(walls, start, end, breaks));
        answers.numbered(moves.map(|moves| moves as u64));
    }
}
