/// Breadth-first search: it enters each `.` that can be reached from `source`, the nearest first.
/// Rows are `stride` apart, and a wall runs all round them.
///
/// Calls `on_step(cell, way, next)` for each step, where the ways are left, right, up and down.
fn breadth_first(
    mut grid: Vec<u8>,
    stride: usize,
    source: usize,
    mut on_step: impl FnMut(usize, usize, usize),
) {
    grid[source] = b'#';
    let mut queue = std::collections::VecDeque::from(vec![source]);
    while let Some(cell) = queue.pop_front() {
        for (way, &next) in [cell - 1, cell + 1, cell - stride, cell + stride].iter().enumerate() {
            if grid[next] == b'.' {
                // A cell that has been entered is as good as a wall.
                grid[next] = b'#';
                queue.push_back(next);
                on_step(cell, way, next);
            }
        }
    }
}
