// The shortest route that steps onto at most K walls, by Hadlock's search.
//
// Each step either nears the goal or is a detour that a later step has to pay back. So a route's
// length is the Manhattan distance plus twice its detours. Round d follows every route with d
// detours, and the first round to reach the goal has the answer.
//
// One visited flag for each cell would be wrong: a longer way in may have broken fewer walls. But a
// way in that is neither shorter nor has more breaks in hand than an earlier one is of no use.

/// A cell that a route has come to.
struct Visit {
    row: u32,
    col: u32,
    /// The walls that it has broken, this cell included.
    spent: u32,
}

/// The fewest moves from `start` to `end`, each a row and a column, that break at most `breaks`
/// walls. A wall on `end` counts, and one on `start` does not. `walls` holds the rows in order.
pub fn fewest_moves(
    walls: &[bool],
    cols: usize,
    start: (usize, usize),
    end: (usize, usize),
    breaks: usize,
) -> Option<usize> {
    let rows = walls.len() / cols;
    let mut moves = start.0.abs_diff(end.0) + start.1.abs_diff(end.1);
    // For each cell, the fewest walls with which it has been left, or else one too many.
    let mut fewest = vec![breaks.min(moves) as u32 + 1; walls.len()];
    let mut this_round = vec![Visit { row: start.0 as u32, col: start.1 as u32, spent: 0 }];
    let mut next_round = Vec::new();
    while !this_round.is_empty() {
        while let Some(visit) = this_round.pop() {
            let row = visit.row as usize;
            let col = visit.col as usize;
            if (row, col) == end {
                return Some(moves);
            }
            if visit.spent >= fewest[row * cols + col] {
                continue;
            }
            fewest[row * cols + col] = visit.spent;
            let mut step = |row: usize, col: usize, is_detour: bool| {
                let spent = visit.spent + u32::from(walls[row * cols + col]);
                if spent < fewest[row * cols + col] {
                    let round = if is_detour { &mut next_round } else { &mut this_round };
                    round.push(Visit { row: row as u32, col: col as u32, spent });
                }
            };
            if col + 1 < cols {
                step(row, col + 1, col >= end.1);
            }
            if row + 1 < rows {
                step(row + 1, col, row >= end.0);
            }
            if col > 0 {
                step(row, col - 1, col <= end.1);
            }
            if row > 0 {
                step(row - 1, col, row <= end.0);
            }
        }
        std::mem::swap(&mut this_round, &mut next_round);
        moves += 2;
    }
    None
}
