//! The cell that every robot reaches with the least sum of distances, by one breadth-first search
//! from each robot.
//!
//! A cell that some robot cannot reach is no meeting place, however small its sum is. It is of no
//! use as a way through either, so each search keeps to the cells that the one before has reached.

/// A cell with a robot on it. An open cell is 0.
const ROBOT: u8 = 1;
/// A cell that no robot can enter.
const BLOCKED: u8 = 2;

/// The least sum, with the row and column of the first cell that has it. `tiles` holds the rows one
/// after another. If `robots_block`, no robot may enter another's cell, or meet on its own.
pub fn best_meeting(tiles: &[u8], cols: usize, robots_block: bool) -> Option<(u64, usize, usize)> {
    // With a border round the grid, a cell's neighbours need no range check.
    let stride = cols + 1;
    let mut grid = vec![BLOCKED; stride];
    for row in tiles.chunks(cols) {
        grid.extend_from_slice(row);
        grid.push(BLOCKED);
    }
    grid.resize(grid.len() + stride, BLOCKED);

    let robots: Vec<usize> = (0..grid.len()).filter(|&cell| grid[cell] == ROBOT).collect();
    let lowest_closed = if robots_block { ROBOT } else { BLOCKED };
    let mut usable: Vec<bool> = grid.iter().map(|&tile| tile < lowest_closed).collect();
    let mut sums = vec![0; grid.len()];
    let mut queue = vec![0; grid.len()];
    let mut unseen = Vec::new();
    for &robot in &robots {
        unseen.clone_from(&usable);
        search(robot, stride, &mut unseen, &mut queue, &mut sums);
        for (usable, &unseen) in usable.iter_mut().zip(&unseen) {
            *usable &= !unseen;
        }
    }
    let places = (0..grid.len()).filter(|&cell| usable[cell] && !robots.is_empty());
    let best = places.min_by_key(|&cell| sums[cell])?;
    Some((sums[best], best / stride - 1, best % stride))
}

/// Adds its distance from `source` to the sum of each `unseen` cell that can be reached.
fn search(source: usize, stride: usize, unseen: &mut [bool], queue: &mut [u32], sums: &mut [u64]) {
    unseen[source] = false;
    queue[0] = source as u32;
    let mut level = 0..1;
    let mut distance = 0;
    while !level.is_empty() {
        let mut len = level.end;
        for place in level.clone() {
            let cell = queue[place] as usize;
            sums[cell] += distance;
            for &next in &[cell + 1, cell + stride, cell - 1, cell - stride] {
                // Write every neighbour and count only a new one: a branch would often mispredict.
                queue[len] = next as u32;
                len += usize::from(unseen[next]);
                unseen[next] = false;
            }
        }
        level = level.end..len;
        distance += 1;
    }
}
