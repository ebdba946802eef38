//! Undefined behaviour as the cause of a failure.
//!
//! Many programs read outside an array and come to no harm. So a fault is blamed only if the inputs
//! that the program passes are free of it, or if the checked build behaves in another way.

use std::time::Duration;

use super::checked;
use super::diagnostic::{Diagnostic, Kind};
use super::evidence::{Evidence, Rejection, Seen};
use super::warnings::warnings;
use crate::messages::{Message, message};
use crate::problem::Judged;
use crate::runner::ProcessRunner;
use crate::suite::{RunResult, Runner, Test, Verdict};
use crate::text::tokens;

const RUN_TIME: Duration = Duration::from_millis(1200);
/// How many small inputs that it passes are checked for comparison, and how many that it fails.
const PASSING_INPUTS: usize = 6;
const FAILING_INPUTS: usize = 3;

#[derive(Default)]
pub(super) struct Suspects {
    pub(super) cause: Option<Diagnostic>,
    /// Whether nothing more needs to be said.
    pub(super) is_sure: bool,
    /// A real fault that does not explain the failures.
    pub(super) aside: Option<Diagnostic>,
}

pub(super) fn suspects<P: Judged>(
    evidence: &Evidence<'_, P>,
    rejection: &Rejection<'_, P>,
    seen: &[Seen<'_, P>],
) -> anyhow::Result<Suspects> {
    let has_checks = evidence.source.is_some_and(|source| source.language.has_run_time_checks());
    let runner = if has_checks { checked::runner(evidence, RUN_TIME)? } else { None };
    let Some(runner) = runner else {
        let cause = warnings(evidence, false).into_iter().next();
        return Ok(Suspects { cause, ..Suspects::default() });
    };

    let failure = rejection.counterexample;
    let is_wrong_answer = failure.result.verdict == Verdict::WrongAnswer;
    let mut failing = vec![&failure.test, &rejection.first_failure.test];
    failing.dedup_by_key(|test| &test.input);
    let runs = check(evidence, &runner, &failing)?;
    // With memory laid out and filled in another way, a sound program would do just the same.
    let result = &runs[0].result;
    let varies = !result.verdict.is_limit() && !is_alike(result, &failure.result);
    let is_cured = !result.is_failure();
    let warned = warnings(evidence, varies);

    let mut faults: Vec<Diagnostic> = runs.into_iter().flat_map(|run| run.faults).collect();
    // Its frames are larger, so the checked build alone may run out of stack.
    faults.retain(|fault| !is_wrong_answer || fault.kind != Kind::Recursion);
    let Some(first) = faults.first() else {
        let cause = warned.into_iter().next();
        return Ok(Suspects { is_sure: varies && cause.is_some(), cause, aside: None });
    };

    let passing = check(evidence, &runner, &small_tests(seen, false, PASSING_INPUTS))?;
    let is_harmless = |fault: &Diagnostic| passing.iter().any(|run| run.has(fault));
    let changes_result = is_cured || (varies && first.kind != Kind::OutOfBounds);
    let fault = match faults.iter().find(|fault| !is_harmless(fault)) {
        Some(fault) => fault,
        None if changes_result => first,
        None => {
            return Ok(aside(first, message("also-when-passing"), warned));
        }
    };
    if is_wrong_answer && !varies {
        let others = check(evidence, &runner, &small_tests(seen, true, FAILING_INPUTS))?;
        if others.iter().any(|run| run.faults.is_empty()) {
            return Ok(aside(fault, message("others-fail-without"), warned));
        }
    }

    // A warning knows the name of a variable that the run can only call "memory".
    let is_same =
        |warning: &&Diagnostic| warning.kind == fault.kind && warning.is_on_same_line(fault);
    let named = warned.iter().find(is_same).filter(|_| fault.kind == Kind::Uninitialised);
    Ok(Suspects {
        cause: Some(named.unwrap_or(fault).clone()),
        is_sure: varies || !passing.is_empty() || !is_wrong_answer,
        aside: None,
    })
}

fn aside(fault: &Diagnostic, why: Message, warned: Vec<Diagnostic>) -> Suspects {
    let aside = fault.clone().and([why]);
    Suspects { cause: warned.into_iter().next(), is_sure: false, aside: Some(aside) }
}

struct CheckedRun {
    result: RunResult,
    faults: Vec<Diagnostic>,
}

impl CheckedRun {
    fn has(&self, fault: &Diagnostic) -> bool {
        self.faults.iter().any(|other| other.is_on_same_line(fault))
    }
}

fn check<P: Judged>(
    evidence: &Evidence<'_, P>,
    runner: &ProcessRunner<'_>,
    tests: &[&Test<P>],
) -> anyhow::Result<Vec<CheckedRun>> {
    let mut runs = Vec::new();
    for (test, result) in tests.iter().zip(runner.run_to_diagnose(tests)?) {
        runs.push(CheckedRun { faults: checked::faults(evidence, test, &result)?, result });
    }
    Ok(runs)
}

/// An even spread of the small tests that the program has failed, or of those that it has passed.
fn small_tests<'a, P: Judged>(
    seen: &[Seen<'a, P>],
    failed: bool,
    count: usize,
) -> Vec<&'a Test<P>> {
    let wanted =
        seen.iter().filter(|(test, result)| test.is_small() && result.is_failure() == failed);
    let tests: Vec<&Test<P>> = wanted.map(|&(test, _)| test).collect();
    let step = tests.len().div_ceil(count).max(1);
    tests.into_iter().step_by(step).collect()
}

fn is_alike(a: &RunResult, b: &RunResult) -> bool {
    a.verdict == b.verdict && tokens(&a.output).eq(tokens(&b.output))
}
