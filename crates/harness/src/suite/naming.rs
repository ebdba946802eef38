//! Naming a mistake by behaviour: the program must go wrong where a model does, in the same way.
//!
//! ```text
//! probe     1  2  3  4  5  6
//! right     5  2  7  1  4  4
//! model     4  2  3  1  2  4     The model is wrong on probes 1, 3 and 5. The program gives
//! program   4  2  3  1  2  9     its output on all three, and that explains most of its failures.
//! ```
//!
//! An output is compared up to the model's first wrong token. What follows a wrong answer depends on
//! details that no model has, and may hold a second mistake.
//!
//! Two mistakes can also spoil the same answer, so that neither model fits. Then every pair of models
//! is tried as one program, which must give nearly all of the outputs exactly.

use super::models::{Model, examples};
use super::runner::{Observation, RunResult, Runner, Stage};
use super::search::Counterexample;
use super::test::Test;
use super::verdict::Verdict;
use crate::problem::{Explained, Judged, Mistake};
use crate::text::tokens;

const MAX_NAMES: usize = 3;
/// Each model is probed on this many inputs that it gets wrong, if there are as many.
const PROBES_PER_MODEL: usize = 12;
/// Fewer agreements than this could be chance.
const MIN_AGREEMENTS: usize = 4;
/// Of the probes that a model gets wrong, the percentage on which the program must agree with it.
const MIN_PERCENT_AGREED: usize = 85;
/// Of the probes that the program gets wrong, the percentage that the names must explain.
const MIN_PERCENT_EXPLAINED: usize = 60;
/// Of the probes that the program gets wrong, the percentage on which a pair may differ from it.
const MAX_PERCENT_MISSED_BY_PAIR: usize = 12;
/// A program that gives no answer to this many probes, spread over all, is spared the others.
const TRIAL_PROBES: usize = 8;

/// A mistake that a program behaves like.
pub(crate) struct MistakeMatch<P: Explained> {
    pub(crate) mistake: &'static Mistake<P::Variant>,
    /// Whether the counterexample shows it.
    pub(crate) is_shown: bool,
    pub(crate) model: Model<P>,
}

pub(crate) struct Naming<P: Judged + Explained> {
    pub(crate) matches: Vec<MistakeMatch<P>>,
    /// If nothing matches, a mistake that gives the same output on the counterexample at least.
    pub(crate) counterexample_only: Option<&'static Mistake<P::Variant>>,
    /// The runs that were made to find out.
    pub(crate) probes: Vec<Observation<P>>,
}

// Deriving this would ask for `P: Default`.
impl<P: Judged + Explained> Default for Naming<P> {
    fn default() -> Self {
        Self { matches: Vec::new(), counterexample_only: None, probes: Vec::new() }
    }
}

/// What a model does with a test.
enum Prediction {
    Right,
    Prints { output: String, right_tokens: usize },
    Crashes,
}

impl Prediction {
    fn of<P: Judged + Explained>(variant: &P::Variant, test: &Test<P>) -> Self {
        match P::mistaken_output(&test.case, variant, test.format) {
            Some(output) if test.accepts(&output) => Self::Right,
            Some(output) => {
                let pairs = tokens(&output).zip(tokens(&test.expected));
                let right_tokens = pairs.take_while(|(ours, right)| ours == right).count();
                Self::Prints { output, right_tokens }
            }
            None => Self::Crashes,
        }
    }

    fn is_wrong(&self) -> bool {
        !matches!(self, Self::Right)
    }

    fn explains(&self, result: &RunResult) -> bool {
        match self {
            Self::Right => false,
            Self::Prints { output, right_tokens } => {
                let predicted = tokens(output).take(right_tokens + 1);
                let printed = tokens(&result.output).take(right_tokens + 1);
                result.is_failure() && predicted.eq(printed)
            }
            Self::Crashes => result.verdict == Verdict::RuntimeError,
        }
    }

    /// Whether the program does just the same, right or wrong.
    fn is_same_as(&self, result: &RunResult) -> bool {
        match self {
            Self::Right => !result.is_failure(),
            Self::Prints { .. } => self.is_exact(result),
            Self::Crashes => result.is_failure(),
        }
    }

    fn is_exact(&self, result: &RunResult) -> bool {
        matches!(self, Self::Prints { output, .. } if tokens(output).eq(tokens(&result.output)))
    }
}

/// The program's result on one of the small tests.
#[derive(Clone, Copy)]
struct Probe<'a> {
    test: usize,
    result: &'a RunResult,
}

