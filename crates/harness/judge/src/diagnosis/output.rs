//! Output that is missing, or that has other text around the answer.

use gridlab_exec::{Place, pattern};
use gridlab_problem::suite::Test;
use gridlab_words::{Message, clipped, message, tokens};

use super::diagnostic::{Diagnosis, Diagnostic, Kind};
use super::evidence::{Evidence, Seen};
use crate::runner::{AnswerPlace, Observation};
use crate::search::Counterexample;

pub(super) fn no_output(evidence: &Evidence<'_>, failure: &Counterexample) -> Option<Diagnostic> {
    let Counterexample { test, result } = failure;
    if !result.is_silent() {
        return None;
    }
    let mut place = None;
    let sentence = if let Some(file) = &result.stray_file {
        place = evidence.line_with(&regex_lite::escape(file));
        message("silent-but-writes-file").with("file", file.as_str())
    } else if AnswerPlace::End.is_right(test, &result.errors) {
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
    let score = |place: &AnswerPlace| {
        failures.iter().filter(|(test, result)| place.is_right(test, &result.output)).count()
    };
    let mut places = AnswerPlace::ALL.to_vec();
    places.retain(|place| place.is_right(&failure.test, &failure.result.output));
    let place = places.into_iter().rev().max_by_key(score)?;
    let right = score(&place);
    if 2 * right < failures.len() {
        return None;
    }

    let is_all = right == failures.len();
    let otherwise = if is_all {
        message("extra-is-only-fault").with("failed", failures.len())
    } else {
        message("extra-is-one-fault").with("right", right).with("failed", failures.len())
    };
    let sentence = message(match place {
        AnswerPlace::End => "extra-before",
        AnswerPlace::Start => "extra-after",
        AnswerPlace::Numbers => "extra-around",
        AnswerPlace::NumberLines => "extra-among",
    });
    let (example, line) = example(evidence, &failure.test, &failure.result.output, place);
    Some((Diagnostic::new(Kind::ExtraOutput, line, sentence).and(example).and([otherwise]), is_all))
}

/// Mentions, after the causes, the extra text that the report has looked past. If the
/// counterexample does not show it, the `chatty` run does.
pub(crate) fn add_extra_text(
    diagnosis: &mut Diagnosis,
    evidence: &Evidence<'_>,
    counterexample: &Observation,
    chatty: &Observation,
    place: AnswerPlace,
) {
    let taken = message(match place {
        AnswerPlace::End => "extra-past-to-end",
        AnswerPlace::Start => "extra-past-to-start",
        AnswerPlace::Numbers | AnswerPlace::NumberLines => "extra-past-to-numbers",
    });
    let (sentence, test, output) = match &counterexample.result.whole_output {
        Some(output) => ("extra-too", &counterexample.test, output),
        None => ("extra-too-elsewhere", &chatty.test, &chatty.result.output),
    };
    let (example, line) = example(evidence, test, output, place);
    let extra = Diagnostic::new(Kind::ExtraOutput, line, message(sentence));
    let diagnostics = &mut diagnosis.diagnostics;
    let causes = diagnostics.iter().take_while(|each| !each.is_warning).count();
    diagnostics.insert(causes, extra.and(example).and([taken]));
}

/// A sentence that quotes a line of the extra text, and the line of the source that prints it.
fn example(
    evidence: &Evidence<'_>,
    test: &Test,
    output: &str,
    place: AnswerPlace,
) -> (Option<Message>, Option<Place>) {
    let answer = place.answer(test, output);
    let is_extra = |line: &&str| tokens(line).any(|word| tokens(&answer).all(|own| own != word));
    let Some(extra) = output.lines().find(is_extra) else { return (None, None) };
    let example = message("extra-example").with("text", clipped(extra.trim(), 30));
    // A word that it prints, and that one line of its source holds, comes from that line.
    let word = pattern(r"[^\s\d[:punct:]]{2,}").find(extra);
    let literal = word.map(|word| format!(r#"["'`].*{}"#, regex_lite::escape(word.as_str())));
    (Some(example), literal.and_then(|literal| evidence.line_with(&literal)))
}
