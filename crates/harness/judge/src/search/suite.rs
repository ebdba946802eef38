//! Running the suite, in the order that finds a failure soonest.
//!
//! ```text
//! the last counterexample -> the light tests -> the slowest test -> the other heavy tests
//! ```
//!
//! A program that is too slow nearly always shows it on the slowest test, so it is spared all those that
//! it would pass just in time. Any other failure on a large test is held back while a smaller may be found.

use std::collections::HashSet;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use gridlab_problem::suite::Test;

use super::failure::{Counterexample, MAX_FALSE_ALARMS};
use crate::runner::{Observation, RunResult, Runner, Stage};
use crate::verdict::Verdict;

/// A light test takes a slow method at most this many hundredths of its worst time.
const MAX_LIGHT_EFFORT: usize = 5;
/// The share of a deadline that the light tests may take.
const LIGHT_SHARE: f64 = 0.4;

#[derive(Clone, Copy)]
pub(crate) struct Plan<'a> {
    /// The slowest is the last.
    pub(crate) tests: &'a [Test],
    /// A test that the program has failed before.
    pub(crate) suspect: Option<&'a Test>,
    /// Without one, every test is run.
    pub(crate) deadline: Option<Deadline>,
}

/// It counts the runs' own times, so a busy machine leaves out no more than an idle one.
#[derive(Clone, Copy)]
pub(crate) struct Deadline {
    pub(crate) time: Duration,
    /// How many runs share that time.
    pub(crate) workers: u32,
    /// The limit for one run.
    pub(crate) time_limit: Duration,
}

pub(crate) struct Results {
    pub(crate) passed: Vec<Observation>,
    /// It always comes from a fresh process.
    pub(crate) failure: Option<Counterexample>,
    /// If there is no failure, how many tests the deadline has left out.
    pub(crate) not_run: usize,
    /// How much of the deadline is used.
    pub(crate) spent: Duration,
}

impl<'a> Plan<'a> {
    pub(crate) fn of(tests: &'a [Test]) -> Self {
        Self { tests, suspect: None, deadline: None }
    }
}

/// The first of `tests`, which even a slow program is quick on.
pub(crate) fn light_tests(tests: &[Test]) -> &[Test] {
    let count = tests.iter().take_while(|test| test.case.effort() <= MAX_LIGHT_EFFORT).count();
    &tests[..count]
}

/// The first test, the slowest, the largest, and the one that took longest when warm get fresh processes.
pub(crate) fn run_to_first_failure(
    runner: &dyn Runner,
    plan: &Plan<'_>,
) -> anyhow::Result<Results> {
    let mut search = Search::new(runner, plan);
    let mut failure = search.first_failure()?;
    if failure.is_none() && !search.fresh_runs_agree()? {
        runner.stop_running_warm();
        search = Search::new(runner, plan);
        failure = search.first_failure()?;
    }
    let not_run = if failure.is_none() { search.not_run(plan.tests).len() } else { 0 };
    Ok(Results { passed: search.passed, failure, not_run, spent: search.spent })
}

struct Search<'a> {
    runner: &'a dyn Runner,
    plan: &'a Plan<'a>,
    passed: Vec<Observation>,
    /// The inputs whose results are known.
    known: HashSet<&'a str>,
    spent: Duration,
    false_alarms: usize,
}

impl<'a> Search<'a> {
    fn new(runner: &'a dyn Runner, plan: &'a Plan<'a>) -> Self {
        let spent = Duration::ZERO;
        Self { runner, plan, passed: Vec::new(), known: HashSet::new(), spent, false_alarms: 0 }
    }

    fn first_failure(&mut self) -> anyhow::Result<Option<Counterexample>> {
        let Plan { tests, suspect, .. } = *self.plan;
        let Some((slowest, others)) = tests.split_last() else { return Ok(None) };
        let mut held_back = self.run_alone(suspect.unwrap_or(&tests[0]))?;
        if held_back.as_ref().is_some_and(|failure| failure.test.is_small() || suspect.is_none()) {
            return Ok(held_back);
        }
        let light = self.not_run(light_tests(others));
        if let Some(failure) = self.run_in_order(&light, Stage::Judging, LIGHT_SHARE)? {
            return Ok(Some(failure));
        }
        if held_back.is_some() {
            return Ok(held_back);
        }

        if !self.known.contains(slowest.input.as_str()) {
            held_back = self.run_alone(slowest)?;
        }
        if held_back.as_ref().is_some_and(|failure| failure.result.verdict == Verdict::TimeLimit) {
            return Ok(held_back);
        }
        let rest = self.most_telling_first(self.not_run(others));
        Ok(self.run_in_order(&rest, self.stage_for_heavy_tests(), 1.0)?.or(held_back))
    }

