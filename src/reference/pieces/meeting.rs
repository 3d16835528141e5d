// One breadth-first search from each source adds up the distances. A cell that some source cannot
// reach is ruled out, however small its sum is. It is of no use as a way through either, so each
// search keeps to the cells that the one before has reached.

/// The least sum of distances from all `sources` to one `usable` cell, and the first cell that has it.
/// The grid has a border, and its rows are `stride` apart.
fn least_sum(mut usable: Vec<bool>, stride: usize, sources: &[usize]) -> Option<(u64, usize)> {
    let mut sums = vec![0; usable.len()];
    let mut queue = vec![0; usable.len()];
    let mut unseen = Vec::new();
    for &source in sources {
        unseen.clone_from(&usable);
        search(source, stride, &mut unseen, &mut queue, &mut sums);
        for (usable, &unseen) in usable.iter_mut().zip(&unseen) {
            *usable &= !unseen;
        }
    }
    let places = (0..usable.len()).filter(|&cell| usable[cell] && !sources.is_empty());
    places.map(|cell| (sums[cell], cell)).min()
}

/// Adds its distance from `source` to the sum of each `unseen` cell that can be reached.
fn search(source: usize, stride: usize, unseen: &mut [bool], queue: &mut [u32], sums: &mut [u64]) {
    unseen[source] = false;
    queue[0] = source as u32;
    let mut level = 0..1;
    let mut distance = 0;
    while !level.is_empty() {
        let mut len = level.end;
        for place in level.clone() {
            let cell = queue[place] as usize;
            sums[cell] += distance;
            for &next in &[cell + 1, cell + stride, cell - 1, cell - stride] {
                // Write every neighbour and count only a new one: a branch would often mispredict.
                queue[len] = next as u32;
                len += usize::from(unseen[next]);
                unseen[next] = false;
            }
        }
        level = level.end..len;
        distance += 1;
    }
}
