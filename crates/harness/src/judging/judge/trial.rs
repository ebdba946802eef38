//! One program's trial: find the first test that it fails, shrink that, and name the mistake.

use std::time::Duration;

use super::naming::{self, Likeness};
use super::runner::{Limits, Run, Runner};
use super::verdict::Verdict;
use crate::explaining::Explained;
use crate::judging::shrink::{BUDGET, Tried, shrink};
use crate::judging::test::Test;
use crate::judging::{Judged, suite};

pub(super) enum Tests<P: Judged> {
    Suite(Vec<Test<P>>),
    /// The user's own, of which a failing one is reported as it is.
    Given(Vec<Test<P>>),
}

pub(super) enum Finding<P: Judged + Explained> {
    NotCompiled { complaint: String },
    Tried { tally: Tally, failure: Option<Box<Failure<P>>> },
}

/// The runs on the suite, up to the first failure.
#[derive(Clone, Copy)]
pub(super) struct Tally {
    pub(super) passed: usize,
    pub(super) worst_time: Duration,
    pub(super) worst_bytes: u64,
    pub(super) limits: Limits,
}

pub(super) struct Failure<P: Judged + Explained> {
    pub(super) test: Test<P>,
    pub(super) run: Run,
    pub(super) behaves_like: Vec<Likeness<P>>,
}

impl<P: Judged + Explained> Finding<P> {
    pub(super) fn verdict(&self) -> Verdict {
        match self {
            Self::NotCompiled { .. } => Verdict::CompileError,
            Self::Tried { .. } => self.failure().map_or(Verdict::Accepted, |it| it.run.verdict),
        }
    }

    pub(super) fn tally(&self) -> Option<Tally> {
        if let Self::Tried { tally, .. } = self { Some(*tally) } else { None }
    }

    pub(super) fn failure(&self) -> Option<&Failure<P>> {
        if let Self::Tried { failure, .. } = self { failure.as_deref() } else { None }
    }
}

pub(super) fn hold<P: Judged + Explained>(
    runner: &Runner<'_, P>,
    tests: &Tests<P>,
) -> anyhow::Result<Finding<P>> {
    let (Tests::Suite(all) | Tests::Given(all)) = tests;
    let (mut runs, last) = run_to_first_failure(runner, &Vec::from_iter(all))?;
    let tally = Tally {
        passed: runs.iter().filter(|run| run.verdict == Verdict::Accepted).count(),
        worst_time: runs.iter().map(|run| run.usage.time).max().unwrap_or_default(),
        worst_bytes: runs.iter().map(|run| run.usage.peak_bytes).max().unwrap_or(0),
        limits: runner.program.limits,
    };
    let Some(mut run) = runs.pop_if(|run| run.verdict != Verdict::Accepted) else {
        return Ok(Finding::Tried { tally, failure: None });
    };
    let mut test = last.clone();
    if matches!(tests, Tests::Suite(_)) && run.verdict != Verdict::TimeLimit {
        test = shrink(runner.context, test, |offer| try_in_order(runner, offer, &mut run))?;
    }
    let behaves_like = match tests {
        _ if run.verdict.is_limit() => Vec::new(),
        Tests::Suite(suite) => naming::name(runner, suite, &test, &run)?,
        Tests::Given(_) => naming::name(runner, &suite::tests(runner.context)?, &test, &run)?,
    };
    Ok(Finding::Tried { tally, failure: Some(Box::new(Failure { test, run, behaves_like })) })
}

/// The runs up to the first failure, and the test of the last.
fn run_to_first_failure<'a, P: Judged>(
    runner: &Runner<'_, P>,
    tests: &[&'a Test<P>],
) -> anyhow::Result<(Vec<Run>, &'a Test<P>)> {
    let (mut runs, fails) = (Vec::new(), |run: &Run| run.verdict != Verdict::Accepted);
    let mut slowest = tests.last().copied();
    while runs.len() < tests.len() && !runs.last().is_some_and(fails) {
        runs.extend(runner.run_until("judging", &tests[runs.len()..], fails)?);
        let test = tests[runs.len() - 1];
        if runs.pop_if(|run| run.verdict == Verdict::TimeLimit && !test.is_small()).is_none() {
            continue;
        }
        // Runs that share a core or a cache slow each other, so the verdict needs a run alone.
        // Which test is the first to take too long varies, so the slowest is the one to report.
        if let Some(slowest) = slowest.take().filter(|slowest| slowest.input != test.input) {
            let mut alone = runner.run_until("timing alone", &[slowest], fails)?;
            if let Some(run) = alone.pop_if(|run| run.verdict == Verdict::TimeLimit) {
                runs.push(run);
                return Ok((runs, slowest));
            }
        }
        runs.extend(runner.run_until("timing alone", &[test], fails)?);
    }
    let last = tests[runs.len() - 1];
    Ok((runs, last))
}

/// Looks for an input with the same verdict as `failed`, and keeps its run there.
fn try_in_order<P: Judged>(
    runner: &Runner<'_, P>,
    offer: &[Test<P>],
    failed: &mut Run,
) -> anyhow::Result<Tried> {
    let (tests, verdict) = (Vec::from_iter(offer), failed.verdict);
    let is_last = |run: &Run| run.verdict == verdict || run.verdict == Verdict::TimeLimit;
    let mut runs = runner.run_until("shrinking", &tests, is_last)?;
    let surcharge = runs.iter().map(|run| match run.verdict {
        Verdict::TimeLimit => BUDGET / 2,
        Verdict::MemoryLimit | Verdict::OutputLimit => BUDGET / 20,
        _ if runner.program.is_slow => 3,
        _ => 0,
    });
    let surcharge = surcharge.sum();
    let failing = runs.pop_if(|run| run.verdict == verdict).map(|run| {
        *failed = run;
        runs.len()
    });
    Ok(Tried { failing, surcharge })
}
