//! Finding the cause of a rejection, from the surest evidence to the weakest.

use std::collections::HashSet;
use std::time::{Duration, Instant};

use super::diagnostic::{Diagnosis, Diagnostic, Kind};
use super::evidence::{Evidence, Rejection, Seen};
use super::pattern;
use super::suspects::{Suspects, suspects};
use super::{checked, crash, output, sampling, slow};
use crate::messages::{Message, message};
use crate::problem::Judged;
use crate::suite::{Counterexample, RunResult, Runner, Stage, Test, Verdict};

/// With fewer failures than this, more tests are run for a while, in search of a pattern.
const MIN_FAILURES: usize = 6;
const SEARCH_TIME: Duration = Duration::from_secs(1);

pub(crate) fn diagnose_rejected<P: Judged>(
    evidence: &Evidence<'_, P>,
    rejection: &Rejection<'_, P>,
) -> anyhow::Result<Diagnosis> {
    let failure = rejection.counterexample;
    let mut seen = all_seen(evidence, rejection);

    let Suspects { cause, aside, is_sure } = suspects(evidence, rejection, &seen)?;
    let mut diagnostics = Vec::from_iter(cause);
    let mut is_explained = is_sure || rejection.is_named;
    if !is_sure && let Some(exception) = exception(evidence, failure)? {
        diagnostics.push(exception);
        is_explained = true;
    }
    match failure.result.verdict {
        Verdict::WrongAnswer => {
            if let Some((diagnostic, explains_all)) = misplaced_output(evidence, failure, &seen) {
                // Silence needs no line of its own once its cause is known.
                if !is_explained || diagnostic.kind != Kind::NoOutput {
                    diagnostics.push(diagnostic);
                }
                is_explained |= explains_all;
            }
        }
        Verdict::RuntimeError if !is_explained => diagnostics.extend(crash::unexplained(failure)),
        Verdict::RuntimeError => {}
        _ => {
            let kinds = [Kind::Recursion, Kind::Exception];
            if !diagnostics.iter().any(|known| kinds.contains(&known.kind)) {
                diagnostics.push(slow::stopped(evidence, failure)?);
            }
            is_explained = true;
        }
    }

    let later;
    if !is_explained {
        later = run_later_tests(evidence, &seen)?;
        let later_tests = evidence.tests.iter().skip(evidence.passed.len() + 1);
        seen.extend(later_tests.zip(&later));
        diagnostics.push(pattern::describe(&distinct(seen)));
    }
    diagnostics.sort_by_key(|diagnostic| diagnostic.kind);
    diagnostics.extend(aside);

    let mut notes = Vec::from_iter(other_edition(evidence));
    notes.extend(checked::not_tried(evidence)?);
    Ok(Diagnosis { diagnostics, notes })
}

/// Every result so far, the counterexample's first.
fn all_seen<'a, P: Judged>(
    evidence: &Evidence<'a, P>,
    rejection: &Rejection<'a, P>,
) -> Vec<Seen<'a, P>> {
    let failures = [rejection.counterexample, rejection.first_failure];
    let mut seen: Vec<Seen<'a, P>> =
        failures.map(|failure| (&failure.test, &failure.result)).into();
    seen.extend(rejection.probes.iter().map(|probe| (&probe.test, &probe.result)));
    seen.extend(evidence.tests.iter().zip(evidence.passed));
    distinct(seen)
}

fn distinct<P: Judged>(mut seen: Vec<Seen<'_, P>>) -> Vec<Seen<'_, P>> {
    let mut inputs = HashSet::new();
    seen.retain(|(test, _)| inputs.insert(&test.input));
    seen
}

/// The program's own exception. A stack overflow that names no line is watched as it happens.
fn exception<P: Judged>(
    evidence: &Evidence<'_, P>,
    failure: &Counterexample<P>,
) -> anyhow::Result<Option<Diagnostic>> {
    let mut found = crash::exception(evidence, &failure.test, &failure.result.errors)?;
    if let Some(Diagnostic { kind: Kind::Recursion, place: place @ None, .. }) = &mut found {
        let stacks = sampling::sample(evidence, &failure.test)?.stacks;
        *place = stacks.last().and_then(|frames| crash::commonest(frames));
    }
    Ok(found)
}

/// Missing or extra output, and whether it explains every failure.
fn misplaced_output<P: Judged>(
    evidence: &Evidence<'_, P>,
    failure: &Counterexample<P>,
    seen: &[Seen<'_, P>],
) -> Option<(Diagnostic, bool)> {
    let mut failures = seen.to_vec();
    failures.retain(|(_, result)| result.is_failure());
    match output::no_output(evidence, failure) {
        // A program that is silent only at times has a pattern to show.
        Some(diagnostic) => Some((diagnostic, failures.len() == seen.len())),
        None => output::extra_output(evidence, failure, &failures),
    }
}

/// The results on some of the tests after the first failure, if too few failures are known.
fn run_later_tests<P: Judged>(
    evidence: &Evidence<'_, P>,
    seen: &[Seen<'_, P>],
) -> anyhow::Result<Vec<RunResult>> {
    if seen.iter().filter(|(_, result)| result.is_failure()).count() >= MIN_FAILURES {
        return Ok(Vec::new());
    }
    let mut later: Vec<&Test<P>> = evidence.tests.iter().skip(evidence.passed.len() + 1).collect();
    // The last two are the slowest.
    later.truncate(later.len().saturating_sub(2));
    let start = Instant::now();
    let stop = |result: &RunResult| result.verdict.is_limit() || start.elapsed() > SEARCH_TIME;
    evidence.runner.run_until(Stage::Naming, &later, &stop)
}

/// A source that names another edition's file was probably written for that edition.
fn other_edition<P: Judged>(evidence: &Evidence<'_, P>) -> Option<Message> {
    let source = evidence.source?;
    P::EDITIONS.iter().filter(|other| other.name != evidence.edition.name).find_map(|other| {
        let [file, _] = other.files.filter(|[input, _]| source.files.text().contains(input))?;
        Some(message("names-other-edition").with("file", file).with("edition", other.name))
    })
}
