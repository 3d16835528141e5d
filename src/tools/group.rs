//! A child and its descendants, which are killed when their `Group` is dropped.

pub use platform::{spawn, Group};

#[cfg(unix)]
mod platform {
    use std::io;
    use std::os::unix::process::CommandExt;
    use std::process::{Child, Command};
    use std::sync::{Mutex, Once};

    use rustix::process::{kill_process_group, Pid, Signal};
    use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};

    static RUNNING: Mutex<Option<Pid>> = Mutex::new(None);

    pub struct Group;

    pub fn spawn(command: &mut Command) -> io::Result<(Child, Group)> {
        static ON_SIGNAL: Once = Once::new();
        ON_SIGNAL.call_once(kill_on_signal);
        let mut running = RUNNING.lock().unwrap();
        let child = command.process_group(0).spawn()?;
        *running = Some(Pid::from_child(&child));
        Ok((child, Group))
    }

    /// The terminal's Ctrl-C does not reach a group of its own, so it has to be passed on.
    fn kill_on_signal() {
        let mut signals = signal_hook::iterator::Signals::new([SIGHUP, SIGINT, SIGTERM])
            .expect("these signals can be caught");
        std::thread::spawn(move || {
            if let Some(signal) = signals.forever().next() {
                let mut running = RUNNING.lock().unwrap();
                kill(running.take());
                std::process::exit(128 + signal);
            }
        });
    }

    fn kill(group: Option<Pid>) {
        // The group may well be empty by now.
        let _ = group.map(|group| kill_process_group(group, Signal::KILL));
    }

    impl Drop for Group {
        fn drop(&mut self) {
            kill(RUNNING.lock().unwrap().take());
        }
    }
}

#[cfg(not(unix))]
mod platform {
    use std::io;
    use std::process::{Child, Command};

    pub struct Group(u32);

    pub fn spawn(command: &mut Command) -> io::Result<(Child, Group)> {
        let child = command.spawn()?;
        let group = Group(child.id());
        Ok((child, group))
    }

    impl Drop for Group {
        fn drop(&mut self) {
            // The tree may well be gone by now.
            let _ =
                Command::new("taskkill").args(["/F", "/T", "/PID", &self.0.to_string()]).output();
        }
    }
}
