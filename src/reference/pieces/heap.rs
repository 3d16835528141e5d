/// Cells by label, in a binary heap. That gives its greatest entry first, hence `Reverse`.
#[derive(Default)]
pub struct Queue(std::collections::BinaryHeap<std::cmp::Reverse<(u64, usize)>>);

impl Queue {
    fn push(&mut self, label: u64, cell: usize) {
        self.0.push(std::cmp::Reverse((label, cell)));
    }

    /// The lowest label, and a cell that has it.
    fn pop(&mut self) -> Option<(u64, usize)> {
        self.0.pop().map(|entry| entry.0)
    }
}
