//! Starting threads that help with some work.

use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};
use std::sync::{Arc, OnceLock};
use std::thread::{self, Scope};

/// The helpers that are running. Workers have helpers too, so only one count for all keeps a limit.
static RUNNING: AtomicUsize = AtomicUsize::new(0);

/// Starts a helper unless `limit` are running or the system has none, and tells whether it did.
///
/// It waits until the thread runs. A new thread often starts out queued behind its parent, for
/// milliseconds, whereas a parent that has waited is woken on an idle core.
pub fn start<'scope>(
    scope: &'scope Scope<'scope, '_>,
    limit: usize,
    job: impl FnOnce() + Send + 'scope,
) -> bool {
    if RUNNING.try_update(SeqCst, SeqCst, |count| (count < limit).then_some(count + 1)).is_err() {
        return false;
    }
    let has_started = Arc::new(OnceLock::new());
    let signal = Arc::clone(&has_started);
    let thread = thread::Builder::new().spawn_scoped(scope, move || {
        signal.get_or_init(|| ());
        job();
        RUNNING.fetch_sub(1, SeqCst);
    });
    match thread {
        Ok(_) => _ = has_started.wait(),
        Err(_) => _ = RUNNING.fetch_sub(1, SeqCst),
    }
    thread.is_ok()
}

/// Runs `job` on each part at once, within a limit on all helpers. Any one part must be able to
/// finish all the work, so a thread that is not started is not missed.
pub fn run_each<T: Send>(parts: &mut [T], limit: usize, job: impl Fn(&mut T) + Sync) {
    let Some((own, others)) = parts.split_first_mut() else { return };
    thread::scope(|scope| {
        for part in others {
            start(scope, limit, || job(part));
        }
        job(own);
    });
}
