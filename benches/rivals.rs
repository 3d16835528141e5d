//! The well-known methods that beat a textbook solver on some inputs.

use std::mem::replace;

/// A grid with `border` all round it, at a stride of one more than its columns.
fn bordered<T: Copy>(cells: &[T], cols: usize, border: T) -> Vec<T> {
    let mut grid = vec![border; (cells.len() / cols + 2) * (cols + 1)];
    for (row, cells) in grid.chunks_mut(cols + 1).skip(1).zip(cells.chunks(cols)) {
        row[..cols].copy_from_slice(cells);
    }
    grid
}

/// Dijkstra's method with any queue. `push` takes a label and a cell, and `pop` gives the lowest.
fn dijkstra<C: Copy + PartialEq + Into<u64>, Q>(
    mut grid: Vec<C>,
    cols: usize,
    mut queue: Q,
    push: impl Fn(&mut Q, u64, u32),
    pop: impl Fn(&mut Q) -> (u64, u32),
) -> u64 {
    let stride = cols + 1;
    let entered = grid[0];
    let goal = grid.len() - stride - 2;
    push(&mut queue, replace(&mut grid[stride], entered).into(), stride as u32);
    loop {
        let (label, cell) = pop(&mut queue);
        let cell = cell as usize;
        if cell == goal {
            return label;
        }
        for next in [cell + 1, cell + stride, cell - 1, cell - stride] {
            if grid[next] != entered {
                push(&mut queue, label + replace(&mut grid[next], entered).into(), next as u32);
            }
        }
    }
}

/// Dial's ring on a grid of bytes, for costs of one digit.
pub fn by_byte_ring(costs: &[u8], cols: usize) -> u64 {
    let ring: [Vec<u32>; 16] = std::array::from_fn(|_| Vec::with_capacity(2 * cols));
    dijkstra(
        bordered(costs, cols, u8::MAX),
        cols,
        (ring, 0),
        |(ring, _), label, cell| ring[label as usize % 16].push(cell),
        |(ring, lowest)| loop {
            match ring[*lowest as usize % 16].pop() {
                Some(cell) => return (*lowest, cell),
                None => *lowest += 1,
            }
        },
    )
}

/// Dial's ring as linked lists, for costs of a few digits. Past those, a heap.
pub fn by_linked_ring(costs: &[u32], cols: usize) -> u64 {
    let mask = (*costs.iter().max().unwrap() as usize + 1).next_power_of_two() - 1;
    if mask >= 1 << 20 {
        return by_radix_heap(costs, cols);
    }
    let grid = bordered(costs, cols, u32::MAX);
    let lists = (vec![0; mask + 1], vec![0; grid.len()], 0);
    dijkstra(
        grid,
        cols,
        lists,
        |(heads, links, _), label, cell| {
            links[cell as usize] = replace(&mut heads[label as usize & mask], cell)
        },
        |(heads, links, lowest)| {
            while heads[*lowest & mask] == 0 {
                *lowest += 1;
            }
            let cell = heads[*lowest & mask];
            heads[*lowest & mask] = links[cell as usize];
            (*lowest as u64, cell)
        },
    )
}

/// A binary radix heap, for any costs.
pub fn by_radix_heap(costs: &[u32], cols: usize) -> u64 {
    let shelf = |label: u64, lowest: u64| 64 - (label ^ lowest).leading_zeros() as usize;
    dijkstra(
        bordered(costs, cols, u32::MAX),
        cols,
        (vec![Vec::new(); 65], 0),
        |(shelves, lowest), label, cell| shelves[shelf(label, *lowest)].push((label, cell)),
        |(shelves, lowest)| {
            let first = shelves.iter().position(|shelf| !shelf.is_empty()).unwrap();
            if first > 0 {
                let (lower, rest) = shelves.split_at_mut(first);
                *lowest = rest[0].iter().map(|entry| entry.0).min().unwrap();
                rest[0].drain(..).for_each(|entry| lower[shelf(entry.0, *lowest)].push(entry));
            }
            shelves[0].pop().unwrap()
        },
    )
}

/// Breadth-first search that enters a cell again only with fewer walls broken than ever before.
pub fn by_levels(
    walls: &[bool],
    cols: usize,
    start: (usize, usize),
    end: (usize, usize),
    breaks: usize,
) -> Option<usize> {
    let stride = cols + 1;
    let [start, end] = [start, end].map(|(row, col)| (row + 1) * stride + col);
    let mut fewest = bordered(&vec![breaks as u32 + 1; walls.len()], cols, 0);
    let walls = bordered(walls, cols, true);
    fewest[start] = 0;
    let mut level = vec![(start as u32, 0)];
    let mut following = Vec::new();
    for moves in 0.. {
        level.first()?;
        for (cell, spent) in level.drain(..) {
            let cell = cell as usize;
            if cell == end {
                return Some(moves);
            }
            for next in [cell + 1, cell + stride, cell - 1, cell - stride] {
                let spent = spent + u32::from(walls[next]);
                if spent < fewest[next] {
                    fewest[next] = spent;
                    following.push((next as u32, spent));
                }
            }
        }
        level.extend(following.drain(..).filter(|&(cell, spent)| fewest[cell as usize] == spent));
    }
    unreachable!("the levels run out")
}
