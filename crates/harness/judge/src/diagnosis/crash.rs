//! An exception or a crash: what it was, and where.

use gridlab_exec::{Exception, Place, pattern};
use gridlab_problem::suite::Test;
use gridlab_words::{message, verbatim};

use super::diagnostic::{Diagnostic, Kind};
use super::evidence::Evidence;
use super::recursion;
use crate::runner::RunResult;
use crate::search::Counterexample;

const MAX_MESSAGE_CHARACTERS: usize = 160;
/// A word in the name of a crash, and what it means for the learner.
const MEANINGS: [[&str; 2]; 8] = [
    ["SIGSEGV", "crash-bad-memory"],
    ["SIGBUS", "crash-bad-memory"],
    ["SIGFPE", "crash-division"],
    ["access violation", "crash-foreign-memory"],
    ["heap corruption", "crash-foreign-memory"],
    ["stack overflow", "crash-stack-overflow"],
    ["division by zero", "crash-division"],
    ["DLL", "crash-library"],
];

/// The exception in `errors`, which the program wrote on `test`.
pub(super) fn exception(
    evidence: &Evidence<'_>,
    test: &Test,
    errors: &str,
) -> anyhow::Result<Option<Diagnostic>> {
    for language in evidence.program.languages() {
        let Some(Exception { name, message: detail, trace }) =
            language.about().errors.exception(errors)
        else {
            continue;
        };
        let detail: String = detail.trim().chars().take(MAX_MESSAGE_CHARACTERS).collect();
        let text = if detail.is_empty() { name.to_owned() } else { format!("{name}: {detail}") };
        let text = language.about().errors.explain_number(name).unwrap_or_else(|| verbatim(text));
        let in_english = text.in_english();
        let is = |expression: &str| pattern(expression).is_match(&in_english);
        let frames = evidence.source.map(|source| source.own_frames(&trace)).unwrap_or_default();
        let place = frames.first().cloned();
        return Ok(Some(if is(language.about().errors.stack_overflow) {
            recursion::overflow(evidence, test, &frames, errors)?
        } else if is(language.about().errors.missing_file) {
            let file = pattern(r#"['"](.+?)['"]|^(\S+) \("#).captures(&detail);
            let file = file.as_ref().and_then(|found| found.get(1).or(found.get(2)));
            missing_file(place, file.map(|name| name.as_str()))
        } else if language.about().errors.out_of_bounds.is_some_and(is) {
            Diagnostic::new(
                Kind::OutOfBounds,
                place,
                message("out-of-range").with("exception", text),
            )
        } else {
            Diagnostic::new(Kind::Exception, place, text)
        }));
    }
    Ok(None)
}

pub(super) fn missing_file(place: Option<Place>, file: Option<&str>) -> Diagnostic {
    let sentence = match file {
        Some(file) => message("opens-named-file").with("file", file),
        None => message("opens-a-file"),
    };
    Diagnostic::new(Kind::ReadsFile, place, sentence)
}

/// The place that occurs most often, and of those the first.
pub(super) fn commonest(places: &[Place]) -> Option<Place> {
    let count = |place: &&Place| {
        places.iter().filter(|other| other.line == place.line && other.file == place.file).count()
    };
    places.iter().rev().max_by_key(count).cloned()
}

/// A crash of which nothing more is known.
pub(super) fn unexplained(evidence: &Evidence<'_>, failure: &Counterexample) -> Option<Diagnostic> {
    let RunResult { crash: Some(crash), errors, .. } = &failure.result else { return None };
    let status = crash.strip_prefix("exit status ");
    // C lets `main` be `void`, and the status is then whatever a register held.
    let is_c = evidence.is_always_checked();
    if let Some(place) = evidence.line_with(r"\bvoid\s+main\s*\(").filter(|_| is_c)
        && let Some(status) = status
    {
        let how = message("ended-with-status").with("status", status);
        let diagnostic = Diagnostic::new(Kind::Exception, Some(place), how);
        return Some(diagnostic.and([message("advice-void-main")]));
    }
    let how = match status {
        Some(status) => message("ended-with-status").with("status", status),
        None => message("ended-with-crash").with("crash", crash.as_str()),
    };
    let meaning = MEANINGS.iter().find(|[sign, _]| crash.contains(sign));
    let last_words = errors.trim_end().lines().last().map(|line| {
        let line: String = line.chars().take(MAX_MESSAGE_CHARACTERS).collect();
        message("errors-end-with").with("line", line)
    });
    let diagnostic = Diagnostic::new(Kind::Exception, None, how);
    Some(diagnostic.and(meaning.map(|[_, meaning]| message(meaning))).and(last_words))
}
