//! What one solution may use, and who says so.

use std::fmt;

use gridwalk::format::judge::{Judge, Limit};

/// What the stack may grow to where a judge has no limit on memory, in megabytes.
const USUAL_STACK: u32 = 512;

/// In the order of a judge's limits.
#[derive(Clone, Copy, PartialEq)]
pub enum Language {
    Cpp,
    Rust,
    Java,
    Python,
}

pub struct Limits {
    pub seconds: f64,
    pub megabytes: Option<u32>,
    /// The two in words, each with its source.
    pub on_time: String,
    pub on_memory: String,
}

impl Limits {
    /// A judge's limits for a language. The user may give another time.
    pub fn new(judge: &Judge, language: Language, given_seconds: Option<f64>) -> Self {
        let name = ["C++", "Rust", "Java", "Python"][language as usize];
        let describe = |limit: Limit, unit: &str| match limit {
            Limit::Known(most) => {
                (Some(most), format!("{most} {unit} ({}'s for {name})", judge.name))
            }
            Limit::Assumed(most) => {
                (Some(most), format!("{most} {unit} ({}'s for {name}, assumed)", judge.name))
            }
            Limit::Unlimited => (None, "no limit on memory".into()),
        };
        let (seconds, on_time) = describe(judge.seconds[language as usize], "s");
        let (megabytes, on_memory) = describe(judge.megabytes[language as usize], "MB");
        Self {
            seconds: given_seconds.or(seconds.map(f64::from)).expect("every judge limits time"),
            megabytes,
            on_time: given_seconds
                .map_or(on_time, |given| format!("{given} s (set by --time-limit)")),
            on_memory,
        }
    }

    pub fn stack_megabytes(&self) -> u32 {
        self.megabytes.unwrap_or(USUAL_STACK)
    }

    /// The share of each limit that a run took: time, then memory.
    pub fn shares(&self, usage: Usage) -> [f64; 2] {
        let memory = usage.megabytes.zip(self.megabytes).map(|(used, most)| used / f64::from(most));
        [usage.seconds / self.seconds, memory.unwrap_or(0.0)]
    }

    /// A warning for a run that passed, if it might not on a machine that is twice as slow or greedy.
    pub fn near_miss(&self, usage: Usage) -> Option<&'static str> {
        match self.shares(usage).map(|share| share > 0.5) {
            [true, true] => Some("within 2x of the time limit and the memory limit"),
            [true, false] => Some("within 2x of the time limit"),
            [false, is_near] => is_near.then_some("within 2x of the memory limit"),
        }
    }
}

impl fmt::Display for Limits {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "Limits: {} and {}", self.on_time, self.on_memory)
    }
}

/// What one run took.
#[derive(Clone, Copy, Default)]
pub struct Usage {
    /// The lesser of processor time and time by the clock, so that a busy machine fails nobody.
    pub seconds: f64,
    /// The peak resident size, where the system tells it.
    pub megabytes: Option<f64>,
}

impl fmt::Display for Usage {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let memory =
            self.megabytes.map_or("memory not measured".into(), |size| format!("{size:.0} MB"));
        f.pad(&format!("{memory}, {:.1} ms", self.seconds * 1e3))
    }
}
