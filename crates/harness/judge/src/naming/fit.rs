//! Naming a mistake by behaviour: the program must go wrong where a model does, in the same way.
//!
//! ```text
//! probe     1  2  3  4  5  6
//! right     5  2  7  1  4  4
//! model     4  2  3  1  2  4     The model is wrong on probes 1, 3 and 5. The program gives
//! program   4  2  3  1  2  9     its output on all three, and that explains most of its failures.
//! ```
//!
//! Two mistakes can also spoil the same answer, so that neither model fits. Then every pair of models
//! is tried as one program, which must give nearly all of the outputs exactly.
//!
//! Either way the runs must tell the model from a trivial program.

use gridlab_problem::suite::{Test, first_wrong_answer};
use gridlab_problem::{Model, Task, Variant};

use super::prediction::Prediction;
use super::probes::{Probe, run_probes};
use super::trivial::Column;
use crate::runner::{Observation, RunResult, Runner};

const MAX_NAMES: usize = 3;
/// Fewer agreements than this could be chance.
const MIN_AGREEMENTS: usize = 4;
/// Of the probes that a model gets wrong, the percentage on which the program must agree with it.
const MIN_PERCENT_AGREED: usize = 85;
/// Of the probes that the program gets wrong, the percentage that the names must explain.
const MIN_PERCENT_EXPLAINED: usize = 60;
/// Of the probes that the program gets wrong, the percentage on which a pair may differ from it.
const MAX_PERCENT_MISSED_BY_PAIR: usize = 12;
/// There are thousands of pairs, so one of them may fit fewer probes than this by chance.
const MIN_PROBES_FOR_PAIR: usize = 30;

#[derive(Default)]
pub(crate) struct Naming {
    /// The models that the program behaves like, each of another mistake.
    pub models: Vec<Model>,
    /// If they are a pair, the one program that they make.
    pair: Option<Variant>,
    /// The runs that were made to find out.
    pub probes: Vec<Observation>,
}

impl Naming {
    /// Those of its models that show in the program's `result` on `test`.
    pub(crate) fn shown(&self, test: &Test, result: &RunResult) -> Vec<Model> {
        let is_shown = |model: &&Model| {
            let alone = Prediction::of(&model.variant, test);
            match &self.pair {
                Some(pair) => alone.is_wrong() && Prediction::of(pair, test).explains(result),
                None => alone.explains(result),
            }
        };
        self.models.iter().filter(is_shown).cloned().collect()
    }
}

pub(crate) fn name_mistakes(
    runner: &dyn Runner,
    suite: &[Test],
    failure: &Observation,
) -> anyhow::Result<Naming> {
    let task = failure.test.task;
    let models = task.models();
    let probes = run_probes(runner, &models, suite, failure)?;

    let mut naming = Naming::default();
    if let Some([first, second]) = best_pair(task, &models, &probes) {
        naming.models = vec![models[first].clone(), models[second].clone()];
        naming.pair = task.combine(&models[first].variant, &models[second].variant);
    } else {
        for model in best_fits(models.len(), &probes).into_iter().map(|index| &models[index]) {
            if naming.models.iter().all(|known| known.mistake != model.mistake) {
                naming.models.push(model.clone());
            }
        }
    }
    naming.probes = probes.into_iter().map(|probe| probe.run).collect();
    Ok(naming)
}

