//! How a program does on the statement's samples, which are all that its author can try.

use std::time::Duration;

use gridlab_problem::suite::Test;
use gridlab_words::{Message, message};

use super::attempts::Attempt;
use crate::runner::{Observation, RunResult, Runner, Stage};
use crate::verdict::Verdict;

/// The verdict is known already, so a sample that hangs is not worth a whole time limit.
const SAMPLE_TIME: Duration = Duration::from_secs(2);

#[derive(Clone, Copy)]
pub struct Samples {
    count: usize,
    /// The number, from 1, of the first that it has not passed.
    first_not_passed: Option<usize>,
    /// Whether that one was stopped before its time limit.
    is_unfinished: bool,
}

impl Samples {
    /// `None` if it is not known.
    pub fn all_pass(self) -> Option<bool> {
        (!self.is_unfinished).then_some(self.first_not_passed.is_none())
    }

    pub fn sentence(self) -> Message {
        let sentence = match self.first_not_passed {
            None => message("samples-pass"),
            Some(number) if self.is_unfinished => message("sample-unfinished")
                .with("number", number)
                .with("seconds", SAMPLE_TIME.as_secs()),
            Some(number) => message("sample-fails").with("number", number),
        };
        sentence.with("count", self.count)
    }
}

/// Runs those of the `samples` that the attempt has not passed. It gives their failures too.
pub(super) fn check(
    attempt: &Attempt<'_>,
    samples: &[Test],
) -> anyhow::Result<(Samples, Vec<Observation>)> {
    let mut program = attempt.runner.program.clone();
    let is_hurried = program.limits.time > SAMPLE_TIME;
    program.limits.time = program.limits.time.min(SAMPLE_TIME);
    let runner = attempt.runner.with_program(program);

    let tests: Vec<&Test> = samples.iter().filter(|test| !attempt.has_passed(test)).collect();
    let results = runner.run_until(Stage::Measuring, &tests, &RunResult::is_costly)?;
    let mut failures = Vec::new();
    for (test, result) in tests.into_iter().zip(results) {
        if result.is_failure() {
            failures.push(Observation { test: test.clone(), result });
        }
    }

    let first = failures.first();
    let index = first.and_then(|run| samples.iter().position(|test| test.input == run.test.input));
    let outcome = Samples {
        count: samples.len(),
        first_not_passed: index.map(|index| index + 1),
        is_unfinished: is_hurried
            && first.is_some_and(|run| run.result.verdict == Verdict::TimeLimit),
    };
    Ok((outcome, failures))
}
