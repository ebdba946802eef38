//! What the runs show of a fault that has no name: which answers are wrong, and on which inputs.

use std::collections::{BTreeMap, BTreeSet};

use gridlab_problem::suite::{Answer, answers};
use gridlab_problem::{AnyCase, Property};
use gridlab_words::{Message, message, one_line, tokens};

use super::diagnostic::{Diagnostic, Kind};
use super::property::Runs;
use crate::naming::Column;
use crate::runner::Observation;
use crate::verdict::Verdict;

/// Fewer wrong outputs than this show no rule.
const MIN_OUTPUTS: usize = 4;

/// A few sentences on a program's runs. The first of them is the counterexample's.
pub(super) fn describe(mut runs: Runs<'_>) -> anyhow::Result<Diagnostic> {
    if let Some(constant) = constant_output(&runs.all) {
        return Ok(Diagnostic::new(Kind::Pattern, None, constant));
    }
    let property = runs.telling_property()?;
    let mut sentences = which_answers(&runs.all).unwrap_or_default();
    let ends_otherwise = |run: &&Observation| {
        run.result.is_failure() && run.result.verdict != runs.all[0].result.verdict
    };
    sentences.push(which_inputs(&runs.all, property));
    if let Some(other) = runs.all.iter().find(ends_otherwise).map(|run| run.result.verdict) {
        let count = runs.all.iter().filter(|run| run.result.verdict == other).count();
        let verdict = message("verdict").with("name", other.name());
        sentences.push(message("fails-otherwise").with("count", count).with("verdict", verdict));
    }
    let first = sentences.remove(0);
    Ok(Diagnostic::new(Kind::Pattern, None, first).and(sentences))
}

fn constant_output(runs: &[Observation]) -> Option<Message> {
    let output = &runs[0].result.output;
    let is_same = |run: &Observation| tokens(&run.result.output).eq(tokens(output));
    let failed = runs.iter().filter(|run| run.result.is_failure()).count();
    let is_constant = failed >= MIN_OUTPUTS && runs.iter().all(is_same);
    is_constant
        .then(|| message("same-output").with("output", one_line(output)).with("tried", runs.len()))
}

fn which_inputs(runs: &[Observation], property: Option<Property<AnyCase>>) -> Message {
    let tried = runs.len();
    let failed = runs.iter().filter(|run| run.result.is_failure()).count();
    let Some(property) = property else {
        let id = if failed == tried && tried > 1 { "fails-on-all" } else { "fails-on-some" };
        return message(id).with("failed", failed).with("tried", tried);
    };
    let such = runs.iter().filter(|run| (property.holds)(&run.test.case)).count();
    message("fails-only-when")
        .with("property", runs[0].test.task.message(property.clause))
        .with("failed", failed)
        .with("such", such)
        .with("others", tried - such)
}

fn which_answers(runs: &[Observation]) -> Option<Vec<Message>> {
    let example = &runs[0];
    let printed = tokens(&example.result.output).count();
    let wanted = tokens(&example.test.expected).count();
    if printed != wanted {
        return Some(vec![
            message("wrong-word-count").with("printed", printed).with("wanted", wanted),
        ]);
    }

    let wrong = runs.iter().filter(|run| run.result.verdict == Verdict::WrongAnswer);
    if wrong.clone().count() < MIN_OUTPUTS {
        return None;
    }
    let mut by_position: BTreeMap<usize, Vec<Answer>> = BTreeMap::new();
    for run in wrong {
        // Of an output with too many lines, nobody can say which answers are wrong.
        for (position, answer) in answers(&run.test, &run.result.output)?.into_iter().enumerate() {
            if answer.is_wrong {
                by_position.entry(position).or_default().push(answer);
            }
        }
    }
    let (&earliest, wrong_values) = by_position.first_key_value()?;
    let mut labels = by_position.iter().map(|(&position, all)| label(position, &all[0]));
    let first = labels.next()?;
    let count = example.test.expected.lines().count();
    let mut sentences = match by_position.len() {
        _ if count == 1 => Vec::new(),
        1 => vec![message("only-one-answer-wrong").with("answer", first.clone())],
        several if several < count => {
            let last = labels.next_back()?;
            let join = |id, list, next| message(id).with("first", list).with("second", next);
            let others = labels.fold(first.clone(), |list, next| join("comma", list, next));
            vec![message("only-some-answers-wrong").with("answers", join("and", others, last))]
        }
        _ => vec![message("every-answer-wrong")],
    };

    if by_position.len() > 1 {
        // A later answer builds on an earlier one, so that is where to look, if the example shows it.
        if !answers(&example.test, &example.result.output)?[earliest].is_wrong {
            return Some(sentences);
        }
        sentences.push(message("start-with").with("answer", first));
    }
    let column = Column::new(earliest, runs.iter().map(|run| (&run.test, &run.result.output)));
    match column.as_trivial().filter(|_| wrong_values.len() >= MIN_OUTPUTS) {
        Some(what) if count == 1 => sentences.push(message("always-prints").with("what", what)),
        Some(what) => sentences.push(message("always-prints-there").with("what", what)),
        None if by_position.len() == 1 => sentences.extend(how_wrong(wrong_values)),
        None => {}
    }
    Some(sentences)
}