    fn not_run(&self, tests: &'a [Test]) -> Vec<&'a Test> {
        tests.iter().filter(|test| !self.known.contains(test.input.as_str())).collect()
    }

    fn worst_time(&self) -> Duration {
        self.passed.iter().map(|run| run.result.time).max().unwrap_or_default()
    }

    /// A run that is near its limit would be given up when warm, and repeated if another has slowed it.
    fn stage_for_heavy_tests(&self) -> Stage {
        match self.plan.deadline {
            Some(deadline) if self.worst_time() > deadline.time_limit / 2 => Stage::Confirming,
            Some(deadline) if self.worst_time() > deadline.time_limit / 4 => Stage::Measuring,
            _ => Stage::Judging,
        }
    }

    /// If there may be no time for all of `tests`, those that reach a limit of the problem go first, and
    /// then an even spread of the others.
    fn most_telling_first(&self, mut tests: Vec<&'a Test>) -> Vec<&'a Test> {
        let Some(Deadline { time, workers, .. }) = self.plan.deadline else { return tests };
        if self.spent + self.worst_time() * tests.len() as u32 / workers <= time {
            return tests;
        }
        let mut first: Vec<&Test> = Vec::new();
        for limit in self.plan.tests[0].task.limits() {
            let reaches = |test: &Test| (limit.is_reached)(&test.case);
            let mut earlier = self.passed.iter().map(|run| &run.test).chain(first.iter().copied());
            if !earlier.any(reaches)
                && let Some(index) = tests.iter().position(|test| reaches(test))
            {
                first.push(tests.remove(index));
            }
        }
        // With their bits reversed, 0 to 7 come in the order 0, 4, 2, 6, 1, 5, 3, 7.
        let mut order: Vec<usize> = (0..tests.len()).collect();
        order.sort_by_key(|index| index.reverse_bits());
        first.extend(order.into_iter().map(|index| tests[index]));
        first
    }

    /// Runs one test in a fresh process, with nothing beside it.
    fn run_alone(&mut self, test: &'a Test) -> anyhow::Result<Option<Counterexample>> {
        let result = self.runner.confirm(test)?;
        self.spent += result.time;
        Ok(self.record(test, result))
    }

    /// Gives the run back if it is a failure.
    fn record(&mut self, test: &'a Test, result: RunResult) -> Option<Counterexample> {
        self.known.insert(&test.input);
        let run = Observation { test: test.clone(), result };
        if run.result.is_failure() {
            return Some(run);
        }
        self.passed.push(run);
        None
    }

    /// Runs `tests` until one fails, or one more might not end within this `share` of the deadline.
    fn run_in_order(
        &mut self,
        mut tests: &[&'a Test],
        stage: Stage,
        share: f64,
    ) -> anyhow::Result<Option<Counterexample>> {
        let deadline = self.plan.deadline;
        let end = deadline.map_or(Duration::MAX, |deadline| deadline.time.mul_f64(share));
        let workers = deadline.map_or(1, |deadline| deadline.workers);
        while let Some(left) = end.checked_sub(self.spent + self.worst_time())
            && let Some(&next) = tests.first()
        {
            let (count, failure) = match stage {
                Stage::Confirming => (1, self.run_alone(next)?),
                _ => self.run_side_by_side(tests, stage, left, workers)?,
            };
            if failure.is_some() {
                return Ok(failure);
            }
            tests = &tests[count..];
        }
        Ok(None)
    }

    /// How many of `tests` are done when one seems to fail or the time `left` is spent, and the failure.
    fn run_side_by_side(
        &mut self,
        tests: &[&'a Test],
        stage: Stage,
        left: Duration,
        workers: u32,
    ) -> anyhow::Result<(usize, Option<Counterexample>)> {
        let microseconds = AtomicU64::new(0);
        let spent = || Duration::from_micros(microseconds.load(Relaxed)) / workers;
        let stop = |result: &RunResult| {
            microseconds.fetch_add(result.time.as_micros() as u64, Relaxed);
            result.is_failure() || spent() > left
        };
        let results = self.runner.run_until(stage, tests, &stop)?;
        self.spent += spent();

        let count = results.len();
        let mut failure = None;
        for (&test, result) in tests.iter().zip(results) {
            // Runs that share a core or a cache slow each other, so a time limit needs a run alone.
            let was_crowded = result.verdict == Verdict::TimeLimit && !test.is_small();
            if result.is_failure() && (!result.is_fresh || was_crowded) {
                failure = self.run_alone(test)?;
                self.false_alarms += usize::from(failure.is_none() && !result.is_fresh);
            } else {
                failure = self.record(test, result);
            }
        }
        if self.false_alarms >= MAX_FALSE_ALARMS {
            self.runner.stop_running_warm();
        }
        Ok((count, failure))
    }

    /// Runs again the two warm tests that decide the time and the memory.
    fn fresh_runs_agree(&mut self) -> anyhow::Result<bool> {
        let passed = &mut self.passed;
        let warm = || (0..passed.len()).filter(|&index| !passed[index].result.is_fresh);
        let mut deciding = Vec::from_iter(warm().max_by_key(|&index| passed[index].result.time));
        deciding.extend(warm().max_by_key(|&index| passed[index].test.input.len()));
        deciding.dedup();

        let tests: Vec<&Test> = deciding.iter().map(|&index| &passed[index].test).collect();
        let results = self.runner.run_until(Stage::Measuring, &tests, &RunResult::is_failure)?;
        let agree = !results.iter().any(RunResult::is_failure);
        for (index, result) in deciding.into_iter().zip(results) {
            passed[index].result = result;
        }
        Ok(agree)
    }
}

#[cfg(test)]
mod tests {
    use std::cell::RefCell;

    use gridlab_problem::suite::default_tests;
    use gridlab_problem::toy;

    use super::*;
    use crate::runner::Function;

    const SECOND: Duration = Duration::from_secs(1);
    const DEADLINE: Deadline =
        Deadline { time: Duration::from_secs(20), workers: 1, time_limit: Duration::from_secs(8) };

    /// The results of a program that is right unless `verdict` says so, and the size of each input in turn.
    fn search(
        plan: &Plan<'_>,
        time: fn(usize) -> Duration,
        verdict: fn(usize) -> Verdict,
    ) -> (Results, Vec<usize>) {
        let sizes = RefCell::new(Vec::new());
        let runner = Function(|_, test: &Test| {
            let cells = test.case.cells();
            sizes.borrow_mut().push(cells);
            RunResult { time: time(cells), ..RunResult::bare(verdict(cells)) }
        });
        (run_to_first_failure(&runner, plan).unwrap(), sizes.take())
    }

    #[test]
    fn a_time_limit_takes_one_heavy_run_to_find() {
        let tests = default_tests(toy::task()).unwrap();
        let verdict = |cells| if cells == 400 { Verdict::TimeLimit } else { Verdict::Accepted };
        let (results, sizes) = search(&Plan::of(&tests), |_| SECOND, verdict);
        assert_eq!(results.failure.unwrap().test.case.cells(), 400);
        assert_eq!(sizes.len(), light_tests(&tests).len() + 1);
        assert!(sizes.len() + 1 < tests.len());
    }

    #[test]
    fn a_large_suspect_goes_first_but_a_smaller_failure_is_reported() {
        let tests = default_tests(toy::task()).unwrap();
        let suspect = toy::test(&[1; 399]);
        let plan = Plan { suspect: Some(&suspect), ..Plan::of(&tests) };
        let verdict = |cells| if cells > 2 { Verdict::WrongAnswer } else { Verdict::Accepted };
        let (results, sizes) = search(&plan, |_| Duration::ZERO, verdict);
        assert_eq!(sizes[0], 399);
        assert_eq!(results.failure.unwrap().test.case.cells(), 3);
    }

    #[test]
    fn only_a_deadline_leaves_tests_out_and_none_is_run_twice() {
        let tests = default_tests(toy::task()).unwrap();
        let time = |cells| if cells > 20 { 7 * SECOND } else { Duration::ZERO };
        for deadline in [None, Some(DEADLINE)] {
            let plan = Plan { deadline, ..Plan::of(&tests) };
            let (results, sizes) = search(&plan, time, |_| Verdict::Accepted);
            assert_eq!(sizes.len() + results.not_run, tests.len());
            assert_eq!(results.not_run > 0, deadline.is_some());
            assert!(sizes.contains(&400));
        }
    }
}
