use crate::grid::Cell;
use crate::wall_break::{Leg, Solver};

fn answer_all(input: &mut Input, answers: &mut Answers) {
    let size = Size { rows: input.number(), cols: input.number() };
    let breaks = 1;
    let walls = &input.grid(&WALLS, size).narrow;
    let leg = Leg::new(walls, Cell::new(0, 0), walls.last_cell(), breaks);
    answers.bare(Solver::default().moves(walls, leg).map(|moves| moves as u64 + 1));
}
