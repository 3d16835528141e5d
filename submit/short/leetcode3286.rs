// LeetCode 3286: whether a walk between the corners leaves any health. Each 1 on it costs a point, so the
// cheapest route is the one to ask.

impl Solution {
    pub fn find_safe_walk(grid: Vec<Vec<i32>>, health: i32) -> bool {
        let costs: Vec<u32> = grid.iter().flatten().map(|&cell| cell as u32).collect();
        let lost = dijkstra(&costs, grid[0].len(), 0, costs.len() - 1, Queue::new(&costs));
        lost.expect("every cell can be reached") < health as u64
    }
}
