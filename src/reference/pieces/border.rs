/// The rows one after another, with a border all round. Rows are then `cols + 1` apart, and a cell's
/// neighbours need no range check.
fn with_border<T: Copy>(cells: &[T], cols: usize, border: T) -> Vec<T> {
    let mut grid = vec![border; cols + 1];
    for row in cells.chunks(cols) {
        grid.extend_from_slice(row);
        grid.push(border);
    }
    grid.resize(grid.len() + cols + 1, border);
    grid
}
