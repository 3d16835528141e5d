//! Putting the threads' results back in order.

use std::sync::{Condvar, Mutex};

/// How many results may wait for an earlier one. This bounds the memory behind one slow case.
const MOST_WAITING: u64 = 64;

/// Passes results to a consumer in the order of their sequence numbers, which count from 0.
pub struct Reorder<'a, T> {
    state: Mutex<State<'a, T>>,
    has_advanced: Condvar,
}

struct State<'a, T> {
    next: u64,
    /// A ring: each result waits at its sequence number, modulo the length.
    waiting: [Option<T>; MOST_WAITING as usize],
    /// It tells whether it wants more.
    consumer: &'a mut (dyn FnMut(T) -> bool + Send),
    is_open: bool,
}

impl<'a, T> Reorder<'a, T> {
    pub fn new(consumer: &'a mut (dyn FnMut(T) -> bool + Send)) -> Self {
        let state = State { next: 0, waiting: [const { None }; _], consumer, is_open: true };
        Self { state: Mutex::new(state), has_advanced: Condvar::new() }
    }

    /// Whether more results are wanted.
    pub fn is_open(&self) -> bool {
        self.state.lock().unwrap().is_open
    }

    /// Submits a result, and passes on every one whose turn has come. Tells whether more are wanted.
    pub fn submit(&self, sequence: u64, result: T) -> bool {
        let is_early =
            |state: &mut State<T>| state.is_open && sequence - state.next >= MOST_WAITING;
        let mut guard = self.has_advanced.wait_while(self.state.lock().unwrap(), is_early).unwrap();
        let state = &mut *guard;
        state.waiting[(sequence % MOST_WAITING) as usize] = Some(result);
        while let Some(result) = state.waiting[(state.next % MOST_WAITING) as usize].take() {
            state.is_open = state.is_open && (state.consumer)(result);
            state.next += 1;
        }
        self.has_advanced.notify_all();
        state.is_open
    }
}
