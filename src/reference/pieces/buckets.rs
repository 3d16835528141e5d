/// Cells by label, in Dial's ring of buckets. No label is more than one cost above the lowest, so
/// with small costs each can have a bucket of its own.
pub struct Queue {
    buckets: Vec<Vec<usize>>,
    lowest: u64,
}

impl Queue {
    pub fn new(costs: &[u32]) -> Queue {
        let highest = costs.iter().copied().max().unwrap_or(0) as usize;
        // With a power of two, a mask finds a label's bucket.
        Queue { buckets: vec![Vec::new(); (highest + 1).next_power_of_two()], lowest: 0 }
    }

    fn bucket(&mut self, label: u64) -> &mut Vec<usize> {
        let mask = self.buckets.len() - 1;
        &mut self.buckets[label as usize & mask]
    }

    fn push(&mut self, label: u64, cell: usize) {
        self.bucket(label).push(cell);
    }

    /// The lowest label, and a cell that has it.
    fn pop(&mut self) -> Option<(u64, usize)> {
        for label in self.lowest..self.lowest + self.buckets.len() as u64 {
            if let Some(cell) = self.bucket(label).pop() {
                self.lowest = label;
                return Some((label, cell));
            }
        }
        None
    }
}