pub(crate) fn name_mistakes<P: Judged + Explained>(
    runner: &impl Runner<P>,
    suite: &[Test<P>],
    counterexample: &Counterexample<P>,
) -> anyhow::Result<Naming<P>> {
    let models = Model::<P>::all();
    let examples = examples(counterexample.test.format);
    let small_tests = suite.iter().filter(|test| test.is_small());
    let tests: Vec<&Test<P>> = examples.iter().chain(small_tests).collect();
    let predictions: Vec<Vec<Prediction>> = models
        .iter()
        .map(|model| tests.iter().map(|test| Prediction::of(model.variant, test)).collect())
        .collect();

    let chosen = choose_probes(&predictions, tests.len());
    if counterexample.result.gives_no_answer()
        && let Some(probes) = trial_without_answers(runner, &predictions, &tests, &chosen)?
    {
        return Ok(Naming { probes, ..Naming::default() });
    }
    let chosen_tests: Vec<&Test<P>> = chosen.iter().map(|&index| tests[index]).collect();
    let results = runner.run_until(Stage::Naming, &chosen_tests, &|run| run.verdict.is_limit())?;
    let probes: Vec<Probe<'_>> =
        chosen.into_iter().zip(&results).map(|(test, result)| Probe { test, result }).collect();

    let Counterexample { test, result } = counterexample;
    let on_counterexample = |model: &Model<P>| Prediction::of(model.variant, test);
    let mut matches: Vec<MistakeMatch<P>> = Vec::new();
    if let Some(pair) = best_pair(&models, &predictions, &tests, &probes) {
        for model in pair {
            let is_shown = on_counterexample(&model).is_wrong();
            matches.push(MistakeMatch { mistake: model.mistake, is_shown, model });
        }
    } else {
        for model in best_fits(&predictions, &probes).into_iter().map(|index| models[index]) {
            if matches.iter().all(|known| known.mistake.name != model.mistake.name) {
                let is_shown = on_counterexample(&model).explains(result);
                matches.push(MistakeMatch { mistake: model.mistake, is_shown, model });
            }
        }
    }
    let same_here = models.iter().find(|model| on_counterexample(model).is_exact(result));
    let observe =
        |(test, result): (&Test<P>, RunResult)| Observation { test: test.clone(), result };
    Ok(Naming {
        counterexample_only: same_here.filter(|_| matches.is_empty()).map(|model| model.mistake),
        matches,
        probes: chosen_tests.into_iter().zip(results).map(observe).collect(),
    })
}

/// The runs on a few of the chosen tests, if the program answers none and no model explains that.
///
/// Such a program would get no name, and its crashes can be slow: each may fill a whole stack.
fn trial_without_answers<P: Judged>(
    runner: &impl Runner<P>,
    predictions: &[Vec<Prediction>],
    tests: &[&Test<P>],
    chosen: &[usize],
) -> anyhow::Result<Option<Vec<Observation<P>>>> {
    let trial = even_spread(chosen, TRIAL_PROBES);
    let trial_tests: Vec<&Test<P>> = trial.iter().map(|&index| tests[index]).collect();
    let results = runner.run_until(Stage::Naming, &trial_tests, &|run| !run.gives_no_answer())?;

    let mut observations = Vec::new();
    for (index, result) in trial.into_iter().zip(results) {
        let is_explained = predictions.iter().any(|model| model[index].explains(&result));
        if is_explained || !result.gives_no_answer() {
            return Ok(None);
        }
        observations.push(Observation { test: tests[index].clone(), result });
    }
    Ok(Some(observations))
}

/// Two models that together do what the program does, if no model alone comes close to that.
fn best_pair<P: Judged + Explained>(
    models: &[Model<P>],
    predictions: &[Vec<Prediction>],
    tests: &[&Test<P>],
    probes: &[Probe<'_>],
) -> Option<[Model<P>; 2]> {
    let misses_alone = |model: &Vec<Prediction>| {
        probes.iter().filter(|probe| !model[probe.test].is_same_as(probe.result)).count()
    };
    let best_alone = predictions.iter().map(misses_alone).min()?;
    // Failures come first, because most pairs differ from the program there at once.
    let mut probes = probes.to_vec();
    probes.sort_by_key(|probe| !probe.result.is_failure());
    let failures = probes.iter().filter(|probe| probe.result.is_failure()).count();
    // The second mistake must earn its name, by explaining most of what the first alone misses.
    let far_fewer = best_alone.checked_sub(MIN_AGREEMENTS)?.min(best_alone / 3);
    let mut max_misses = far_fewer.min(failures * MAX_PERCENT_MISSED_BY_PAIR / 100);

    let mut best = None;
    for (index, first) in models.iter().enumerate() {
        let others =
            models[index..].iter().filter(|other| other.mistake.name != first.mistake.name);
        for second in others {
            let Some(both) = P::combine(first.variant, second.variant) else { continue };
            let is_missed = |probe: &&Probe<'_>| {
                !Prediction::of(&both, tests[probe.test]).is_same_as(probe.result)
            };
            let misses = probes.iter().filter(is_missed).take(max_misses + 1).count();
            if misses <= max_misses {
                best = Some([*first, *second]);
                let Some(fewer) = misses.checked_sub(1) else { return best };
                max_misses = fewer;
            }
        }
    }
    best
}

