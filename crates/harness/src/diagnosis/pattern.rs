//! What the runs show of a fault that has no name: which answers are wrong, and on which inputs.

use std::collections::{BTreeMap, BTreeSet};

use super::evidence::Seen;
use crate::problem::{Judged, Property};
use crate::suite::{Answer, Verdict, answers};
use crate::text::tokens;

/// A property is reported only if it could hold for all the failures by chance less often than this.
const MAX_CHANCE: f64 = 0.02;
/// Fewer wrong outputs than this show no rule.
const MIN_OUTPUTS: usize = 4;
const ORDINALS: [&str; 4] = ["first", "second", "third", "fourth"];

/// A sentence or two on a program's results, of which at least one is a failure.
pub(super) fn describe<P: Judged>(seen: &[Seen<'_, P>]) -> String {
    let (failed, passed): (Vec<Seen<'_, P>>, Vec<Seen<'_, P>>) =
        seen.iter().partition(|(_, result)| result.is_failure());
    let mut wrong = failed.clone();
    wrong.retain(|(_, result)| result.verdict == Verdict::WrongAnswer);

    let mut sentences = Vec::from_iter(which_answers(seen, &wrong));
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
        Some((property, passing)) => format!(
            "It fails only when {}: on {} of {} such inputs, and on none of {} others.",
            property.clause,
            failed.len(),
            failed.len() + passing,
            passed.len() - passing
        ),
        None if passed.is_empty() && failed.len() > 1 => {
            format!("It fails on all {} inputs that were tried.", failed.len())
        }
        None => {
            format!("It fails on {} of the {} inputs that were tried.", failed.len(), seen.len())
        }
    });
    sentences.join(" ")
}

fn which_answers<P: Judged>(seen: &[Seen<'_, P>], wrong: &[Seen<'_, P>]) -> Option<String> {
    let (first_test, first) = wrong.first()?;
    let is_same = |(_, result): &Seen<'_, P>| tokens(&result.output).eq(tokens(&first.output));
    if wrong.len() >= MIN_OUTPUTS && seen.iter().all(is_same) {
        return Some("It prints the same output for every input.".into());
    }
    let printed = tokens(&first.output).count();
    let wanted = tokens(&first_test.expected).count();
    if printed != wanted {
        return Some(format!(
            "It prints {printed} words or numbers where the answer has {wanted}."
        ));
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
    let label = |position: usize, answer: &Answer| {
        let ordinal = ORDINALS.get(position).unwrap_or(&"last");
        let name = if answer.name.is_empty() { "" } else { &format!(" ({})", answer.name) };
        format!("the {ordinal} answer{name}")
    };
    let labels: Vec<String> = by_position.iter().map(|(&at, all)| label(at, &all[0])).collect();
    let how = how_wrong(by_position.values().next()?);
    Some(match (labels.as_slice(), how) {
        (_, Some(how)) if count == 1 => format!("When wrong, the answer is always {how}."),
        (_, None) if count == 1 => return None,
        ([only], Some(how)) => format!("Only {only} is wrong, and it is always {how}."),
        ([only], None) => format!("Only {only} is wrong."),
        _ if labels.len() < count => format!("Only {} are wrong.", labels.join(" and ")),
        _ => format!("Every answer is wrong at times, so start with {}.", labels[0]),
    })
}

/// Such as "1 too large", if all these wrong values of one answer share it.
fn how_wrong(answers: &[Answer]) -> Option<String> {
    let difference = |answer: &Answer| {
        answer.actual.parse::<i64>().ok()?.checked_sub(answer.expected.parse().ok()?)
    };
    let differences: BTreeSet<i64> = answers.iter().map(difference).collect::<Option<_>>()?;
    let (&lowest, &highest) = differences.first().zip(differences.last())?;
    if answers.len() < MIN_OUTPUTS || lowest.signum() != highest.signum() || lowest == 0 {
        return None;
    }
    let direction = if lowest > 0 { "too large" } else { "too small" };
    let amount = if lowest == highest { &format!("{} ", lowest.unsigned_abs()) } else { "" };
    Some(format!("{amount}{direction}"))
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
        describe(&Vec::from_iter(tests.iter().zip(&results)))
    }

    #[test]
    fn it_finds_the_answer_and_the_property() {
        let text = described(|sum, largest, _| format!("{sum} {}", largest.min(8)));
        let start = "Only the second answer (largest) is wrong, and it is always 1 too small. \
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
