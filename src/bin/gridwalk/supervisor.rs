//! The small process between `gridwalk` and a solution, which sets its limits and measures it.
//!
//! A child's peak memory starts out as its parent's, and the system's totals cover all of a parent's
//! children. So each run needs a parent that is fresh and has no other.

use std::ffi::OsString;
use std::io;
use std::path::Path;
use std::process::Command;
use std::time::Instant;

use clap::Args;
use itertools::Itertools;

use crate::limits::Usage;

/// The file in a run's folder that has the figures.
const REPORT: &str = ".usage";

#[derive(Args)]
pub struct Supervise {
    stack_megabytes: u64,
    processor_seconds: u64,
    #[arg(last = true, required = true)]
    words: Vec<OsString>,
}

impl Supervise {
    /// Runs the solution on this process's own streams, and leaves a report in its folder.
    pub fn run(&self) -> io::Result<()> {
        #[cfg(unix)]
        self.set_limits()?;
        let started = Instant::now();
        let status = Command::new(&self.words[0]).args(&self.words[1..]).status();
        let status = status.map_err(|error| crate::process::cannot_run(&self.words[0], error))?;
        let usage = Usage { seconds: started.elapsed().as_secs_f64(), megabytes: None };
        #[cfg(unix)]
        let usage = accounted(usage)?;
        let failure = (!status.success()).then_some(status);
        let lines =
            [usage.seconds.to_string(), usage.megabytes.iter().join(""), failure.iter().join("")];
        std::fs::write(REPORT, lines.join("\n"))
    }

    #[cfg(unix)]
    fn set_limits(&self) -> io::Result<()> {
        use nix::sys::resource::{Resource::*, getrlimit, setrlimit};
        let stack = self.stack_megabytes << 20;
        for (resource, wanted) in
            [(RLIMIT_STACK, stack), (RLIMIT_CPU, self.processor_seconds), (RLIMIT_CORE, 0)]
        {
            let (_, most) = getrlimit(resource)?;
            setrlimit(resource, wanted.min(most), most)?;
        }
        Ok(())
    }
}

/// Adds the system's accounting to the time by the clock.
#[cfg(unix)]
fn accounted(clocked: Usage) -> io::Result<Usage> {
    use nix::sys::resource::{UsageWho, getrusage};
    use nix::sys::time::TimeValLike;
    let children = getrusage(UsageWho::RUSAGE_CHILDREN)?;
    let seconds = (children.user_time() + children.system_time()).num_microseconds() as f64 / 1e6;
    let units_per_megabyte = if cfg!(target_os = "macos") { 1 << 20 } else { 1 << 10 };
    let megabytes = Some(children.max_rss() as f64 / f64::from(units_per_megabyte));
    Ok(Usage { seconds: seconds.min(clocked.seconds), megabytes })
}

/// What the run in a folder took, and its exit status if that is a failure.
pub fn read_report(folder: &Path) -> Option<(Usage, Option<String>)> {
    let report = std::fs::read_to_string(folder.join(REPORT)).ok()?;
    let (seconds, megabytes, failure) = report.split('\n').collect_tuple()?;
    let usage = Usage { seconds: seconds.parse().ok()?, megabytes: megabytes.parse().ok() };
    Some((usage, (!failure.is_empty()).then(|| failure.into())))
}
