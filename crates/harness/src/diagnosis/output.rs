//! Output that is missing, or that has other text around the answer.

use super::diagnostic::{Diagnostic, Kind};
use super::evidence::{Evidence, Seen};
use crate::problem::Judged;
use crate::suite::{Counterexample, RunResult, Test};
use crate::text::{clipped, tokens};
use crate::toolchain::pattern;

/// Takes the answer out of an output, given how many words the answer has.
type Extract = fn(&str, usize) -> String;

const WAYS: [(Extract, &str); 4] = [
    (last_words, "text before the answer"),
    (first_words, "text after the answer"),
    (numbers_only, "words or signs around the answer"),
    (lines_of_one_number, "lines among the answers"),
];

pub(super) fn no_output<P: Judged>(
    evidence: &Evidence<'_, P>,
    failure: &Counterexample<P>,
) -> Option<Diagnostic> {
    let Counterexample { test, result } = failure;
    if !result.output.trim().is_empty() {
        return None;
    }
    let answer_words = tokens(&test.expected).count();
    let (place, message) = if let Some(file) = &result.stray_file {
        let message = format!("It prints nothing, but writes `{file}`. Print to standard output.");
        (evidence.line_with(&regex_lite::escape(file)), message)
    } else if test.accepts(&last_words(&result.errors, answer_words)) {
        (None, "It prints nothing: the answer went to standard error instead.".to_owned())
    } else if !result.errors.trim().is_empty() {
        (None, "It prints nothing, though it writes to standard error.".to_owned())
    } else {
        let message = "It prints nothing, not even to standard error or a file. Check that it \
                       reaches its output, and flushes or closes what it writes to.";
        (None, message.to_owned())
    };
    Some(Diagnostic::new(Kind::NoOutput, place, message))
}

/// One way of taking out the answer must work on most of the `failures`, so that it is no chance.
/// The second value says whether it works on them all.
pub(super) fn extra_output<P: Judged>(
    evidence: &Evidence<'_, P>,
    failure: &Counterexample<P>,
    failures: &[Seen<'_, P>],
) -> Option<(Diagnostic, bool)> {
    let works = |extract: Extract, test: &Test<P>, result: &RunResult| {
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
        if extra.is_empty() { "" } else { &format!(", such as `{}`", clipped(extra, 30)) };
    let is_all = right == failures.len();
    let message = if is_all {
        format!("It is right apart from extra {what}{example}. Print only the answer.")
    } else {
        format!(
            "It prints extra {what}{example}. Without that it would pass {right} of the {} inputs \
             that it failed.",
            failures.len()
        )
    };
    // A word that it prints, and that one line of its source holds, comes from that line.
    let word = pattern(r"[^\s\d[:punct:]]{2,}").find(extra);
    let literal = word.map(|word| format!(r#"["'`].*{}"#, regex_lite::escape(word.as_str())));
    let place = literal.and_then(|literal| evidence.line_with(&literal));
    Some((Diagnostic::new(Kind::ExtraOutput, place, message), is_all))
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