/// Of the models that the program agrees with, the few that explain most, the best first.
fn best_fits(model_count: usize, probes: &[Probe]) -> Vec<usize> {
    let explains =
        |model: usize, probe: &Probe| probe.predictions[model].explains(&probe.run.result);
    let explained = |model: usize, probes: &[&Probe]| {
        probes.iter().filter(|probe| explains(model, probe)).count()
    };
    let mut unexplained: Vec<&Probe> =
        probes.iter().filter(|probe| probe.run.result.is_failure()).collect();
    let failures = unexplained.len();

    let fits = |&model: &usize| {
        let wrong = probes.iter().filter(|probe| probe.predictions[model].is_wrong()).count();
        100 * explained(model, &unexplained) >= MIN_PERCENT_AGREED * wrong
            && stands_out(probes, &predictions_of(model, probes), &printed(probes))
    };
    let mut fitting: Vec<usize> = (0..model_count).rev().filter(fits).collect();
    // Of models that explain equally much, the last in this order wins.
    fitting.sort_by_key(|&model| {
        probes.iter().filter(|probe| probe.predictions[model].is_exact(&probe.run.result)).count()
    });

    let mut chosen = Vec::new();
    while chosen.len() < MAX_NAMES
        && let Some(&model) = fitting.iter().max_by_key(|&&model| explained(model, &unexplained))
        && explained(model, &unexplained) >= MIN_AGREEMENTS
    {
        unexplained.retain(|probe| !explains(model, probe));
        chosen.push(model);
    }
    let is_enough = 100 * (failures - unexplained.len()) >= MIN_PERCENT_EXPLAINED * failures;
    if is_enough { chosen } else { Vec::new() }
}

/// Two models that together do what the program does, if no model alone comes close to that.
fn best_pair(task: &dyn Task, models: &[Model], probes: &[Probe]) -> Option<[usize; 2]> {
    if probes.len() < MIN_PROBES_FOR_PAIR {
        return None;
    }
    let misses_alone = |model: usize| {
        probes
            .iter()
            .filter(|probe| !probe.predictions[model].is_same_as(&probe.run.result))
            .count()
    };
    let best_alone = (0..models.len()).map(misses_alone).min()?;
    // Failures come first, because most pairs differ from the program there at once.
    let mut runs: Vec<&Observation> = probes.iter().map(|probe| &probe.run).collect();
    runs.sort_by_key(|run| !run.result.is_failure());
    let failures = runs.iter().filter(|run| run.result.is_failure()).count();
    // The second mistake must earn its name, by explaining most of what the first alone misses.
    let far_fewer = best_alone.checked_sub(MIN_AGREEMENTS)?.min(best_alone / 3);
    let mut max_misses = far_fewer.min(failures * MAX_PERCENT_MISSED_BY_PAIR / 100);

    let mut best = None;
    for (first, model) in models.iter().enumerate() {
        for (second, other) in models.iter().enumerate().skip(first) {
            if other.mistake == model.mistake {
                continue;
            }
            let Some(both) = task.combine(&model.variant, &other.variant) else { continue };
            let is_missed =
                |run: &&&Observation| !Prediction::of(&both, &run.test).is_same_as(&run.result);
            let misses = runs.iter().filter(is_missed).take(max_misses + 1).count();
            if misses <= max_misses && each_shows([first, second], &both, probes) {
                best = Some([first, second]);
                let Some(fewer) = misses.checked_sub(1) else { return best };
                max_misses = fewer;
            }
        }
    }
    best
}

/// Whether neither model of a pair, nor `both` together, is trivial; and whether each has probes that
/// it gets wrong alone, and on which the program shows the difference that it makes.
fn each_shows([first, second]: [usize; 2], both: &Variant, probes: &[Probe]) -> bool {
    let together: Vec<Prediction> =
        probes.iter().map(|probe| Prediction::of(both, &probe.run.test)).collect();
    let shows = |model: usize, other: usize| {
        let is_its_own = |(probe, together): &(&Probe, &Prediction)| {
            probe.predictions[model].is_wrong()
                && probe.predictions[other] != **together
                && together.is_same_as(&probe.run.result)
        };
        let alone = predictions_of(model, probes);
        probes.iter().zip(&together).filter(is_its_own).count() >= MIN_AGREEMENTS
            && stands_out(probes, &alone, &outputs(probes, &alone))
    };
    stands_out(probes, &Vec::from_iter(&together), &printed(probes))
        && shows(first, second)
        && shows(second, first)
}

