//! Sharing one large floor among threads.

use std::thread;

/// What all the threads' copies of a method's state may take, within the limit of 64 bytes a cell.
pub const BYTES_PER_CELL: usize = 32;

/// Runs `job` on each part at once. Any one of them must be able to finish all the work, so a
/// thread that cannot be started is not missed.
pub fn run_each<T: Send>(parts: &mut [T], job: impl Fn(&mut T) + Sync) {
    let Some((own, others)) = parts.split_first_mut() else { return };
    thread::scope(|scope| {
        for part in others {
            let _ = thread::Builder::new().spawn_scoped(scope, || job(part));
        }
        job(own);
    });
}
