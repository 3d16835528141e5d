// LeetCode 1293: the fewest steps between the corners, if up to k obstacles may be eliminated.
// An obstacle is a wall to the search below, and to eliminate one is to break it.

impl Solution {
    pub fn shortest_path(grid: Vec<Vec<i32>>, k: i32) -> i32 {
        let walls: Vec<bool> = grid.iter().flatten().map(|&cell| cell == 1).collect();
        let end = (grid.len() - 1, grid[0].len() - 1);
        let moves = fewest_moves(&walls, grid[0].len(), (0, 0), end, k as usize);
        moves.map_or(-1, |moves| moves as i32)
    }
}
