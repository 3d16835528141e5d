//! Starting threads that help with some work.

use std::sync::mpsc;
use std::thread::{self, Scope};

/// Starts a thread, and tells whether that was possible.
///
/// It waits until the thread runs. A new thread often starts out queued behind its parent, for
/// milliseconds, whereas a parent that has waited is woken on an idle core.
pub fn start<'scope>(scope: &'scope Scope<'scope, '_>, job: impl FnOnce() + Send + 'scope) -> bool {
    let (running, is_running) = mpsc::channel();
    let thread = thread::Builder::new().spawn_scoped(scope, move || {
        let _ = running.send(());
        job();
    });
    thread.is_ok() && is_running.recv().is_ok()
}

/// Runs `job` on each part at once. Any one of them must be able to finish all the work, so a
/// thread that cannot be started is not missed.
pub fn run_each<T: Send>(parts: &mut [T], job: impl Fn(&mut T) + Sync) {
    let Some((own, others)) = parts.split_first_mut() else { return };
    thread::scope(|scope| {
        for part in others {
            start(scope, || job(part));
        }
        job(own);
    });
}
