//! Ending on a signal without leaving a solution running.
//!
//! A solution has a process group of its own, which the terminal's signals do not reach. So while
//! one runs, a signal is only noted, and the run ends with an error once the solution is stopped.

use std::io;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};
use std::sync::{Arc, LazyLock};

struct State {
    /// Whether a signal may end the process at once.
    is_idle: Arc<AtomicBool>,
    /// The signal that came, or 0.
    caught: Arc<AtomicUsize>,
}

static STATE: LazyLock<State> = LazyLock::new(|| {
    let state = State { is_idle: Arc::new(AtomicBool::new(true)), caught: Arc::default() };
    #[cfg(unix)]
    {
        use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
        use signal_hook::flag;
        let hang_up = (!is_under_nohup()).then_some(SIGHUP);
        for signal in [SIGINT, SIGQUIT, SIGTERM].into_iter().chain(hang_up) {
            flag::register_conditional_shutdown(signal, 128 + signal, Arc::clone(&state.is_idle))
                .and_then(|_| {
                    flag::register_usize(signal, Arc::clone(&state.caught), signal as usize)
                })
                .expect("these signals can be caught");
        }
    }
    state
});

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

/// While this lives, signals are only noted.
pub struct Deferral;

pub fn defer() -> Deferral {
    STATE.is_idle.store(false, SeqCst);
    Deferral
}

impl Drop for Deferral {
    fn drop(&mut self) {
        STATE.is_idle.store(true, SeqCst);
    }
}

/// The signal that has come, if any.
pub fn caught() -> Option<u8> {
    Some(STATE.caught.load(SeqCst) as u8).filter(|&signal| signal > 0)
}

/// An error if a signal has come.
pub fn check() -> io::Result<()> {
    caught().map_or(Ok(()), |_| Err(io::ErrorKind::Interrupted.into()))
}
