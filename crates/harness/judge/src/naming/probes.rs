//! The runs by which a mistake is named: small tests on which the models go wrong.

use gridlab_problem::Model;
use gridlab_problem::suite::{Test, examples};

use super::prediction::Prediction;
use crate::runner::{Observation, RunResult, Runner, Stage};

/// Each model is probed on this many inputs that it gets wrong, if there are as many.
const PROBES_PER_MODEL: usize = 12;
/// A program that gives no answer to this many probes, and that no model explains, is spared the
/// others. It would get no name, and its crashes can be slow: each may fill a whole stack.
pub(super) const TRIAL_PROBES: usize = 8;

/// A test, with what the program and each model do on it.
pub(super) struct Probe {
    pub(super) run: Observation,
    /// In the order of the models.
    pub(super) predictions: Vec<Prediction>,
}

/// The program's runs on as many probes as there is time for.
pub(super) fn run_probes(
    runner: &dyn Runner,
    models: &[Model],
    suite: &[Test],
    failure: &Observation,
) -> anyhow::Result<Vec<Probe>> {
    let examples = examples(failure.test.task);
    let small_tests = suite.iter().filter(|test| test.is_small());
    let tests: Vec<&Test> = examples.iter().chain(small_tests).collect();
    let predict = |test: &&Test| -> Vec<Prediction> {
        models.iter().map(|model| Prediction::of(&model.variant, test)).collect()
    };
    let mut predictions: Vec<Vec<Prediction>> = tests.iter().map(predict).collect();
    let chosen = choose(&predictions, models.len());

    let trial_length = if failure.result.gives_no_answer() { TRIAL_PROBES } else { chosen.len() };
    let (trial, rest) = chosen.split_at(trial_length.min(chosen.len()));
    let mut probes: Vec<Probe> = Vec::new();
    for part in [trial, rest] {
        let part_tests: Vec<&Test> = part.iter().map(|&index| tests[index]).collect();
        let results = runner.run_until(Stage::Naming, &part_tests, &RunResult::is_costly)?;
        let is_whole = results.len() == part.len();
        for (&index, result) in part.iter().zip(results) {
            let run = Observation { test: tests[index].clone(), result };
            probes.push(Probe { run, predictions: std::mem::take(&mut predictions[index]) });
        }
        if !is_whole || probes.iter().all(Probe::is_unexplained_silence) {
            break;
        }
    }
    Ok(probes)
}

impl Probe {
    fn is_unexplained_silence(&self) -> bool {
        let result = &self.run.result;
        result.gives_no_answer() && !self.predictions.iter().any(|each| each.explains(result))
    }
}

/// The indices of the tests to run. The time may run out, so every model gets its first probe before
/// any gets its second. Each round also takes a few tests that no model has asked for.
fn choose(predictions: &[Vec<Prediction>], model_count: usize) -> Vec<usize> {
    const UNASKED_PER_ROUND: usize = 3;
    /// A prime, so that steps of this length come to every test in the end, and far apart.
    const STEP: usize = 7919;

    let count = predictions.len();
    let fails = |model: usize, test: usize| predictions[test][model].is_wrong();
    let mut left: Vec<usize> = (0..count).map(|turn| turn * STEP % count).collect();
    let mut chosen = Vec::new();
    for round in 1..=PROBES_PER_MODEL {
        chosen.extend(left.drain(..UNASKED_PER_ROUND.min(left.len())));
        for model in 0..model_count {
            let is_wrong = |test: &usize| fails(model, *test);
            let has_enough = chosen.iter().filter(|test| is_wrong(test)).count() >= round;
            if !has_enough && let Some(place) = left.iter().position(is_wrong) {
                chosen.push(left.remove(place));
            }
        }
    }
    chosen
}
