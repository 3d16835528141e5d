//! A radix heap. It relies on the lowest label never falling.
//!
//! An entry is filed under the highest digit in which its label differs from the lowest, and under
//! its value there. So the slots are in order, and those of digit 0 hold one label each. A slot of a
//! higher digit is filed again when its turn comes, unless it has just one entry.

use std::mem::replace;

use crate::grid::refill;

/// Bits in a digit. Its values are the bits of 64 words, and those words the bits of one.
const DIGIT_BITS: usize = 12;
const RADIX: usize = 1 << DIGIT_BITS;
/// Enough for the highest cost on each of the most cells.
const DIGITS: usize = 5;

#[derive(Clone, Copy, Default)]
pub struct Entry {
    pub label: u64,
    pub cell: usize,
}

/// An entry in a list.
#[derive(Clone, Copy, Default)]
struct Node {
    /// The label's low bits tell the rest, as none is more than one cost above the lowest.
    label: u32,
    cell: u32,
    /// Node 0 ends a list.
    next: u32,
}

#[derive(Default)]
pub struct RadixHeap {
    /// It may be raised to the label of an entry that has been popped.
    pub lowest: u64,
    nodes: Vec<Node>,
    /// The first node that is not in use, and the first of each slot.
    spare: u32,
    heads: Vec<u32>,
    /// A bit for each slot that holds something, and for each word of those that is not 0.
    slots: Vec<u64>,
    words: [u64; DIGITS],
}

impl RadixHeap {
    pub fn clear(&mut self) {
        self.heads.resize(DIGITS * RADIX, 0);
        self.slots.resize(DIGITS * RADIX / 64, 0);
        while let Some(slot) = self.first_slot() {
            self.set_head(slot, 0);
        }
        refill(&mut self.nodes, 1, Node::default());
        self.spare = 0;
        self.lowest = 0;
    }

    #[inline(always)]
    pub fn push(&mut self, Entry { label, cell }: Entry) {
        if self.spare == 0 {
            self.spare = self.nodes.len() as u32;
            self.nodes.push(Node::default());
        }
        let node = self.spare;
        self.spare = self.nodes[node as usize].next;
        let next = self.file(node, label);
        self.nodes[node as usize] = Node { label: label as u32, cell: cell as u32, next };
    }

    /// Moves the lowest entries into `run`, in order, unless none is left.
    #[inline(always)]
    pub fn pop_run<'a>(&mut self, run: &'a mut [Entry]) -> Option<&'a [Entry]> {
        let mut count = 0;
        while let Some(slot) = self.first_slot().filter(|_| count < run.len()) {
            let node = self.heads[slot];
            let Node { label, cell, next } = self.nodes[node as usize];
            if slot < RADIX || next == 0 {
                self.set_head(slot, next);
                self.nodes[node as usize].next = replace(&mut self.spare, node);
                run[count] = Entry { label: self.whole(label), cell: cell as usize };
                count += 1;
            } else if count == 0 {
                self.file_again(slot, node);
            } else {
                break;
            }
        }
        (count > 0).then_some(&run[..count])
    }

    /// Raises the lowest label to the least that the first slot may hold, and spreads that slot's
    /// list over the lower digits.
    fn file_again(&mut self, slot: usize, mut node: u32) {
        let shift = slot / RADIX * DIGIT_BITS;
        self.lowest = self.whole(self.nodes[node as usize].label) >> shift << shift;
        self.set_head(slot, 0);
        while node != 0 {
            let next = self.file(node, self.whole(self.nodes[node as usize].label));
            node = replace(&mut self.nodes[node as usize].next, next);
        }
    }

    /// Makes a node the head of its slot, and returns the one that was.
    #[inline(always)]
    fn file(&mut self, node: u32, label: u64) -> u32 {
        let digit = (label ^ self.lowest | 1).ilog2() as usize / DIGIT_BITS;
        let slot = digit * RADIX + (label >> (digit * DIGIT_BITS)) as usize % RADIX;
        self.slots[slot / 64] |= 1 << (slot % 64);
        self.words[digit] |= 1 << (slot / 64 % 64);
        replace(&mut self.heads[slot], node)
    }

    #[inline(always)]
    fn first_slot(&self) -> Option<usize> {
        let digit = self.words.iter().position(|&words| words != 0)?;
        let word = 64 * digit + self.words[digit].trailing_zeros() as usize;
        Some(64 * word + self.slots[word].trailing_zeros() as usize)
    }

    /// Sets the head of the first slot. If that empties it, its bits are the lowest that are set.
    #[inline(always)]
    fn set_head(&mut self, slot: usize, node: u32) {
        self.heads[slot] = node;
        let slots = &mut self.slots[slot / 64];
        *slots &= *slots - u64::from(node == 0);
        let words = &mut self.words[slot / RADIX];
        *words &= *words - u64::from(*slots == 0);
    }

    fn whole(&self, label: u32) -> u64 {
        self.lowest + u64::from(label.wrapping_sub(self.lowest as u32))
    }
}
