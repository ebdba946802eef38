//! The search for a failure's cause: name its mistake, find a small input that shows it, and diagnose.

use std::cmp::Reverse;

use gridlab_problem::Model;
use gridlab_problem::suite::{self, Test};
use gridlab_words::message;

use super::tolerance;
use crate::diagnosis::{self, Diagnosis, Evidence, Rejection};
use crate::naming::{Naming, name_mistakes};
use crate::runner::RunResult;
use crate::search::{Counterexample, shrink_failure};
use crate::verdict::Verdict;

/// The most of the time left that naming may take, and then shrinking. The rest is for the diagnosis.
const NAMING_SHARE: f64 = 0.7;
const SHRINKING_SHARE: f64 = 0.5;
/// An earlier wrong answer is not worth an input with more numbers than this.
const MAX_NUMBERS_FOR_ANSWER: usize = 40;

pub(super) struct Cause {
    pub(super) counterexample: Counterexample,
    /// The mistakes that the counterexample shows.
    pub(super) behaves_like: Vec<Model>,
    pub(super) diagnosis: Diagnosis,
}

/// The judge's own tests, which the user's may have taken the place of.
pub(super) struct OwnTests<'a> {
    pub(super) suite: &'a [Test],
    pub(super) tiny: &'a dyn Fn() -> &'a [Test],
    pub(super) were_run: bool,
}

pub(super) fn find(
    evidence: &Evidence<'_>,
    own: &OwnTests<'_>,
    first_failure: &Counterexample,
) -> anyhow::Result<Cause> {
    let runner = evidence.runner;
    let budget = evidence.budget;
    // Every known mistake fails some small test.
    let has_passed_small_tests = own.were_run && !first_failure.test.is_small();
    let naming = if first_failure.result.is_costly() || has_passed_small_tests {
        Naming::default()
    } else {
        budget.with_share(NAMING_SHARE, || name_mistakes(runner, own.suite, first_failure))?
    };
    let counterexample = if own.were_run && first_failure.result.verdict != Verdict::TimeLimit {
        budget.with_share(SHRINKING_SHARE, || best_example(evidence, &naming, first_failure))?
    } else {
        first_failure.clone()
    };
    let behaves_like = naming.shown(&counterexample.test, &counterexample.result);

    let rejection = Rejection {
        counterexample: &counterexample,
        first_failure,
        probes: &naming.probes,
        is_named: !behaves_like.is_empty(),
    };
    let mut diagnosis = diagnosis::diagnose_rejected(evidence, &rejection)?;
    for Model { mistake, .. } in &naming.models {
        if behaves_like.iter().all(|shown| shown.mistake != *mistake) {
            let note = message("behaves-like-elsewhere").with("mistake", mistake.name);
            diagnosis.notes.push(note.with("cause", mistake.cause()));
        }
    }
    if naming.models.iter().any(|model| model.mistake.why_tolerated().is_some()) {
        let is_unexplained = |run: &Counterexample| {
            run.result.is_failure() && naming.shown(&run.test, &run.result).is_empty()
        };
        let has_other_failure = naming.probes.iter().chain([first_failure]).any(is_unexplained);
        let note =
            tolerance::note(runner, own.suite, (own.tiny)(), &naming.models, has_other_failure);
        diagnosis.notes.extend(note?);
    }
    Ok(Cause { counterexample, behaves_like, diagnosis })
}

/// A small failure that shows as many of the named mistakes as any does. If none is named, it has the
/// earliest answer wrong, since the later ones build on that.
fn best_example(
    evidence: &Evidence<'_>,
    naming: &Naming,
    first_failure: &Counterexample,
) -> anyhow::Result<Counterexample> {
    let verdict = first_failure.result.verdict;
    // The lower, the better.
    let rank = |test: &Test, result: &RunResult| {
        let is_by_answer = naming.models.is_empty()
            && verdict == Verdict::WrongAnswer
            && test.numbers <= MAX_NUMBERS_FOR_ANSWER;
        let first_wrong = suite::first_wrong_answer(test, &result.output).filter(|_| is_by_answer);
        (Reverse(naming.shown(test, result).len()), first_wrong.unwrap_or(usize::MAX))
    };
    let failures = naming.probes.iter().filter(|probe| probe.result.verdict == verdict);
    let start = [first_failure]
        .into_iter()
        .chain(failures)
        .min_by_key(|run| (rank(&run.test, &run.result), run.test.numbers))
        .unwrap_or(first_failure);
    let wanted = rank(&start.test, &start.result);
    let shows = |test: &Test, result: &RunResult| rank(test, result) <= wanted;
    shrink_failure(evidence.runner, first_failure, start, &shows)
}
