// Dijkstra's method. Cells are expanded in order of their label, the cost of the cheapest route to
// them. Costs sit on cells, so every way into a cell pays the same for it: the first way in is the
// cheapest, and each cell is queued just once.

/// Marks a cell that is not to be entered, or not again.
const CLOSED: u32 = u32::MAX;

/// The least sum of costs on a route from `start` to `goal`, both included. Each is an index into
/// `costs`, which holds the rows one after another.
pub fn dijkstra(
    costs: &[u32],
    cols: usize,
    start: usize,
    goal: usize,
    mut queue: Queue,
) -> Option<u64> {
    let mut grid = with_border(costs, cols, CLOSED);
    let stride = cols + 1;
    let start = stride + start + start / cols;
    let goal = stride + goal + goal / cols;
    queue.push(u64::from(grid[start]), start);
    grid[start] = CLOSED;
    loop {
        let (label, cell) = queue.pop()?;
        if cell == goal {
            return Some(label);
        }
        for &next in &[cell + 1, cell + stride, cell - 1, cell - stride] {
            if grid[next] != CLOSED {
                queue.push(label + u64::from(grid[next]), next);
                grid[next] = CLOSED;
            }
        }
    }
}
