// LeetCode 2290: the fewest obstacles to remove between the corners. That is the cheapest route, if a
// cell with an obstacle costs 1 and an empty one 0.

impl Solution {
    pub fn minimum_obstacles(grid: Vec<Vec<i32>>) -> i32 {
        let costs: Vec<u32> = grid.iter().flatten().map(|&cell| cell as u32).collect();
        let removed = dijkstra(&costs, grid[0].len(), 0, costs.len() - 1, Queue::new(&costs));
        removed.expect("any obstacle can be removed") as i32
    }
}
