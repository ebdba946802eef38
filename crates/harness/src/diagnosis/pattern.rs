//! What the runs show of a fault that has no name: which answers are wrong, and on which inputs.

use std::collections::{BTreeMap, BTreeSet};

use super::diagnostic::{Diagnostic, Kind};
use super::evidence::Seen;
use crate::messages::{Message, message};
use crate::problem::{Judged, Property};
use crate::suite::{Answer, Verdict, answers};
use crate::text::tokens;

/// A property is reported only if it could hold for all the failures by chance less often than this.
const MAX_CHANCE: f64 = 0.02;
/// Fewer wrong outputs than this show no rule.
const MIN_OUTPUTS: usize = 4;

/// A few sentences on a program's results, of which at least one is a failure.
pub(super) fn describe<P: Judged>(seen: &[Seen<'_, P>]) -> Diagnostic {
    let (failed, passed): (Vec<Seen<'_, P>>, Vec<Seen<'_, P>>) =
        seen.iter().partition(|(_, result)| result.is_failure());
    let mut wrong = failed.clone();
    wrong.retain(|(_, result)| result.verdict == Verdict::WrongAnswer);

    let mut sentences = which_answers(seen, &wrong).unwrap_or_default();
    let holders = |property: &Property<P::Case>, runs: &[Seen<'_, P>]| {
        runs.iter().filter(|(test, _)| (property.holds)(&test.case)).count()
    };
    let mut candidates: Vec<(Property<P::Case>, usize)> = Vec::new();
    for property in P::properties() {
        if holders(&property, &failed) == failed.len() {
            let passing = holders(&property, &passed);
            let share = (passing + failed.len()) as f64 / seen.len() as f64;
            if share.powi(failed.len() as i32) < MAX_CHANCE {
                candidates.push((property, passing));
            }
        }
    }
    // Of the properties that separate about equally well, the first is the simplest.
    let fewest = candidates.iter().map(|&(_, passing)| passing).min().unwrap_or(0);
    let best = candidates.iter().find(|&&(_, passing)| passing <= fewest + fewest / 8);
    sentences.push(match best {
        Some((property, passing)) => message("fails-only-when")
            .with("property", P::messages().message(property.clause))
            .with("failed", failed.len())
            .with("such", failed.len() + passing)
            .with("others", passed.len() - passing),
        None if passed.is_empty() && failed.len() > 1 => {
            message("fails-on-all").with("tried", failed.len())
        }
        None => message("fails-on-some").with("failed", failed.len()).with("tried", seen.len()),
    });
    let first = sentences.remove(0);
    Diagnostic::new(Kind::Pattern, None, first).and(sentences)
}

fn which_answers<P: Judged>(seen: &[Seen<'_, P>], wrong: &[Seen<'_, P>]) -> Option<Vec<Message>> {
    let (first_test, first) = wrong.first()?;
    let is_same = |(_, result): &Seen<'_, P>| tokens(&result.output).eq(tokens(&first.output));
    if wrong.len() >= MIN_OUTPUTS && seen.iter().all(is_same) {
        return Some(vec![message("same-output")]);
    }
    let printed = tokens(&first.output).count();
    let wanted = tokens(&first_test.expected).count();
    if printed != wanted {
        return Some(vec![
            message("wrong-word-count").with("printed", printed).with("wanted", wanted),
        ]);
    }

    let mut by_position: BTreeMap<usize, Vec<Answer>> = BTreeMap::new();
    for (test, result) in wrong {
        let all = answers(test, &result.output).unwrap_or_default();
        for (position, answer) in all.into_iter().enumerate().filter(|(_, answer)| answer.is_wrong)
        {
            by_position.entry(position).or_default().push(answer);
        }
    }
    let count = first_test.expected.lines().count();
    let how = how_wrong(by_position.values().next()?);
    let mut labels = by_position.iter().map(|(&position, all)| label::<P>(position, &all[0]));
    let first = labels.next()?;
    let which = match by_position.len() {
        _ if count == 1 => return Some(Vec::from_iter(how)),
        1 => {
            let only = message("only-one-answer-wrong").with("answer", first);
            return Some([only].into_iter().chain(how).collect());
        }
        several if several < count => {
            let and = |list, next| message("and").with("first", list).with("second", next);
            message("only-some-answers-wrong").with("answers", labels.fold(first, and))
        }
        _ => message("every-answer-wrong").with("answer", first),
    };
    Some(vec![which])
}

/// Such as "the second answer (largest)".
fn label<P: Judged>(position: usize, answer: &Answer) -> Message {
    let ordinal = message("answer-at").with("position", position + 1);
    if answer.name.is_empty() {
        return ordinal;
    }
    message("named-answer").with("answer", ordinal).with("name", P::messages().message(answer.name))
}

/// Such as "1 too large", if all these wrong values of one answer share it.
fn how_wrong(answers: &[Answer]) -> Option<Message> {
    let difference = |answer: &Answer| {
        answer.actual.parse::<i64>().ok()?.checked_sub(answer.expected.parse().ok()?)
    };
    let differences: BTreeSet<i64> = answers.iter().map(difference).collect::<Option<_>>()?;
    let (&lowest, &highest) = differences.first().zip(differences.last())?;
    if answers.len() < MIN_OUTPUTS || lowest.signum() != highest.signum() || lowest == 0 {
        return None;
    }
    let amount = lowest.unsigned_abs();
    Some(match (lowest > 0, lowest == highest) {
        (true, true) => message("too-large-by").with("amount", amount),
        (true, false) => message("too-large"),
        (false, true) => message("too-small-by").with("amount", amount),
        (false, false) => message("too-small"),
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::problem::toy::Toy;
    use crate::suite::{Fake, Runner, default_tests};

    fn described(program: impl Fn(usize, usize, &[usize]) -> String) -> String {
        let runner = Fake(|_, digits: &[usize]| {
            Ok(program(digits.iter().sum(), *digits.iter().max().unwrap(), digits))
        });
        let tests = default_tests::<Toy>(&()).unwrap();
        let results = runner.run_to_diagnose(&Vec::from_iter(&tests)).unwrap();
        describe(&Vec::from_iter(tests.iter().zip(&results))).text()
    }

    #[test]
    fn it_finds_the_answer_and_the_property() {
        let text = described(|sum, largest, _| format!("{sum} {}", largest.min(8)));
        let start = "Only the second answer (largest) is wrong. Each wrong value is 1 too small. \
                     It fails only when a digit is 9:";
        assert!(text.starts_with(start), "{text}");
    }

    #[test]
    fn a_property_that_explains_nothing_is_not_reported() {
        let text = described(|sum, largest, digits| format!("{} {largest}", sum + digits[0] % 2));
        assert!(!text.contains("only when"), "{text}");
    }

    #[test]
    fn a_constant_output_is_noticed() {
        assert!(described(|_, _, _| "1 1".into()).starts_with("It prints the same output"));
    }
}
