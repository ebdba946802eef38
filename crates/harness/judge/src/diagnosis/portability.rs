//! What an online judge might refuse in a program that is accepted here.

use std::time::Duration;

use gridlab_exec::{Objection, Place, Source, pattern};
use gridlab_words::{Message, message};

use super::accepted::telling_tests;
use super::crash::commonest;
use super::diagnostic::{Diagnostic, Kind};
use super::evidence::Evidence;
use crate::runner::{INPUT_TXT, RunResult, Stage};

/// Enough for any runtime to start, and to solve a small input.
const QUICK_RUN: Duration = Duration::from_secs(1);
/// A recursion that is too deep shows long before this.
const RECURSION_TIME: Duration = Duration::from_millis(500);

pub(super) fn objections(evidence: &Evidence<'_>) -> anyhow::Result<Vec<Diagnostic>> {
    let mut objections = Vec::from_iter(local_file(evidence)?);
    if let Some(source) = evidence.source {
        objections.extend(form(evidence));
        objections.extend(time(evidence, source));
        objections.extend(recursion_limit(evidence, source)?);
    }
    Ok(objections)
}

fn objection(place: Option<Place>, sentence: Message) -> Diagnostic {
    Diagnostic::new(Kind::Portability, place, sentence)
}

/// Many programs read `input.txt` only at home, so it takes a run without that one file to tell.
fn local_file(evidence: &Evidence<'_>) -> anyhow::Result<Option<Diagnostic>> {
    // The first tests have answers that a program can print without reading anything.
    let middle = &evidence.passed[evidence.passed.len() / 2];
    let mut program = evidence.program.clone();
    // With nothing to read it may hang, but a run that is merely slow must not pass for that.
    let ample_time = QUICK_RUN + 2 * middle.result.time;
    program.limits.time = program.limits.time.min(ample_time);
    let Some(runner) = evidence.variations.runner_without_input_txt(program) else {
        return Ok(None);
    };
    if !runner.confirm(&middle.test)?.is_failure() {
        return Ok(None);
    }
    let lines = evidence.source.map(|source| source.files.find(&regex_lite::escape(INPUT_TXT)));
    let place = lines.and_then(|lines| lines.into_iter().next());
    Ok(Some(objection(place, message("reads-local-file").with("file", INPUT_TXT))))
}

fn form(evidence: &Evidence<'_>) -> Vec<Diagnostic> {
    let all = evidence.program.built.iter().flat_map(|built| built.objections.clone());
    // A judge whose programs use files takes any name.
    let counts = |each: &Objection| !each.is_about_name || evidence.task.files().is_none();
    all.filter(counts).map(|each| objection(each.place, each.sentence)).collect()
}

fn time(evidence: &Evidence<'_>, source: &Source) -> Option<Diagnostic> {
    let fresh = evidence.passed.iter().map(|run| &run.result).filter(|result| result.is_fresh);
    let worst = fresh.map(|result| result.time).max()?;
    let allowed = source.language.about().allowance.time_on_boj(evidence.limits.time);
    if !evidence.task.has_boj_time() || worst <= allowed {
        return None;
    }
    let sentence = message("slower-than-boj-allows")
        .with("seconds", format!("{:.1}", worst.as_secs_f64()))
        .with("language", source.language.about().name)
        .with("allowed", allowed.as_secs_f64().to_string());
    Some(objection(None, sentence).and(source.advice_for_speed()))
}

/// A recursion that passes in one dialect may be too deep for the next.
fn recursion_limit(evidence: &Evidence<'_>, source: &Source) -> anyhow::Result<Option<Diagnostic>> {
    if !source.language.may_overflow_in_next_dialect(&source.files.code()) {
        return Ok(None);
    }
    let Some(mut program) = evidence.variations.build_next()? else { return Ok(None) };
    program.limits.time = RECURSION_TIME;
    let dialect = program.dialect().unwrap_or_default();

    // The slowest tests, which come last, have the longest paths.
    let mut tests = telling_tests(evidence.tests);
    tests.extend(evidence.tests.iter().rev().take(2));
    tests.retain(|test| !test.is_small());
    let overflow = pattern(source.language.about().errors.stack_overflow);
    let overflows = |result: &RunResult| result.is_failure() && overflow.is_match(&result.errors);
    let runner = evidence.variations.runner_for(program);
    let results = runner.run_until(Stage::Diagnosing, &tests, &overflows)?;
    let Some((test, result)) = tests.iter().zip(&results).find(|(_, result)| overflows(result))
    else {
        return Ok(None);
    };
    let sentence = message("overflows-in-other-dialect")
        .with("dialect", dialect)
        .with("input", test.case.description());
    let place = commonest(&source.own_frames(&result.errors));
    Ok(Some(
        objection(place, sentence).and([message(source.language.about().errors.recursion_remedy)]),
    ))
}
