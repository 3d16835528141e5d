// LeetCode 317: the empty land with the least total distance from all buildings. Only empty land can
// be walked over, and the buildings are the sources of the searches below.

const LAND: i32 = 0;
const BUILDING: i32 = 1;
const OBSTACLE: i32 = 2;

impl Solution {
    pub fn shortest_distance(grid: Vec<Vec<i32>>) -> i32 {
        let cols = grid[0].len();
        let grid = with_border(&grid.concat(), cols, OBSTACLE);
        let buildings: Vec<usize> =
            (0..grid.len()).filter(|&cell| grid[cell] == BUILDING).collect();
        let land = grid.iter().map(|&cell| cell == LAND).collect();
        least_sum(land, cols + 1, &buildings).map_or(-1, |(sum, _)| sum as i32)
    }
}