/// Every eighth test, and for each model an even spread of the tests that it gets wrong.
fn choose_probes(predictions: &[Vec<Prediction>], test_count: usize) -> Vec<usize> {
    let mut is_chosen: Vec<bool> = (0..test_count).map(|test| test % 8 == 0).collect();
    for model in predictions {
        let wrong = (0..test_count).filter(|&test| model[test].is_wrong());
        let (chosen, others): (Vec<usize>, Vec<usize>) = wrong.partition(|&test| is_chosen[test]);
        let wanted = PROBES_PER_MODEL.saturating_sub(chosen.len());
        for test in even_spread(&others, wanted) {
            is_chosen[test] = true;
        }
    }
    (0..test_count).filter(|&test| is_chosen[test]).collect()
}

/// At most `wanted` of the tests, at equal steps from the first.
fn even_spread(tests: &[usize], wanted: usize) -> Vec<usize> {
    let count = wanted.min(tests.len());
    (0..count).map(|turn| tests[turn * tests.len() / count]).collect()
}

/// Of the models that the program agrees with, the few that explain most, the best first.
fn best_fits(predictions: &[Vec<Prediction>], probes: &[Probe<'_>]) -> Vec<usize> {
    let explained = |model: usize, probes: &[Probe<'_>]| {
        probes.iter().filter(|probe| predictions[model][probe.test].explains(probe.result)).count()
    };
    let agrees = |&model: &usize| {
        let wrong = probes.iter().filter(|probe| predictions[model][probe.test].is_wrong());
        100 * explained(model, probes) >= MIN_PERCENT_AGREED * wrong.count()
    };
    let mut fitting: Vec<usize> = (0..predictions.len()).rev().filter(agrees).collect();
    // Of models that explain equally much, the last in this order wins.
    fitting.sort_by_key(|&model| {
        probes.iter().filter(|probe| predictions[model][probe.test].is_exact(probe.result)).count()
    });

    let mut unexplained = probes.to_vec();
    unexplained.retain(|probe| probe.result.is_failure());
    let failures = unexplained.len();
    let mut chosen = Vec::new();
    while chosen.len() < MAX_NAMES
        && let Some(&model) = fitting.iter().max_by_key(|&&model| explained(model, &unexplained))
        && explained(model, &unexplained) >= MIN_AGREEMENTS
    {
        unexplained.retain(|probe| !predictions[model][probe.test].explains(probe.result));
        chosen.push(model);
    }
    let is_enough = 100 * (failures - unexplained.len()) >= MIN_PERCENT_EXPLAINED * failures;
    if is_enough { chosen } else { Vec::new() }
}

#[cfg(test)]
mod tests {
    use std::cell::Cell;

    use super::*;
    use crate::problem::toy::{Program, Toy};
    use crate::suite::build::default_tests;
    use crate::suite::runner::fake::Fake;
    use crate::suite::search::run_to_first_failure;

    fn names(program: impl Fn(&[usize]) -> String) -> Vec<&'static str> {
        let runner = Fake(|_, digits: &[usize]| Ok(program(digits)));
        let suite = default_tests::<Toy>(&()).unwrap();
        let failure = run_to_first_failure(&runner, &suite).unwrap().1.unwrap();
        let matches = name_mistakes(&runner, &suite, &failure).unwrap().matches;
        matches.iter().map(|found| found.mistake.name).collect()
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
            let runner = Fake(|stage, _: &[usize]| {
                runs.set(runs.get() + usize::from(stage == Stage::Naming));
                outcome.clone()
            });
            let suite = default_tests::<Toy>(&()).unwrap();
            let failure = run_to_first_failure(&runner, &suite).unwrap().1.unwrap();
            let naming = name_mistakes(&runner, &suite, &failure).unwrap();
            assert!(naming.matches.is_empty());
            assert_eq!(naming.probes.len(), TRIAL_PROBES);
            assert_eq!(runs.get(), TRIAL_PROBES);
        }
    }

    #[test]
    fn a_program_that_is_silent_on_its_counterexample_can_still_be_named() {
        let suite = default_tests::<Toy>(&()).unwrap();
        let mistaken = Program { skips_last: false, takes_first_as_largest: true };
        let program = |digits: &[usize]| {
            if digits == suite[0].case { String::new() } else { mistaken.output(digits) }
        };
        assert_eq!(names(program), ["first-is-largest"]);
    }
}
