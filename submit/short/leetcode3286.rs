impl Solution {
    pub fn find_safe_walk(grid: Vec<Vec<i32>>, health: i32) -> bool {
        let costs: Vec<u32> = grid.iter().flatten().map(|&cell| cell as u32).collect();
        cheapest_cost(&costs, grid[0].len()) < health as u64
    }
}
