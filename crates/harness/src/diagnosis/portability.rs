//! What an online judge might refuse in a program that is accepted here.

use std::time::Duration;

use super::accepted::telling_tests;
use super::crash::commonest;
use super::diagnostic::{Diagnostic, Kind};
use super::evidence::Evidence;
use crate::messages::{Message, message};
use crate::problem::Judged;
use crate::runner::{INPUT_TXT, ProcessRunner, Setting};
use crate::suite::{RunResult, Runner, Stage};
use crate::toolchain::{Place, Source, has_short_main, pattern};

/// Enough for any runtime to start, and to solve a small input.
const QUICK_RUN: Duration = Duration::from_secs(1);
/// A recursion that is too deep shows long before this.
const RECURSION_TIME: Duration = Duration::from_millis(500);

pub(super) fn objections<P: Judged>(evidence: &Evidence<'_, P>) -> anyhow::Result<Vec<Diagnostic>> {
    let mut objections = Vec::from_iter(local_file(evidence)?);
    if let Some(source) = evidence.source {
        objections.extend(class_names(evidence, source));
        objections.extend(time(evidence, source));
        objections.extend(recursion_limit(evidence, source)?);
    }
    Ok(objections)
}

fn objection(place: Option<Place>, sentence: Message) -> Diagnostic {
    Diagnostic::new(Kind::Portability, place, sentence)
}

/// Many programs read `input.txt` only at home, so it takes a run without that one file to tell.
fn local_file<P: Judged>(evidence: &Evidence<'_, P>) -> anyhow::Result<Option<Diagnostic>> {
    if !evidence.runner.setting.has_input_txt {
        return Ok(None);
    }
    // The first tests have answers that a program can print without reading anything.
    let middle = evidence.tests.len() / 2;
    let mut program = evidence.runner.program.clone();
    // With nothing to read it may hang, but a run that is merely slow must not pass for that.
    let ample_time = QUICK_RUN + 2 * evidence.passed[middle].time;
    program.limits.time = program.limits.time.min(ample_time);
    let setting = Setting { has_input_txt: false, ..evidence.runner.setting };
    if !ProcessRunner::new(program, setting).confirm(&evidence.tests[middle])?.is_failure() {
        return Ok(None);
    }
    let lines = evidence.source.map(|source| source.files.find(&regex_lite::escape(INPUT_TXT)));
    let place = lines.and_then(|lines| lines.into_iter().next());
    Ok(Some(objection(place, message("reads-local-file").with("file", INPUT_TXT))))
}

fn class_names<P: Judged>(evidence: &Evidence<'_, P>, source: &Source) -> Vec<Diagnostic> {
    let built = evidence.runner.program.built.as_ref();
    let Some(main_class) = built.and_then(|built| built.main_class.as_ref()) else {
        return Vec::new();
    };
    let first_line = |expression: &str| source.files.find(expression).into_iter().next();
    let mut objections = Vec::new();
    if has_short_main(&source.files.code()) {
        objections.push(objection(first_line(r"\bmain\s*\("), message("refuses-short-main")));
    }
    if main_class.contains('.') {
        let place = first_line(r"^\s*package\s");
        objections.push(objection(place, message("refuses-package")));
    }
    // A judge whose programs use files takes any name. The copy is named after the public class.
    let file_name = source.files.name();
    let names = [main_class.rsplit('.').next(), file_name.strip_suffix(".java")];
    let other_name = names.into_iter().flatten().find(|&name| name != "Main");
    if let Some(name) = other_name.filter(|_| evidence.edition.files.is_none()) {
        let place = first_line(&format!(r"\bclass\s+{}", regex_lite::escape(name)));
        objections.push(objection(place, message("refuses-class-name").with("name", name)));
    }
    objections
}

fn time<P: Judged>(evidence: &Evidence<'_, P>, source: &Source) -> Option<Diagnostic> {
    let fresh = evidence.passed.iter().filter(|result| result.is_fresh);
    let worst = fresh.map(|result| result.time).max()?;
    let allowed = source.language.allowance.time_on_boj(evidence.limits.time);
    if evidence.edition.name != "boj" || worst <= allowed {
        return None;
    }
    let sentence = message("slower-than-boj-allows")
        .with("seconds", format!("{:.1}", worst.as_secs_f64()))
        .with("language", source.language.name)
        .with("allowed", allowed.as_secs_f64().to_string());
    Some(objection(None, sentence).and(source.advice_for_speed()))
}

/// PyPy counts its recursion limit in bytes, so it may go deeper than CPython, which counts calls.
fn recursion_limit<P: Judged>(
    evidence: &Evidence<'_, P>,
    source: &Source,
) -> anyhow::Result<Option<Diagnostic>> {
    let builder = evidence.builder.filter(|_| source.language.any_dialect_counts);
    let Some(builder) = builder.filter(|_| may_recurse(&source.files.code())) else {
        return Ok(None);
    };
    let Some(mut program) = builder.build_next(&evidence.runner.program)? else { return Ok(None) };
    program.limits.time = RECURSION_TIME;
    let dialect = program.dialect().unwrap_or_default();

    // The slowest tests, which come last, have the longest paths.
    let mut tests = telling_tests(evidence.tests);
    tests.extend(evidence.tests.iter().rev().take(2));
    tests.retain(|test| !test.is_small());
    let overflow = pattern(source.language.errors.stack_overflow);
    let overflows = |result: &RunResult| result.is_failure() && overflow.is_match(&result.errors);
    let runner = evidence.runner.with_program(program);
    let results = runner.run_until(Stage::Diagnosing, &tests, &overflows)?;
    let Some((test, result)) = tests.iter().zip(&results).find(|(_, result)| overflows(result))
    else {
        return Ok(None);
    };
    let sentence = message("overflows-in-other-dialect")
        .with("dialect", dialect)
        .with("input", P::description(&test.case));
    let place = commonest(&source.own_frames(&result.errors));
    Ok(Some(objection(place, sentence).and([message(source.language.errors.recursion_remedy)])))
}

/// Whether some Python function names itself or a later one, as one in every recursion must.
fn may_recurse(code: &str) -> bool {
    let header = pattern(r"^(\s*)def\s+([^\s(]+)");
    let lines: Vec<&str> = code.lines().filter(|line| !line.trim().is_empty()).collect();
    let mut later_names = Vec::new();
    for (index, line) in lines.iter().enumerate().rev() {
        let Some(found) = header.captures(line) else { continue };
        later_names.push(format!("{}(", &found[2]));
        let is_inside = |line: &&&str| line.len() - line.trim_start().len() > found[1].len();
        let after_name = &line[found[0].len()..];
        let mut body = lines[index + 1..].iter().take_while(is_inside).chain([&after_name]);
        if body.any(|line| later_names.iter().any(|name| line.contains(name))) {
            return true;
        }
    }
    false
}
