//! Running the checked build, which stops at faults that the usual build runs over.

use std::time::Duration;

use super::crash;
use super::diagnostic::Diagnostic;
use super::evidence::Evidence;
use super::sanitizer::{self, Event};
use crate::messages::{Message, message};
use crate::problem::Judged;
use crate::process::Limits;
use crate::runner::ProcessRunner;
use crate::suite::{RunResult, Test};

/// The checks need far more memory and stack than the program does.
const MEMORY_MB: u64 = 2048;
const STACK_MB: u64 = 128;

/// A runner for the checked build, which gives each run `time`.
pub(super) fn runner<'a, P: Judged>(
    evidence: &Evidence<'a, P>,
    time: Duration,
) -> anyhow::Result<Option<ProcessRunner<'a>>> {
    let Some(mut program) = (evidence.checked_build)()? else { return Ok(None) };
    program.limits = Limits { time, memory_mb: MEMORY_MB.max(2 * evidence.limits.memory_mb) };
    program.stack_mb = STACK_MB;
    Ok(Some(evidence.runner.with_program(program)))
}

/// The faults of one run of the checked build that are in the learner's own code, one for a line.
pub(super) fn faults<P: Judged>(
    evidence: &Evidence<'_, P>,
    test: &Test<P>,
    result: &RunResult,
) -> anyhow::Result<Vec<Diagnostic>> {
    let mut faults: Vec<Diagnostic> = Vec::new();
    for (event, stack) in sanitizer::events(&result.errors) {
        let frames = evidence.source.map(|source| source.own_frames(stack)).unwrap_or_default();
        let place = frames.first().cloned();
        faults.push(match event {
            Event::Fault(kind, what) => Diagnostic::new(kind, place, what),
            Event::MissingFile(file) => crash::missing_file(place, Some(&file)),
            Event::StackOverflow => crash::recursion(evidence, test, &frames)?,
        });
    }
    faults.extend(crash::exception(evidence, test, &result.errors)?);
    faults.retain(|fault| fault.place.is_some());
    Ok(one_for_each_line(faults))
}

pub(super) fn one_for_each_line(diagnostics: Vec<Diagnostic>) -> Vec<Diagnostic> {
    let mut kept: Vec<Diagnostic> = Vec::new();
    for diagnostic in diagnostics {
        if !kept.iter().any(|earlier| earlier.is_on_same_line(&diagnostic)) {
            kept.push(diagnostic);
        }
    }
    kept
}

/// Says what was not tried, if the usual checks could not be made.
pub(super) fn not_tried<P: Judged>(evidence: &Evidence<'_, P>) -> anyhow::Result<Option<Message>> {
    let Some(source) = evidence.source else {
        return Ok(Some(message("not-tried-without-source")));
    };
    let is_missing = source.language.is_always_checked() && (evidence.checked_build)()?.is_none();
    let note =
        if is_missing { Some("not-tried-sanitizers") } else { source.language.checks_not_tried() };
    Ok(note.map(message))
}
