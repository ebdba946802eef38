//! Something that runs a program on tests. The judge starts processes; the unit tests use a fake.

use std::time::Duration;

use super::test::Test;
use super::verdict::Verdict;
use crate::problem::Judged;

/// What came of running a program on one test.
#[derive(Clone, Debug)]
pub(crate) struct RunResult {
    pub(crate) verdict: Verdict,
    pub(crate) time: Duration,
    pub(crate) peak_bytes: u64,
    /// Whether it had a process of its own. If not, a failure needs confirming, and the time and
    /// memory say little.
    pub(crate) is_fresh: bool,
    /// Whether it ended by itself, though after its time limit.
    pub(crate) has_ended_late: bool,
    /// Whether it was stopped for the size of the files that it wrote.
    pub(crate) has_filled_folder: bool,
    pub(crate) output: String,
    /// Its standard error, shortened if it is long.
    pub(crate) errors: String,
    /// The signal or the status, if it crashed.
    pub(crate) crash: Option<String>,
    /// If it printed nothing, a file that it wrote instead.
    pub(crate) stray_file: Option<String>,
}

/// A test, and a program's result on it.
pub(crate) struct Observation<P: Judged> {
    pub(crate) test: Test<P>,
    pub(crate) result: RunResult,
}

// Deriving this would ask for `P: Clone`.
impl<P: Judged> Clone for Observation<P> {
    fn clone(&self) -> Self {
        Self { test: self.test.clone(), result: self.result.clone() }
    }
}

impl RunResult {
    /// A result with nothing but a verdict.
    pub(crate) fn bare(verdict: Verdict) -> Self {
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
    pub(crate) fn is_costly(&self) -> bool {
        let has_filled_stack = self.verdict == Verdict::RuntimeError && self.peak_bytes > 120 << 20;
        self.verdict.is_limit() || has_filled_stack
    }

    /// Whether it printed nothing but white space.
    pub(crate) fn is_silent(&self) -> bool {
        self.output.trim().is_empty()
    }

    /// Whether it crashed, or ended without printing anything.
    pub(crate) fn gives_no_answer(&self) -> bool {
        let ended_silently = self.verdict == Verdict::WrongAnswer && self.is_silent();
        self.verdict == Verdict::RuntimeError || ended_silently
    }

    pub(crate) fn is_failure(&self) -> bool {
        self.verdict != Verdict::Accepted
    }
}

/// Why tests are being run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stage {
    Judging,
    /// Running the tests that decide time and memory.
    Measuring,
    /// Running one test with nothing beside it.
    Confirming,
    /// Running tiny tests for a short while.
    Sweeping,
    Shrinking,
    Naming,
    /// Running more tests, to find a pattern or to break it.
    Probing,
    Diagnosing,
}

impl Stage {
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Judging | Self::Sweeping => "judging",
            Self::Measuring => "measuring",
            Self::Confirming => "confirming",
            Self::Shrinking => "shrinking",
            Self::Naming => "naming",
            Self::Probing | Self::Diagnosing => "diagnosing",
        }
    }

    pub(crate) fn may_run_warm(self) -> bool {
        !matches!(self, Self::Measuring | Self::Confirming | Self::Diagnosing)
    }

    pub(crate) fn decides_verdict(self) -> bool {
        matches!(self, Self::Judging | Self::Measuring | Self::Confirming | Self::Sweeping)
    }

    /// Whether its runs end when the time for them is spent.
    pub(crate) fn has_budget(self) -> bool {
        self == Self::Sweeping || !self.decides_verdict()
    }
}

/// Says whether a result makes the later tests needless.
pub(crate) type Stop<'a> = &'a (dyn Fn(&RunResult) -> bool + Sync);

pub(crate) trait Runner<P: Judged> {
    /// The results on `tests`, in order, up to and including the first for which `stop` is true.
    /// A stage that has a budget may end sooner.
    fn run_until(
        &self,
        stage: Stage,
        tests: &[&Test<P>],
        stop: Stop<'_>,
    ) -> anyhow::Result<Vec<RunResult>>;

    /// Whether a run has to start a virtual machine, so that fewer runs should be spent.
    fn starts_slowly(&self) -> bool;

    /// From now on, gives every test a fresh process.
    fn stop_running_warm(&self);

    /// Runs every test in a fresh process, and keeps all that it writes.
    fn run_to_diagnose(&self, tests: &[&Test<P>]) -> anyhow::Result<Vec<RunResult>> {
        self.run_until(Stage::Diagnosing, tests, &|_| false)
    }

    /// The same for one test, if there is time.
    fn run_one_to_diagnose(&self, test: &Test<P>) -> anyhow::Result<Option<RunResult>> {
        Ok(self.run_to_diagnose(&[test])?.pop())
    }

    /// Runs one test in a fresh process, with nothing beside it.
    fn confirm(&self, test: &Test<P>) -> anyhow::Result<RunResult> {
        Ok(self.run_until(Stage::Confirming, &[test], &|_| true)?.remove(0))
    }
}

#[cfg(test)]
pub(crate) mod fake {
    use super::*;
    use crate::problem::toy::Toy;

    /// A program for the toy problem: what it prints, or the verdict with which it is stopped.
    pub(crate) struct Fake<F>(pub(crate) F);

    impl<F: Fn(Stage, &[usize]) -> Result<String, Verdict>> Runner<Toy> for Fake<F> {
        fn run_until(
            &self,
            stage: Stage,
            tests: &[&Test<Toy>],
            stop: Stop<'_>,
        ) -> anyhow::Result<Vec<RunResult>> {
            let mut results = Vec::new();
            for test in tests {
                let (verdict, output) = match self.0(stage, &test.case) {
                    Ok(output) if test.accepts(&output) => (Verdict::Accepted, output),
                    Ok(output) => (Verdict::WrongAnswer, output),
                    Err(verdict) => (verdict, String::new()),
                };
                results.push(RunResult { output, ..RunResult::bare(verdict) });
                if results.last().is_some_and(stop) {
                    break;
                }
            }
            Ok(results)
        }

        fn starts_slowly(&self) -> bool {
            false
        }

        fn stop_running_warm(&self) {}
    }
}
