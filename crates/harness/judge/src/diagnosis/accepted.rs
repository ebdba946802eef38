//! Warnings for a program that was accepted. It stays accepted.

use std::time::{Duration, Instant};

use gridlab_problem::suite::Test;

use super::diagnostic::{Diagnosis, Diagnostic, Kind};
use super::evidence::Evidence;
use super::native::checked;
use super::portability;
use crate::runner::Stage;

/// The pass is short: each run gets the first time, and no run starts after the second.
const RUN_TIME: Duration = Duration::from_millis(400);
const TOTAL_TIME: Duration = Duration::from_millis(1500);
const SMALL_TESTS: usize = 8;
const MAX_WARNINGS: usize = 3;

pub(crate) fn diagnose_accepted(evidence: &Evidence<'_>) -> anyhow::Result<Diagnosis> {
    let mut diagnosis = Diagnosis::default();
    if evidence.is_always_checked() {
        diagnosis.diagnostics = undefined_behaviour(evidence)?;
        diagnosis.notes.extend(checked::not_tried(evidence));
    }
    diagnosis.diagnostics.extend(portability::objections(evidence)?);
    for diagnostic in &mut diagnosis.diagnostics {
        diagnostic.is_warning = true;
    }
    Ok(diagnosis)
}

fn undefined_behaviour(evidence: &Evidence<'_>) -> anyhow::Result<Vec<Diagnostic>> {
    let Some(program) = checked::program(evidence, RUN_TIME)? else { return Ok(Vec::new()) };
    let runner = evidence.variations.runner_for(program);
    let tests = telling_tests(evidence.tests);
    let start = Instant::now();
    let results = runner.run_until(Stage::Diagnosing, &tests, &|_| start.elapsed() > TOTAL_TIME)?;

    let mut faults = Vec::new();
    for (test, result) in tests.iter().zip(&results) {
        faults.extend(checked::faults(evidence, test, result)?);
    }
    let kinds = [Kind::OutOfBounds, Kind::Uninitialised, Kind::Undefined];
    faults.retain(|fault| kinds.contains(&fault.kind));
    let mut faults = checked::one_for_each_line(faults);
    faults.truncate(MAX_WARNINGS);
    Ok(faults)
}

/// For each limit the lightest test that reaches it, where arrays end; then a few small ones.
pub(super) fn telling_tests(tests: &[Test]) -> Vec<&Test> {
    let mut chosen: Vec<usize> = Vec::new();
    for limit in tests[0].task.limits() {
        chosen.extend(tests.iter().position(|test| (limit.is_reached)(&test.case)));
    }
    let small = tests.iter().take_while(|test| test.is_small()).count();
    chosen.extend((0..small).step_by(small.div_ceil(SMALL_TESTS).max(1)));
    if chosen.is_empty() {
        chosen.push(0);
    }
    chosen.sort_unstable();
    chosen.dedup();
    chosen.into_iter().map(|index| &tests[index]).collect()
}
