// LeetCode 296: the least total distance from all homes to one meeting point.
//
// With nothing in the way, a distance is a difference of rows plus a difference of columns, so each
// axis is a problem of its own. On a line the best place is the median: a step from it goes away
// from at least as many homes as it nears.

impl Solution {
    pub fn min_total_distance(grid: Vec<Vec<i32>>) -> i32 {
        let rows = grid.iter().map(|row| row.iter().sum());
        let cols = (0..grid[0].len()).map(|col| grid.iter().map(|row| row[col]).sum());
        distance_to_median(rows.collect()) + distance_to_median(cols.collect())
    }
}

/// Given the homes at each place on a line. Each gap is crossed by the homes on its emptier side.
fn distance_to_median(homes: Vec<i32>) -> i32 {
    let all: i32 = homes.iter().sum();
    let mut behind = 0;
    let mut distance = 0;
    for here in homes {
        behind += here;
        distance += behind.min(all - behind);
    }
    distance
}
