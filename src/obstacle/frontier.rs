//! Priority queues for Dijkstra's method. Both rely on the lowest label never falling.

/// Cells waiting to be expanded, by label.
pub trait Frontier {
    fn clear(&mut self);
    /// Adds a cell whose label is `cost` above the lowest.
    fn push(&mut self, cell: u32, cost: u32);
    /// Moves the cells of the next label to the front of `level`, which never shrinks. Returns how many,
    /// unless no cell is left.
    fn pop(&mut self, level: &mut Vec<u32>) -> Option<usize>;
    /// The label of the cells that were popped last.
    fn lowest(&self) -> u64;
}

/// Dial's ring of buckets, one for each label, for costs that fit a byte.
pub struct Buckets {
    ring: Box<[Vec<u32>; 256]>,
    lowest: u64,
}

impl Default for Buckets {
    fn default() -> Self {
        Self { ring: Box::new(std::array::from_fn(|_| Vec::new())), lowest: 0 }
    }
}

impl Frontier for Buckets {
    fn clear(&mut self) {
        self.ring.iter_mut().for_each(Vec::clear);
        self.lowest = 0;
    }

    fn push(&mut self, cell: u32, cost: u32) {
        self.ring[usize::from((self.lowest as u8).wrapping_add(cost as u8))].push(cell);
    }

    fn pop(&mut self, level: &mut Vec<u32>) -> Option<usize> {
        let is_waiting = |&label: &u64| !self.ring[usize::from(label as u8)].is_empty();
        self.lowest = (self.lowest..self.lowest + 256).find(is_waiting)?;
        let bucket = &mut self.ring[usize::from(self.lowest as u8)];
        let count = bucket.len();
        level.resize(level.len().max(count), 0);
        match bucket[..] {
            // In a corridor, a call to copy memory would take longer than the search.
            [cell] => level[0] = cell,
            _ => level[..count].copy_from_slice(bucket),
        }
        bucket.clear();
        Some(count)
    }

    fn lowest(&self) -> u64 {
        self.lowest
    }
}

/// Bits in a digit of a label. A digit's values are the bits of one word.
const DIGIT_BITS: usize = 6;
const RADIX: usize = 1 << DIGIT_BITS;
const DIGITS: usize = 64_usize.div_ceil(DIGIT_BITS);

#[derive(Clone, Copy)]
struct Entry {
    label: u64,
    cell: u32,
}

/// A radix heap, for any costs. An entry is filed under the highest digit in which its label differs
/// from the lowest, and under its value there. It moves to a lower digit as the lowest catches up.
#[derive(Default)]
pub struct RadixHeap {
    buckets: Vec<Vec<Entry>>,
    /// For each digit, the values whose buckets hold something.
    occupied: [u64; DIGITS],
    lowest: u64,
}

fn file(buckets: &mut [Vec<Entry>], occupied: &mut [u64; DIGITS], lowest: u64, entry: Entry) {
    let digit = (entry.label ^ lowest | 1).ilog2() as usize / DIGIT_BITS;
    let value = (entry.label >> (digit * DIGIT_BITS)) as usize % RADIX;
    occupied[digit] |= 1 << value;
    buckets[digit * RADIX + value].push(entry);
}

impl Frontier for RadixHeap {
    fn clear(&mut self) {
        self.buckets.resize(DIGITS * RADIX, Vec::new());
        self.buckets.iter_mut().for_each(Vec::clear);
        self.occupied = [0; DIGITS];
        self.lowest = 0;
    }

    fn push(&mut self, cell: u32, cost: u32) {
        let entry = Entry { label: self.lowest + u64::from(cost), cell };
        file(&mut self.buckets, &mut self.occupied, self.lowest, entry);
    }

    fn pop(&mut self, level: &mut Vec<u32>) -> Option<usize> {
        let digit = self.occupied.iter().position(|&values| values != 0)?;
        let place = digit * RADIX + self.occupied[digit].trailing_zeros() as usize;
        self.occupied[digit] &= self.occupied[digit] - 1;
        // What is filed again goes under a lower digit.
        let (lower, rest) = self.buckets.split_at_mut(place);
        let bucket = &mut rest[0];
        self.lowest = bucket[0].label;
        if digit > 0 {
            self.lowest = bucket.iter().fold(self.lowest, |lowest, entry| lowest.min(entry.label));
        }
        level.resize(level.len().max(bucket.len()), 0);
        let mut count = 0;
        for &entry in &*bucket {
            if entry.label == self.lowest {
                level[count] = entry.cell;
                count += 1;
            } else {
                file(lower, &mut self.occupied, self.lowest, entry);
            }
        }
        bucket.clear();
        bucket.shrink_to(MOST_KEPT);
        Some(count)
    }

    fn lowest(&self) -> u64 {
        self.lowest
    }
}

/// Entries that an emptied bucket keeps room for. The buckets take turns at being large, so without
/// a limit their memory would add up.
const MOST_KEPT: usize = 1 << 10;
