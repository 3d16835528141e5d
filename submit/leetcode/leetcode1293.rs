impl Solution {
    pub fn shortest_path(grid: Vec<Vec<i32>>, k: i32) -> i32 {
        let walls = crate::grid::Grid::from_rows(&grid).map(|cell| cell == 1);
        let (start, end) = (crate::grid::Cell::new(0, 0), walls.last_cell());
        crate::wall_break::fewest_moves(&walls, start, end, k as u64).map_or(-1, |moves| moves as i32)
    }
}
