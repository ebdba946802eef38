//! Finding the cause of a rejection, from the surest evidence to the weakest.

use std::collections::HashSet;

use gridlab_words::{Message, message};

use super::diagnostic::{Diagnosis, Diagnostic, Kind};
use super::evidence::{Evidence, Rejection, Seen};
use super::native::suspects::{Suspects, suspects};
use super::native::{checked, warnings};
use super::property::Runs;
use super::{crash, forbidden, output, pattern, slow};
use crate::runner::Observation;
use crate::search::Counterexample;
use crate::verdict::Verdict;

pub(crate) fn diagnose_rejected(
    evidence: &Evidence<'_>,
    rejection: &Rejection<'_>,
) -> anyhow::Result<Diagnosis> {
    let failure = rejection.counterexample;
    let seen = all_seen(evidence, rejection);
    let verdict = failure.result.verdict;

    let refusal = forbidden::refusal(evidence, &failure.result, &seen);
    if let Some(cause) = refusal.clone().filter(|refusal| !refusal.is_warning) {
        return Ok(Diagnosis { diagnostics: vec![cause], notes: Vec::new() });
    }

    let Suspects { mut diagnostics, is_sure } = suspects(evidence, rejection, &seen)?;
    diagnostics.extend(refusal);
    let mut is_explained = is_sure || rejection.is_named;
    if !is_sure
        && let Some(exception) = crash::exception(evidence, &failure.test, &failure.result.errors)?
    {
        diagnostics.push(exception);
        is_explained = true;
    }
    match verdict {
        Verdict::WrongAnswer => {
            if let Some((diagnostic, explains_all)) = misplaced_output(evidence, failure, &seen) {
                // Silence needs no line of its own once its cause is known.
                if !is_explained || diagnostic.kind != Kind::NoOutput {
                    diagnostics.push(diagnostic);
                }
                is_explained |= explains_all;
            }
        }
        Verdict::RuntimeError if !is_explained => {
            diagnostics.extend(crash::unexplained(evidence, failure));
        }
        Verdict::TimeLimit | Verdict::MemoryLimit | Verdict::OutputLimit => {
            let kinds = [Kind::Recursion, Kind::Exception];
            if !diagnostics.iter().any(|known| kinds.contains(&known.kind)) {
                diagnostics.push(slow::stopped(evidence, failure)?);
            }
            is_explained = true;
        }
        Verdict::RuntimeError | Verdict::Accepted | Verdict::CompileError => {}
    }

    // Beside a known mistake it may still give the line. Beside any other cause it would only distract.
    match warnings::suspicious(evidence) {
        Some(suspicious) if !is_explained => diagnostics.push(suspicious),
        Some(suspicious) if rejection.is_named && !suspicious.is_warning => {
            diagnostics.push(suspicious.into_warning());
        }
        _ => {}
    }
    if !is_explained {
        diagnostics.push(find_pattern(evidence, &seen)?);
    }
    // The mistake's model gives this very output, so nothing else is needed to explain it.
    if rejection.is_named && !is_sure {
        let is_undefined = |kind| [Kind::Uninitialised, Kind::Undefined].contains(&kind);
        for diagnostic in &mut diagnostics {
            diagnostic.is_warning |= is_undefined(diagnostic.kind);
        }
    }
    diagnostics.sort_by_key(|diagnostic| (diagnostic.is_warning, diagnostic.kind));

    let mut notes = Vec::from_iter(other_edition(evidence));
    notes.extend(checked::not_tried(evidence));
    Ok(Diagnosis { diagnostics, notes })
}

/// What one run shows by itself. With no other runs to compare, a wrong answer has no cause.
pub(crate) fn diagnose_one_run(
    evidence: &Evidence<'_>,
    failure: &Counterexample,
) -> anyhow::Result<Diagnosis> {
    let Counterexample { test, result } = failure;
    let seen = [(test, result)];
    let mut diagnostics = Vec::new();
    if result.verdict != Verdict::WrongAnswer {
        let rejection = Rejection {
            counterexample: failure,
            first_failure: failure,
            probes: &[],
            is_named: false,
        };
        diagnostics = suspects(evidence, &rejection, &seen)?.diagnostics;
    }
    if diagnostics.iter().all(|diagnostic| diagnostic.is_warning) {
        diagnostics.extend(match crash::exception(evidence, test, &result.errors)? {
            Some(exception) => Some(exception),
            None if result.verdict.is_limit() => Some(slow::stopped(evidence, failure)?),
            None if result.crash.is_some() => crash::unexplained(evidence, failure),
            None => misplaced_output(evidence, failure, &seen).map(|(diagnostic, _)| diagnostic),
        });
    }
    // Nothing shows that a refusal has led to a wrong answer.
    let refusal = forbidden::refusal(evidence, result, &seen);
    diagnostics.extend(refusal.map(|refusal| match result.verdict {
        Verdict::WrongAnswer => refusal.into_warning(),
        _ => refusal,
    }));
    diagnostics.sort_by_key(|diagnostic| (diagnostic.is_warning, diagnostic.kind));
    Ok(Diagnosis { diagnostics, notes: Vec::from_iter(other_edition(evidence)) })
}

/// Every result so far, the counterexample's first.
fn all_seen<'a>(evidence: &Evidence<'a>, rejection: &Rejection<'a>) -> Vec<Seen<'a>> {
    let failures = [rejection.counterexample, rejection.first_failure];
    let mut seen: Vec<Seen<'a>> = failures.map(|failure| (&failure.test, &failure.result)).into();
    let others = rejection.probes.iter().chain(evidence.passed);
    seen.extend(others.map(|run| (&run.test, &run.result)));
    distinct(seen)
}

fn distinct(mut seen: Vec<Seen<'_>>) -> Vec<Seen<'_>> {
    let mut inputs = HashSet::new();
    seen.retain(|(test, _)| inputs.insert(&test.input));
    seen
}

/// Missing or extra output, and whether it explains every failure.
fn misplaced_output(
    evidence: &Evidence<'_>,
    failure: &Counterexample,
    seen: &[Seen<'_>],
) -> Option<(Diagnostic, bool)> {
    let mut failures = seen.to_vec();
    failures.retain(|(_, result)| result.is_failure());
    match output::no_output(evidence, failure) {
        // A program that is silent only at times has a pattern to show.
        Some(diagnostic) => Some((diagnostic, failures.len() == seen.len())),
        None => output::extra_output(evidence, failure, &failures),
    }
}

fn find_pattern(evidence: &Evidence<'_>, seen: &[Seen<'_>]) -> anyhow::Result<Diagnostic> {
    let own =
        |&(test, result): &Seen<'_>| Observation { test: test.clone(), result: result.clone() };
    // If only large inputs fail, more of them may show why. The last two are the slowest.
    let is_large = !seen[0].0.is_small();
    let unseen = if is_large { evidence.tests.len().saturating_sub(2) } else { 0 };
    let unseen = &evidence.tests[..unseen];
    let known = seen.iter().map(own).collect();
    // The rest of the time is for the tries at breaking what these runs suggest.
    let budget = evidence.budget;
    pattern::describe(
        budget.with_share(0.5, || Runs::starting_from(evidence.runner, known, unseen))?,
    )
}

/// A source that names another edition's file was probably written for that edition.
fn other_edition(evidence: &Evidence<'_>) -> Option<Message> {
    let source = evidence.source?;
    evidence.task.other_editions().into_iter().find_map(|other| {
        let [file, _] = other.files().filter(|[input, _]| source.files.code().contains(input))?;
        Some(message("names-other-edition").with("file", file).with("edition", other.edition()))
    })
}
