impl Solution {
    pub fn minimum_obstacles(grid: Vec<Vec<i32>>) -> i32 {
        let costs = crate::grid::Grid::from_rows(&grid).map(|cell| cell as u32);
        crate::obstacle::cheapest_cost(&costs) as i32
    }
}
