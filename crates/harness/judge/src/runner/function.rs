//! A program that is only a function, for tests.

use gridlab_problem::suite::Test;

use super::{RunResult, Runner, Stage, Stop};
use crate::verdict::Verdict;

pub(crate) struct Function<F>(pub(crate) F);

impl<F: Fn(Stage, &Test) -> RunResult> Runner for Function<F> {
    fn run_until(
        &self,
        stage: Stage,
        tests: &[&Test],
        stop: Stop<'_>,
    ) -> anyhow::Result<Vec<RunResult>> {
        let mut results = Vec::new();
        for test in tests {
            results.push(self.0(stage, test));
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

impl RunResult {
    /// The result of a run that only prints `output`.
    pub(crate) fn of_output(test: &Test, output: String) -> Self {
        let verdict = if test.accepts(&output) { Verdict::Accepted } else { Verdict::WrongAnswer };
        Self { output, ..Self::bare(verdict) }
    }
}

/// A program for the toy problem: what it prints, or the verdict with which it is stopped.
#[cfg(test)]
pub(crate) fn fake(program: impl Fn(Stage, &[usize]) -> Result<String, Verdict>) -> impl Runner {
    Function(move |stage, test: &Test| match program(stage, &gridlab_problem::toy::digits(test)) {
        Ok(output) => RunResult::of_output(test, output),
        Err(verdict) => RunResult::bare(verdict),
    })
}
