impl Solution {
    pub fn shortest_distance(grid: Vec<Vec<i32>>) -> i32 {
        let tiles: Vec<u8> = grid.iter().flatten().map(|&cell| cell as u8).collect();
        best_meeting(&tiles, grid[0].len(), true).map_or(-1, |(sum, _, _)| sum as i32)
    }
}
