//! Naming a mistake by behaviour: the program must go wrong where a model does, in the same way.
//!
//! ```text
//! probe     1  2  3  4  5  6
//! right     5  2  7  1  4  4
//! model     4  2  3  1  2  4     The model is wrong on probes 1, 3 and 5. The program gives
//! program   4  2  3  1  2  9     its output on all three, and that explains most of its faults.
//! ```
//!
//! An output is compared up to the model's first wrong token. What follows a wrong answer depends on
//! details that no model has, and may hold a second mistake.

use super::runner::{Run, Runner};
use super::verdict::Verdict;
use crate::explaining::{Explained, Mistake};
use crate::judging::Judged;
use crate::judging::coverage::{self, Model};
use crate::judging::test::{Test, same_tokens, tokens};

const MOST_NAMES: usize = 3;
/// Each model is probed on this many inputs that it gets wrong, if there are as many.
const PROBES_PER_MODEL: usize = 12;
/// Fewer agreements than this could be chance.
const LEAST_AGREEMENTS: usize = 4;
/// Of the probes that a model gets wrong, the percentage on which the program must agree with it.
const AGREEMENT: usize = 85;
/// Of the probes that the program gets wrong, the percentage that the names must explain.
const EXPLAINED: usize = 60;

/// A mistake that a program behaves like.
pub(super) struct Likeness<P: Explained> {
    pub(super) mistake: &'static Mistake<P::Variant>,
    /// Whether the counterexample shows it.
    pub(super) is_shown: bool,
}

/// What a model does with a test.
enum Forecast {
    Right,
    /// The output, and how many of its tokens come before the first wrong one.
    Prints(String, usize),
    Crashes,
}

impl Forecast {
    fn of<P: Judged + Explained>(model: &Model<P>, test: &Test<P>) -> Self {
        match model.output(test) {
            Some(output) if test.accepts(&output) => Self::Right,
            Some(output) => {
                let pairs = tokens(&output).zip(tokens(&test.expected));
                let right = pairs.take_while(|(printed, expected)| printed == expected).count();
                Self::Prints(output, right)
            }
            None => Self::Crashes,
        }
    }

    fn is_wrong(&self) -> bool {
        !matches!(self, Self::Right)
    }

    fn explains(&self, run: &Run) -> bool {
        match self {
            Self::Right => false,
            Self::Prints(output, right) => {
                let starts_alike =
                    tokens(output).take(right + 1).eq(tokens(&run.output).take(right + 1));
                starts_alike && run.verdict != Verdict::Accepted
            }
            Self::Crashes => run.verdict == Verdict::RuntimeError,
        }
    }

    fn is_exact(&self, run: &Run) -> bool {
        matches!(self, Self::Prints(output, _) if same_tokens(output, &run.output))
    }
}

pub(super) fn name<P: Judged + Explained>(
    runner: &Runner<'_, P>,
    suite: &[Test<P>],
    counterexample: &Test<P>,
    failed: &Run,
) -> anyhow::Result<Vec<Likeness<P>>> {
    let (models, examples) = (Model::all(runner.context), coverage::examples(runner.context));
    let small = suite.iter().filter(|test| test.is_small());
    let pool = Vec::from_iter(examples.iter().chain(small));
    let forecast = |model| Vec::from_iter(pool.iter().map(|test| Forecast::of(model, test)));
    let forecasts = Vec::from_iter(models.iter().map(forecast));

    let probes = choose_probes(&forecasts, pool.len());
    let tests = Vec::from_iter(probes.iter().map(|&probe| pool[probe]));
    let runs = runner.run_until("naming", &tests, |run| run.verdict.is_limit())?;
    let seen = Vec::from_iter(probes.into_iter().zip(&runs));

    let likenesses = best_fits(&forecasts, &seen).into_iter().map(|index| Likeness {
        mistake: models[index].mistake,
        is_shown: Forecast::of(&models[index], counterexample).explains(failed),
    });
    let mut names: Vec<Likeness<P>> = Vec::new();
    for likeness in likenesses {
        if names.iter().all(|named| named.mistake.name != likeness.mistake.name) {
            names.push(likeness);
        }
    }
    Ok(names)
}

/// A spread of the pool, and for each model a spread of the tests that it gets wrong.
fn choose_probes(forecasts: &[Vec<Forecast>], pool: usize) -> Vec<usize> {
    let mut is_chosen = Vec::from_iter((0..pool).map(|test| test % 8 == 0));
    for forecasts in forecasts {
        let wrong = (0..pool).filter(|&test| forecasts[test].is_wrong());
        let (chosen, others): (Vec<_>, Vec<_>) = wrong.partition(|&test| is_chosen[test]);
        let wanted = PROBES_PER_MODEL.saturating_sub(chosen.len()).min(others.len());
        (0..wanted).for_each(|turn| is_chosen[others[turn * others.len() / wanted]] = true);
    }
    (0..pool).filter(|&test| is_chosen[test]).collect()
}

/// Of the models that the program agrees with, the few that explain most, the best first.
fn best_fits(forecasts: &[Vec<Forecast>], seen: &[(usize, &Run)]) -> Vec<usize> {
    let explained = |model: usize, seen: &[(usize, &Run)]| {
        seen.iter().filter(|(probe, run)| forecasts[model][*probe].explains(run)).count()
    };
    let wrong = |model: usize| seen.iter().filter(|it| forecasts[model][it.0].is_wrong()).count();
    let agrees = |&model: &usize| 100 * explained(model, seen) >= AGREEMENT * wrong(model);
    let mut fitting = Vec::from_iter((0..forecasts.len()).rev().filter(agrees));
    // Of models that explain equally much, the last in this order wins.
    fitting.sort_by_key(|&model| {
        seen.iter().filter(|it| forecasts[model][it.0].is_exact(it.1)).count()
    });

    let mut left = seen.to_vec();
    left.retain(|(_, run)| run.verdict != Verdict::Accepted);
    let (faults, mut chosen) = (left.len(), Vec::new());
    while chosen.len() < MOST_NAMES
        && let Some(&model) = fitting.iter().max_by_key(|&&model| explained(model, &left))
        && explained(model, &left) >= LEAST_AGREEMENTS
    {
        left.retain(|(probe, run)| !forecasts[model][*probe].explains(run));
        chosen.push(model);
    }
    if 100 * (faults - left.len()) >= EXPLAINED * faults { chosen } else { Vec::new() }
}