/// Such as "the second answer (largest)".
fn label(position: usize, answer: &Answer) -> Message {
    let ordinal = message("answer-at").with("position", position + 1);
    message("named-answer").with("answer", ordinal).with("name", answer.name.clone())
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
    use gridlab_problem::toy;

    use super::*;
    use crate::runner::{Runner, fake};

    /// What is said of a program that is known from its runs on these inputs, and fails the first.
    fn described(
        inputs: &[&[usize]],
        program: impl Fn(usize, usize, &[usize]) -> String,
    ) -> String {
        let runner = fake(|_, digits: &[usize]| {
            Ok(program(digits.iter().sum(), *digits.iter().max().unwrap(), digits))
        });
        let observe = |digits: &&[usize]| {
            let test = toy::test(digits);
            Observation { result: runner.confirm(&test).unwrap(), test }
        };
        let runs = Runs::starting_from(&runner, inputs.iter().map(observe).collect(), &[]);
        describe(runs.unwrap()).unwrap().text()
    }

    #[test]
    fn it_finds_the_answer_and_the_property() {
        let text = described(&[&[9]], |sum, largest, _| format!("{sum} {}", largest.min(8)));
        let start = "Only the second answer (largest) is wrong. Each wrong value is 1 too small. \
                     In our runs it fails only when a digit is 9:";
        assert!(text.starts_with(start), "{text}");
    }

    #[test]
    fn a_property_that_explains_nothing_is_not_reported() {
        let program = |sum, largest, digits: &[usize]| format!("{} {largest}", sum + digits[0] % 2);
        let text = described(&[&[1]], program);
        assert!(!text.contains("only when"), "{text}");
    }

    #[test]
    fn a_property_that_all_the_known_failures_share_by_chance_is_broken() {
        // It fails from 7 digits on, and no tiny input has so many.
        let program =
            |sum, largest, digits: &[usize]| format!("{} {largest}", sum + digits.len() / 7);
        let nines: Vec<Vec<usize>> =
            (7..20).map(|count| [vec![9], vec![1; count]].concat()).collect();
        let text = described(&Vec::from_iter(nines.iter().map(Vec::as_slice)), program);
        assert!(!text.contains("a digit is 9"), "{text}");
    }

    #[test]
    fn a_constant_output_and_a_trivial_answer_are_called_that() {
        let constant = described(&[&[2]], |_, _, _| "1 1".into());
        assert!(constant.starts_with("It prints the same output, `1 1`,"), "{constant}");
        let trivial =
            described(&[&[2]], |_, largest, digits| format!("{} {largest}", digits.len()));
        assert!(trivial.contains("always prints the number of digits"), "{trivial}");
    }

    #[test]
    fn the_answer_to_start_with_is_wrong_in_the_example() {
        let program =
            |sum: usize, largest: usize, _: &[usize]| format!("{} {}", sum.min(20), largest.min(8));
        assert!(described(&[&[8, 8, 8]], program).contains("Start with the first answer"));
        assert!(!described(&[&[9]], program).contains("Start with"));
    }
}
