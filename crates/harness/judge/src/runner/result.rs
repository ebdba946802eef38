//! What comes of a run.

use std::time::Duration;

use gridlab_problem::suite::Test;

use crate::verdict::Verdict;

/// What came of running a program on one test.
#[derive(Clone, Debug)]
pub struct RunResult {
    pub verdict: Verdict,
    pub time: Duration,
    pub peak_bytes: u64,
    /// Whether it had a process of its own. If not, a failure needs confirming, and the time and
    /// memory say little.
    pub is_fresh: bool,
    /// Whether it ended by itself, though after its time limit.
    pub has_ended_late: bool,
    /// Whether it was stopped for the size of the files that it wrote.
    pub has_filled_folder: bool,
    pub output: String,
    /// Its standard error, shortened if it is long.
    pub errors: String,
    /// The signal or the status, if it crashed.
    pub crash: Option<String>,
    /// If it printed nothing, a file that it wrote instead.
    pub stray_file: Option<String>,
}

/// A test, and a program's result on it.
#[derive(Clone)]
pub struct Observation {
    pub test: Test,
    pub result: RunResult,
}

impl RunResult {
    /// A result with nothing but a verdict.
    pub fn bare(verdict: Verdict) -> Self {
        Self {
            verdict,
            time: Duration::ZERO,
            peak_bytes: 0,
            is_fresh: true,
            has_ended_late: false,
            has_filled_folder: false,
            output: String::new(),
            errors: String::new(),
            crash: None,
            stray_file: None,
        }
    }

    /// Whether it hit a limit or filled its stack. Each such run takes long.
    pub fn is_costly(&self) -> bool {
        let has_filled_stack = self.verdict == Verdict::RuntimeError && self.peak_bytes > 120 << 20;
        self.verdict.is_limit() || has_filled_stack
    }

    /// Whether it printed nothing but white space.
    pub fn is_silent(&self) -> bool {
        self.output.trim().is_empty()
    }

    /// Whether it crashed, or ended without printing anything.
    pub fn gives_no_answer(&self) -> bool {
        let ended_silently = self.verdict == Verdict::WrongAnswer && self.is_silent();
        self.verdict == Verdict::RuntimeError || ended_silently
    }

    pub fn is_failure(&self) -> bool {
        self.verdict != Verdict::Accepted
    }
}
