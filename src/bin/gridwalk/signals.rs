//! Ending on a signal without leaving a process or a folder behind.
//!
//! A solution has a process group of its own, which the terminal's signals do not reach. So once
//! there may be one, a signal is only recorded, and the run unwinds with an error.

use std::io;
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};
use std::sync::{Arc, OnceLock};

/// The signal that came, or 0.
static CAUGHT: OnceLock<Arc<AtomicUsize>> = OnceLock::new();

/// From now on, signals are only recorded.
pub fn catch() {
    CAUGHT.get_or_init(|| {
        let caught = Arc::default();
        #[cfg(unix)]
        {
            use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
            let hang_up = (!is_under_nohup()).then_some(SIGHUP);
            for signal in [SIGINT, SIGQUIT, SIGTERM].into_iter().chain(hang_up) {
                signal_hook::flag::register_usize(signal, Arc::clone(&caught), signal as usize)
                    .expect("these signals can be caught");
            }
        }
        caught
    });
}

/// Whether hang-ups are ignored. Only Linux tells; elsewhere, `nohup` shows by its redirection.
#[cfg(unix)]
fn is_under_nohup() -> bool {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let ignored = status.lines().find_map(|line| line.strip_prefix("SigIgn:"));
    match ignored.and_then(|mask| u64::from_str_radix(mask.trim(), 16).ok()) {
        Some(mask) => mask & 1 == 1,
        None => !io::IsTerminal::is_terminal(&io::stdout()),
    }
}

/// The signal that has come, if any.
pub fn caught() -> Option<u8> {
    Some(CAUGHT.get()?.load(SeqCst) as u8).filter(|&signal| signal > 0)
}

/// An error if a signal has come.
pub fn check() -> io::Result<()> {
    caught().map_or(Ok(()), |_| Err(io::ErrorKind::Interrupted.into()))
}