/// Whether the outputs in `printed` tell a model from every trivial program, in the answer that the
/// model most often gets wrong first.
fn stands_out(probes: &[Probe], model: &[&Prediction], printed: &[&str]) -> bool {
    let tests = || probes.iter().map(|probe| &probe.run.test);
    let modelled = outputs(probes, model);
    let wrong: Vec<usize> = tests()
        .zip(&modelled)
        .filter_map(|(test, output)| first_wrong_answer(test, output))
        .collect();
    let count = |position: &&usize| wrong.iter().filter(|other| other == position).count();
    wrong.iter().max_by_key(count).is_some_and(|&position| {
        let modelled = Column::new(position, tests().zip(modelled));
        Column::new(position, tests().zip(printed)).sides_with(&modelled)
    })
}

fn predictions_of(model: usize, probes: &[Probe]) -> Vec<&Prediction> {
    probes.iter().map(|probe| &probe.predictions[model]).collect()
}

fn outputs<'a>(probes: &'a [Probe], model: &[&'a Prediction]) -> Vec<&'a str> {
    probes.iter().zip(model).map(|(probe, prediction)| prediction.output(&probe.run.test)).collect()
}

fn printed(probes: &[Probe]) -> Vec<&str> {
    probes.iter().map(|probe| probe.run.result.output.as_str()).collect()
}

#[cfg(test)]
mod tests {
    use std::cell::Cell;

    use gridlab_problem::suite::default_tests;
    use gridlab_problem::toy::{self, Program};

    use super::*;
    use crate::naming::probes::TRIAL_PROBES;
    use crate::runner::{Stage, fake};
    use crate::search::{Plan, run_to_first_failure};
    use crate::verdict::Verdict;

    fn names(program: impl Fn(&[usize]) -> String) -> Vec<&'static str> {
        let runner = fake(|_, digits: &[usize]| Ok(program(digits)));
        let suite = default_tests(toy::task()).unwrap();
        let failure = run_to_first_failure(&runner, &Plan::of(&suite)).unwrap().failure.unwrap();
        let models = name_mistakes(&runner, &suite, &failure).unwrap().models;
        models.iter().map(|model| model.mistake.name).collect()
    }

    #[test]
    fn a_known_mistake_is_named() {
        let program = |digits: &[usize]| format!("{} {}", digits.iter().sum::<usize>(), digits[0]);
        assert_eq!(names(program), ["first-is-largest"]);
    }

    #[test]
    fn two_mistakes_get_both_names() {
        let both = Program { skips_last: true, takes_first_as_largest: true };
        assert_eq!(names(|digits| both.output(digits)), ["skips-last", "first-is-largest"]);
    }

    #[test]
    fn an_unknown_mistake_gets_no_name() {
        let skips_first = |digits: &[usize]| Program::RIGHT.output(&[&digits[1..], &[0]].concat());
        assert!(names(skips_first).is_empty());
    }

    #[test]
    fn a_program_that_never_answers_gets_only_the_trial() {
        for outcome in [Err(Verdict::RuntimeError), Ok("\n".to_owned())] {
            let runs = Cell::new(0);
            let runner = fake(|stage, _: &[usize]| {
                runs.set(runs.get() + usize::from(stage == Stage::Naming));
                outcome.clone()
            });
            let suite = default_tests(toy::task()).unwrap();
            let failure =
                run_to_first_failure(&runner, &Plan::of(&suite)).unwrap().failure.unwrap();
            let naming = name_mistakes(&runner, &suite, &failure).unwrap();
            assert!(naming.models.is_empty());
            assert_eq!(naming.probes.len(), TRIAL_PROBES);
            assert_eq!(runs.get(), TRIAL_PROBES);
        }
    }

    #[test]
    fn a_program_that_is_silent_on_its_counterexample_can_still_be_named() {
        let suite = default_tests(toy::task()).unwrap();
        let mistaken = Program { skips_last: false, takes_first_as_largest: true };
        let program = |digits: &[usize]| {
            if digits == toy::digits(&suite[0]) { String::new() } else { mistaken.output(digits) }
        };
        assert_eq!(names(program), ["first-is-largest"]);
    }
}
