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
    /// May expand a run of cells whose labels differ, in order, and tells whether it did. `enter` gives a
    /// cell's neighbours with their costs, or `u32::MAX` for one that is closed, until the goal is met.
    fn expand_run(&mut self, _enter: impl FnMut(u32) -> Option<[Step; 4]>) -> bool {
        false
    }
}

/// A cell, and the cost of entering it.
pub type Step = (u32, u32);

/// Dial's ring of buckets, one for each label, for costs under `N`.
pub struct Buckets<const N: usize> {
    ring: Box<[Vec<u32>; N]>,
    lowest: u64,
}

impl<const N: usize> Default for Buckets<N> {
    fn default() -> Self {
        Self { ring: Box::new(std::array::from_fn(|_| Vec::new())), lowest: 0 }
    }
}

impl<const N: usize> Frontier for Buckets<N> {
    fn clear(&mut self) {
        self.ring.iter_mut().for_each(Vec::clear);
        self.lowest = 0;
    }

    fn push(&mut self, cell: u32, cost: u32) {
        self.ring[(self.lowest + u64::from(cost)) as usize % N].push(cell);
    }

    fn pop(&mut self, level: &mut Vec<u32>) -> Option<usize> {
        let is_waiting = |&label: &u64| !self.ring[label as usize % N].is_empty();
        self.lowest = (self.lowest..self.lowest + N as u64).find(is_waiting)?;
        let bucket = &mut self.ring[self.lowest as usize % N];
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

/// Bits in a digit of a label. On random costs of three digits and more, 4 and 6 were slower.
const DIGIT_BITS: usize = 5;
const RADIX: usize = 1 << DIGIT_BITS;
const DIGITS: usize = 64_usize.div_ceil(DIGIT_BITS);

/// A bucket of this many entries is sorted and expanded as one run. Fewer are likely to be in corridors,
/// and more are filed again sooner than they are sorted.
const RUN: std::ops::Range<usize> = 4..128;

/// A cell, below the low 32 bits of its label. Those tell the rest, as no label is 2^30 above the
/// lowest, and they put the entries of one bucket in order.
type Entry = u64;

/// A radix heap, for any costs. An entry is filed under the highest digit in which its label differs
/// from the lowest, and under its value there. It moves to a lower digit as the lowest catches up.
#[derive(Default)]
pub struct RadixHeap {
    buckets: Vec<Vec<Entry>>,
    /// For each digit, the values whose buckets hold something.
    occupied: [u64; DIGITS],
    lowest: u64,
    /// The cells that a run has entered, followed by spare room.
    entered: Vec<Entry>,
}

impl RadixHeap {
    fn label(&self, entry: Entry) -> u64 {
        self.lowest + u64::from(((entry >> 32) as u32).wrapping_sub(self.lowest as u32))
    }

    #[inline(always)]
    fn file(&mut self, entry: Entry) {
        let label = self.label(entry);
        let digit = (label ^ self.lowest | 1).ilog2() as usize / DIGIT_BITS;
        let value = (label >> (digit * DIGIT_BITS)) as usize % RADIX;
        self.occupied[digit] |= 1 << value;
        self.buckets[digit * RADIX + value].push(entry);
    }

    fn first_place(&self) -> Option<usize> {
        let digit = self.occupied.iter().position(|&values| values != 0)?;
        Some(digit * RADIX + self.occupied[digit].trailing_zeros() as usize)
    }

    /// Empties the first bucket. What `deal` files again goes under a lower digit.
    #[inline(always)]
    fn drain(&mut self, place: usize, deal: impl FnOnce(&mut Self, &mut Vec<Entry>)) {
        self.occupied[place / RADIX] &= self.occupied[place / RADIX] - 1;
        let mut bucket = std::mem::take(&mut self.buckets[place]);
        deal(self, &mut bucket);
        bucket.clear();
        bucket.shrink_to(MOST_KEPT);
        self.buckets[place] = bucket;
    }
}

impl Frontier for RadixHeap {
    fn clear(&mut self) {
        self.buckets.resize(DIGITS * RADIX, Vec::new());
        self.buckets.iter_mut().for_each(Vec::clear);
        self.occupied = [0; DIGITS];
        self.lowest = 0;
    }

    fn push(&mut self, cell: u32, cost: u32) {
        self.file((self.lowest + u64::from(cost)) << 32 | u64::from(cell));
    }

    fn pop(&mut self, level: &mut Vec<u32>) -> Option<usize> {
        let mut count = 0;
        self.drain(self.first_place()?, |heap, bucket| {
            heap.lowest =
                heap.label(bucket.iter().fold(Entry::MAX, |least, &entry| least.min(entry)));
            level.resize(level.len().max(bucket.len()), 0);
            for &mut entry in bucket {
                if heap.label(entry) == heap.lowest {
                    level[count] = entry as u32;
                    count += 1;
                } else {
                    heap.file(entry);
                }
            }
        });
        Some(count)
    }

    /// With widely spread costs a level is a cell or two, and every loop over it mispredicts. But then
    /// few of the cells that a run enters are due within it, so a run has hardly any such branch.
    fn expand_run(&mut self, mut enter: impl FnMut(u32) -> Option<[Step; 4]>) -> bool {
        let is_run = |&place: &usize| place >= RADIX && RUN.contains(&self.buckets[place].len());
        let Some(place) = self.first_place().filter(is_run) else { return false };
        self.entered.resize(4 * RUN.end, 0);
        self.drain(place, |heap, run| {
            run.sort_unstable_by(|a, b| b.cmp(a));
            let last = heap.label(run[0]);
            let mut count = 0;
            for _ in 0..RUN.end {
                let Some(steps) = run.last().and_then(|&entry| enter(entry as u32)) else { break };
                heap.lowest = heap.label(run.pop().expect("it was just read"));
                for (cell, cost) in steps {
                    let label = heap.lowest + u64::from(cost);
                    let entry = label << 32 | u64::from(cell);
                    if label < last {
                        run.insert(run.partition_point(|&other| other > entry), entry);
                    } else {
                        heap.entered[count] = entry;
                        count += usize::from(cost != u32::MAX);
                    }
                }
            }
            (0..count).for_each(|nth| heap.file(heap.entered[nth]));
            run.iter().for_each(|&entry| heap.file(entry));
        });
        true
    }

    fn lowest(&self) -> u64 {
        self.lowest
    }
}

/// Entries that an emptied bucket keeps room for. The buckets take turns at being large, so without
/// a limit their memory would add up.
const MOST_KEPT: usize = 1 << 10;
