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
    pub(crate) output: String,
    /// Its standard error, shortened if it is long.
    pub(crate) errors: String,
    /// The signal or the status, if it crashed.
    pub(crate) crash: Option<String>,
}

impl RunResult {
    pub(crate) fn is_failure(&self) -> bool {
        self.verdict != Verdict::Accepted
    }
}

/// Why tests are being run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stage {
    Judging,
    /// Running one test again, with nothing beside it.
    Confirming,
    Shrinking,
    Naming,
}

/// Says whether a result makes the later tests needless.
pub(crate) type Stop<'a> = &'a (dyn Fn(&RunResult) -> bool + Sync);

pub(crate) trait Runner<P: Judged> {
    /// The results on `tests`, in order, up to and including the first for which `stop` is true.
    fn run_until(
        &self,
        stage: Stage,
        tests: &[&Test<P>],
        stop: Stop<'_>,
    ) -> anyhow::Result<Vec<RunResult>>;

    /// Whether a run has to start a virtual machine, so that fewer runs should be spent.
    fn starts_slowly(&self) -> bool;

    /// Runs one test with nothing beside it.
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
                results.push(RunResult {
                    verdict,
                    time: Duration::ZERO,
                    peak_bytes: 0,
                    output,
                    errors: String::new(),
                    crash: None,
                });
                if results.last().is_some_and(stop) {
                    break;
                }
            }
            Ok(results)
        }

        fn starts_slowly(&self) -> bool {
            false
        }
    }
}
