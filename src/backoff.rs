//! Resting a fast method that keeps losing.
//!
//! A method that hands over has wasted its budget, and the cases of one input tend to be alike. So
//! after the second loss in a row it sits out one case, then three, then seven.

/// The most cases in a row that are sat out, so that a change in the input is soon noticed.
const LONGEST_REST: u32 = 31;

#[derive(Default)]
pub struct Backoff {
    /// The cases to sit out after the next loss, and those that are left of this rest.
    next_rest: u32,
    rest: u32,
    /// The size of the case that was tried last.
    size: usize,
}

impl Backoff {
    /// Whether to try the method. A case that is much larger is worth a try whatever came before.
    pub fn allows(&mut self, size: usize) -> bool {
        if self.rest > 0 && size / 2 <= self.size {
            self.rest -= 1;
            return false;
        }
        self.size = size;
        true
    }

    pub fn record(&mut self, has_won: bool) {
        self.rest = if has_won { 0 } else { self.next_rest };
        self.next_rest = if has_won { 0 } else { LONGEST_REST.min(2 * self.rest + 1) };
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rests_grow_with_each_loss_and_end_with_a_win_or_a_larger_case() {
        let mut backoff = Backoff::default();
        let mut tries = |size: usize, has_won: bool| {
            backoff.allows(size).then(|| backoff.record(has_won)).is_some()
        };
        let tried: Vec<usize> = (0..17).filter(|_| tries(100, false)).collect();
        assert_eq!(tried, [0, 1, 3, 7, 15]);
        assert!(tries(1000, true) && tries(100, false) && tries(100, false));
    }
}
