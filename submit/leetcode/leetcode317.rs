use crate::grid::Grid;
use crate::merge_point::buildings::meet_among_buildings;

impl Solution {
    pub fn shortest_distance(grid: Vec<Vec<i32>>) -> i32 {
        let tiles = Grid::from_rows(&grid).map(|cell| cell as u8);
        let meeting = meet_among_buildings(&tiles, &mut Default::default());
        meeting.map_or(-1, |meeting| meeting.sum as i32)
    }
}
