//! Which of a program's failures the report is about.
//!
//! The first is not always the one to mend. A debug line makes every output wrong, and hides the fault
//! that the learner is looking for. And a crash has a line, where a wrong answer has none.

use std::time::Duration;

use gridlab_exec::Source;
use gridlab_problem::suite::Test;

use super::attempts::{Attempt, Tests};
use crate::runner::{AnswerPlace, Observation, ProcessRunner, RunResult, Runner, Setting, Stage};
use crate::search::Counterexample;
use crate::verdict::Verdict;

/// So many small tests are run, within this time, to see where the answer stands in an output.
const PLACE_TESTS: usize = 24;
const PLACE_TIME: Duration = Duration::from_secs(2);

/// A program with extra text in its output, judged again as if it had none.
pub(super) struct PastExtraText<'a> {
    pub(super) attempt: Attempt<'a>,
    pub(super) place: AnswerPlace,
    /// A run that shows the text.
    pub(super) chatty: Observation,
}

/// `None` unless one of the `failures` has extra text, and the program fails even without such text.
pub(super) fn past_extra_text<'a>(
    runner: &ProcessRunner<'a>,
    failures: &[Observation],
    suite: &[Test],
    tests: &Tests<'_>,
) -> anyhow::Result<Option<PastExtraText<'a>>> {
    let is_chatty = |run: &&Observation| run.result.has_extra_words(&run.test);
    let Some(chatty) = failures.iter().find(is_chatty) else { return Ok(None) };

    // On the smallest tests, any number may be the answer by chance.
    let small = suite.iter().filter(|test| test.is_small());
    let largest: Vec<&Test> = small.rev().take(PLACE_TESTS).collect();
    runner.setting.budget.set(PLACE_TIME);
    let results = runner.run_until(Stage::Probing, &largest, &RunResult::is_costly)?;
    let mut runs: Vec<(&Test, &RunResult)> = largest.into_iter().zip(&results).collect();
    runs.retain(|(test, result)| result.has_extra_words(test));
    runs.push((&chatty.test, &chatty.result));
    let Some(place) = answer_place(&runs) else { return Ok(None) };

    let setting = Setting { answer_place: Some(place), ..runner.setting };
    let attempt = Attempt::new(ProcessRunner::new(runner.program.clone(), setting), tests)?;
    // A limit may come from the printing itself.
    let has_other_fault =
        [Verdict::WrongAnswer, Verdict::RuntimeError].contains(&attempt.verdict());
    Ok(has_other_fault.then(|| PastExtraText { attempt, place, chatty: chatty.clone() }))
}

/// The end, unless another place is right far more often, or the end does not look like an answer.
pub(super) fn answer_place(runs: &[(&Test, &RunResult)]) -> Option<AnswerPlace> {
    let count = |holds: &dyn Fn(&Test, &str) -> bool| {
        runs.iter().filter(|(test, result)| holds(test, &result.output)).count()
    };
    let right = |place: AnswerPlace| count(&|test, output| place.is_right(test, output));
    let mut places = AnswerPlace::ALL.to_vec();
    places
        .retain(|place| 2 * count(&|test, output| place.is_well_formed(test, output)) > runs.len());

    let likeliest = *places.first()?;
    let best = places.into_iter().rev().max_by_key(|&place| right(place))?;
    Some(if right(best) > 2 * right(likeliest) + runs.len() / 8 { best } else { likeliest })
}

/// The first of the `failures` that is a crash whose line can be found.
pub(super) fn crash_with_line<'a>(
    failures: &'a [Observation],
    source: &Source,
) -> Option<&'a Counterexample> {
    failures.iter().find(|Observation { result, .. }| {
        let has_line = source.has_checked_build(|checks| checks.finds_faults)
            || !source.own_frames(&result.errors).is_empty();
        result.verdict == Verdict::RuntimeError && has_line
    })
}
