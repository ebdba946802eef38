//! Output that is missing, or that has other text around the answer.

use gridlab_exec::pattern;
use gridlab_problem::suite::Test;
use gridlab_words::{clipped, message, tokens};

use super::diagnostic::{Diagnostic, Kind};
use super::evidence::{Evidence, Seen};
use crate::runner::RunResult;
use crate::search::Counterexample;

/// Takes the answer out of an output, given how many words the answer has.
type Extract = fn(&str, usize) -> String;

/// Each way, and the sentence that says where the extra text is.
const WAYS: [(Extract, &str); 4] = [
    (last_words, "extra-before"),
    (first_words, "extra-after"),
    (numbers_only, "extra-around"),
    (lines_of_one_number, "extra-among"),
];

pub(super) fn no_output(evidence: &Evidence<'_>, failure: &Counterexample) -> Option<Diagnostic> {
    let Counterexample { test, result } = failure;
    if !result.is_silent() {
        return None;
    }
    let answer_words = tokens(&test.expected).count();
    let mut place = None;
    let sentence = if let Some(file) = &result.stray_file {
        place = evidence.line_with(&regex_lite::escape(file));
        message("silent-but-writes-file").with("file", file.as_str())
    } else if test.accepts(&last_words(&result.errors, answer_words)) {
        message("silent-answer-in-errors")
    } else if !result.errors.trim().is_empty() {
        message("silent-but-writes-errors")
    } else {
        message("silent")
    };
    Some(Diagnostic::new(Kind::NoOutput, place, sentence))
}

/// One way of taking out the answer must work on most of the `failures`, so that it is no chance.
/// The second value says whether it works on them all.
pub(super) fn extra_output(
    evidence: &Evidence<'_>,
    failure: &Counterexample,
    failures: &[Seen<'_>],
) -> Option<(Diagnostic, bool)> {
    let works = |extract: Extract, test: &Test, result: &RunResult| {
        test.accepts(&extract(&result.output, tokens(&test.expected).count()))
    };
    let score = |extract: Extract| {
        failures.iter().filter(|(test, result)| works(extract, test, result)).count()
    };
    let mut ways = WAYS.to_vec();
    ways.retain(|&(extract, _)| works(extract, &failure.test, &failure.result));
    let &(extract, what) = ways.iter().rev().max_by_key(|&&(extract, _)| score(extract))?;
    let right = score(extract);
    if 2 * right < failures.len() {
        return None;
    }

    let answer: Vec<&str> = failure.test.expected.lines().collect();
    let mut lines = failure.result.output.lines().map(str::trim);
    let extra = lines.find(|line| !line.is_empty() && !answer.contains(line)).unwrap_or_default();
    let example =
        (!extra.is_empty()).then(|| message("extra-example").with("text", clipped(extra, 30)));
    let is_all = right == failures.len();
    let otherwise = if is_all {
        message("extra-is-only-fault").with("failed", failures.len())
    } else {
        message("extra-is-one-fault").with("right", right).with("failed", failures.len())
    };
    // A word that it prints, and that one line of its source holds, comes from that line.
    let word = pattern(r"[^\s\d[:punct:]]{2,}").find(extra);
    let literal = word.map(|word| format!(r#"["'`].*{}"#, regex_lite::escape(word.as_str())));
    let place = literal.and_then(|literal| evidence.line_with(&literal));
    let diagnostic = Diagnostic::new(Kind::ExtraOutput, place, message(what));
    Some((diagnostic.and(example).and([otherwise]), is_all))
}

fn last_words(output: &str, count: usize) -> String {
    let words: Vec<&str> = tokens(output).collect();
    words[words.len().saturating_sub(count)..].join(" ")
}

fn first_words(output: &str, count: usize) -> String {
    tokens(output).take(count).collect::<Vec<&str>>().join(" ")
}

fn numbers_only(output: &str, _: usize) -> String {
    output.replace(|character: char| !character.is_ascii_digit() && !"-.".contains(character), " ")
}

fn lines_of_one_number(output: &str, _: usize) -> String {
    let lines = output.lines().filter(|line| line.trim().parse::<i64>().is_ok());
    lines.collect::<Vec<&str>>().join("\n")
}
