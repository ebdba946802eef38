//! Running the checked build, which stops at faults that the usual build runs over.

use std::time::Duration;

use gridlab_exec::process::Limits;
use gridlab_exec::{CheckedBuild, Checks, Program};
use gridlab_problem::suite::Test;
use gridlab_words::{Message, message};

use super::comparator;
use super::sanitizer::{self, Event};
use crate::diagnosis::diagnostic::{Diagnostic, Kind};
use crate::diagnosis::evidence::Evidence;
use crate::diagnosis::{crash, forbidden, recursion};
use crate::runner::RunResult;

/// The checks need far more memory and stack than the program does.
const MEMORY_MB: u64 = 2048;
const STACK_MB: u64 = 128;

/// A checked build that takes this long on a small input has hung.
const HANG_TIME: Duration = Duration::from_secs(1);

/// The checked build, or the id of a note on why there is none.
pub(crate) type Checked = Result<Program, &'static str>;

/// The checked build, which gives each run `time`.
pub(crate) fn program(evidence: &Evidence<'_>, time: Duration) -> anyhow::Result<Option<Program>> {
    if evidence.checked.get().is_none() {
        let chosen = choose(evidence)?;
        evidence.checked.get_or_init(|| chosen);
    }
    let checked = evidence.checked.get().and_then(|checked| checked.as_ref().ok());
    Ok(checked.map(|program| with_room(evidence, program, time)))
}

/// The build with the most checks, unless it hangs where the usual build does not.
fn choose(evidence: &Evidence<'_>) -> anyhow::Result<Checked> {
    let Some(most) = evidence.variations.build_checked(Checks::Most)? else {
        return Ok(Err("not-tried-sanitizers"));
    };
    let has_fallback = checks_of(&most).is_some_and(|checks| checks.fallback.is_some());
    let Some(sample) = evidence.task.samples().into_iter().next().filter(|_| has_fallback) else {
        return Ok(Ok(most));
    };
    let sample = Test::of(&sample)?;
    let hangs = |program: Program| -> anyhow::Result<bool> {
        let result = evidence.variations.runner_for(program).run_one_to_diagnose(&sample)?;
        Ok(result.is_some_and(|result| result.time >= HANG_TIME && result.errors.is_empty()))
    };
    let mut usual = evidence.program.clone();
    usual.limits.time = HANG_TIME;
    if !hangs(with_room(evidence, &most, HANG_TIME))? || hangs(usual)? {
        return Ok(Ok(most));
    }
    Ok(match evidence.variations.build_checked(Checks::Fewest)? {
        Some(fewest) if !hangs(with_room(evidence, &fewest, HANG_TIME))? => Ok(fewest),
        _ => Err("not-tried-hanging-sanitizers"),
    })
}

fn with_room(evidence: &Evidence<'_>, program: &Program, time: Duration) -> Program {
    let limits = Limits { time, memory_mb: MEMORY_MB.max(2 * evidence.limits.memory_mb) };
    let mut program = program.clone();
    program.limits = limits;
    program.stack_mb = STACK_MB;
    program
}

fn checks_of(program: &Program) -> Option<&'static CheckedBuild> {
    program.built.as_ref()?.checked
}

/// The faults of one run of the checked build that are in the learner's own code, one for a line.
pub(crate) fn faults(
    evidence: &Evidence<'_>,
    test: &Test,
    result: &RunResult,
) -> anyhow::Result<Vec<Diagnostic>> {
    let mut faults: Vec<Diagnostic> = Vec::new();
    for (event, stack) in sanitizer::events(&result.errors) {
        let frames = evidence.source.map(|source| source.own_frames(stack)).unwrap_or_default();
        let place = frames.first().cloned();
        faults.push(match event {
            Event::Fault(kind, what) => Diagnostic::new(kind, place, what),
            Event::MissingFile(file) => crash::missing_file(place, Some(&file)),
            Event::RefusedFile(file) => forbidden::file(place, &file),
            Event::LooseComparison(kind) => comparator::not_strict(evidence, place, &kind),
            Event::StackOverflow => recursion::overflow(evidence, test, &frames, &result.errors)?,
        });
    }
    faults.extend(crash::exception(evidence, test, &result.errors)?);
    faults.retain(|fault| fault.place.is_some() || comparator::is_about_comparison(fault));
    Ok(one_for_each_line(faults))
}

/// A stack overflow is kept in any case.
pub(crate) fn one_for_each_line(diagnostics: Vec<Diagnostic>) -> Vec<Diagnostic> {
    let mut kept: Vec<Diagnostic> = Vec::new();
    for diagnostic in diagnostics {
        let is_line_taken = kept.iter().any(|earlier| earlier.is_on_same_line(&diagnostic));
        if !is_line_taken || diagnostic.kind == Kind::Recursion {
            kept.push(diagnostic);
        }
    }
    kept
}

/// Says what was not tried, if the usual checks could not be made.
pub(crate) fn not_tried(evidence: &Evidence<'_>) -> Option<Message> {
    if evidence.source.is_none() {
        return Some(message("not-tried-without-source"));
    }
    let note = match evidence.checked.get()? {
        Ok(program) => checks_of(program)?.not_tried?,
        Err(why) if evidence.is_always_checked() => why,
        Err(_) => return None,
    };
    Some(message(note))
}
