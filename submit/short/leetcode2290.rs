impl Solution {
    pub fn minimum_obstacles(grid: Vec<Vec<i32>>) -> i32 {
        let costs: Vec<u32> = grid.iter().flatten().map(|&cell| cell as u32).collect();
        cheapest_cost(&costs, grid[0].len()) as i32
    }
}
