//! Finding a tiny test that a program fails, and making a failing test smaller.

use gridlab_problem::suite::Test;

use super::shrink::{Attempt, BUDGET, shrink};
use crate::runner::{Observation, RunResult, Runner, Stage};
use crate::verdict::Verdict;

/// After so many warm failures that a fresh process does not repeat, warm runs only waste time.
pub(super) const MAX_FALSE_ALARMS: usize = 3;

/// A test that a program fails, and how it fails.
pub type Counterexample = Observation;

/// How many of the `tiny` tests pass before the time is spent, and the first failure if there is one.
pub(crate) fn sweep(
    runner: &dyn Runner,
    tiny: &[Test],
) -> anyhow::Result<(usize, Option<Counterexample>)> {
    let tests: Vec<&Test> = tiny.iter().collect();
    let mut passed = 0;
    for false_alarms in 0.. {
        if false_alarms == MAX_FALSE_ALARMS {
            runner.stop_running_warm();
        }
        let mut results =
            runner.run_until(Stage::Sweeping, &tests[passed..], &RunResult::is_failure)?;
        let failed = results.pop_if(|result| result.is_failure());
        passed += results.len();
        let Some(result) = failed else { break };
        let test = tests[passed];
        let result = if result.is_fresh { result } else { runner.confirm(test)? };
        if result.is_failure() {
            return Ok((passed, Some(Counterexample { test: test.clone(), result })));
        }
        passed += 1;
    }
    Ok((passed, None))
}

/// Says whether a program's result on a test still shows what the report is about.
pub(crate) type Shows<'a> = &'a dyn Fn(&Test, &RunResult) -> bool;

/// The simplest input found on which the program gets the same verdict, in a fresh process.
///
/// The search goes from `start`, which may be a warm run. If a fresh process does not bear that out,
/// it goes from `failure`.
pub(crate) fn shrink_failure(
    runner: &dyn Runner,
    failure: &Counterexample,
    start: &Counterexample,
    shows: Shows<'_>,
) -> anyhow::Result<Counterexample> {
    let mut smallest = shrink_unconfirmed(runner, start, shows)?;
    if !smallest.result.is_fresh {
        smallest.result = runner.confirm(&smallest.test)?;
    }
    if smallest.result.verdict != failure.result.verdict {
        runner.stop_running_warm();
        return shrink_unconfirmed(runner, failure, shows);
    }
    Ok(smallest)
}

fn shrink_unconfirmed(
    runner: &dyn Runner,
    failure: &Counterexample,
    shows: Shows<'_>,
) -> anyhow::Result<Counterexample> {
    let verdict = failure.result.verdict;
    let stop = |result: &RunResult| [verdict, Verdict::TimeLimit].contains(&result.verdict);
    // Warm runs are charged like fresh ones, so that both find the same input.
    let is_slow = runner.starts_slowly();
    let extra_cost = |result: &RunResult| {
        let is_costly =
            result.verdict.is_limit() || (result.verdict == verdict && failure.result.is_costly());
        match result.verdict {
            Verdict::TimeLimit => BUDGET / 2,
            _ if is_costly && is_slow => BUDGET / 3,
            _ if is_costly => BUDGET / 15,
            _ if is_slow => 3,
            _ => 0,
        }
    };

    let mut latest = failure.result.clone();
    let test = shrink(failure.test.clone(), |group| {
        let group: Vec<&Test> = group.iter().collect();
        let mut attempt = Attempt { failing: None, extra_cost: 0 };
        let mut done = 0;
        while done < group.len() && attempt.failing.is_none() {
            let results = runner.run_until(Stage::Shrinking, &group[done..], &stop)?;
            done += results.len();
            attempt.extra_cost += results.iter().map(extra_cost).sum::<usize>();
            match results.last() {
                // The time is spent.
                None => return Ok(Attempt { failing: None, extra_cost: BUDGET }),
                Some(last) if last.verdict == Verdict::TimeLimit => break,
                Some(last) if last.verdict == verdict && shows(group[done - 1], last) => {
                    attempt.failing = Some(done - 1);
                    latest = last.clone();
                }
                Some(_) => {}
            }
        }
        Ok(attempt)
    })?;
    Ok(Counterexample { test, result: latest })
}

#[cfg(test)]
mod tests {
    use gridlab_problem::suite::default_tests;
    use gridlab_problem::toy::{self, Program};

    use super::*;
    use crate::runner::fake;
    use crate::search::{Plan, run_to_first_failure};

    fn right(digits: &[usize]) -> Result<String, Verdict> {
        Ok(Program::RIGHT.output(digits))
    }

    fn first_failure(runner: &dyn Runner) -> Option<Counterexample> {
        run_to_first_failure(runner, &Plan::of(&default_tests(toy::task()).unwrap()))
            .unwrap()
            .failure
    }

    fn shrunk(runner: &dyn Runner, digits: Vec<usize>) -> Counterexample {
        let test = toy::test(&digits);
        let result = runner.confirm(&test).unwrap();
        let failure = Counterexample { test, result };
        shrink_failure(runner, &failure, &failure, &|_, _| true).unwrap()
    }

    #[test]
    fn a_time_limit_that_does_not_repeat_alone_is_forgiven() {
        let crowded = fake(|stage, digits: &[usize]| match stage {
            Stage::Judging | Stage::Measuring if digits.len() > 300 => Err(Verdict::TimeLimit),
            _ => right(digits),
        });
        assert!(first_failure(&crowded).is_none());
    }

    /// A program that behaves in one way when warm, and in another when fresh.
    struct TwoFaced {
        warm: Behaviour,
        fresh: Behaviour,
        is_warm: std::cell::Cell<bool>,
    }

    type Behaviour = fn(Stage, &[usize]) -> Result<String, Verdict>;

    fn two_faced(warm: Behaviour, fresh: Behaviour) -> TwoFaced {
        TwoFaced { warm, fresh, is_warm: true.into() }
    }

    impl Runner for TwoFaced {
        fn run_until(
            &self,
            stage: Stage,
            tests: &[&Test],
            stop: crate::runner::Stop<'_>,
        ) -> anyhow::Result<Vec<RunResult>> {
            if !self.is_warm.get() || !stage.may_run_warm() {
                return fake(self.fresh).run_until(stage, tests, stop);
            }
            let results = fake(self.warm).run_until(stage, tests, stop)?;
            Ok(results.into_iter().map(|result| RunResult { is_fresh: false, ..result }).collect())
        }

        fn starts_slowly(&self) -> bool {
            true
        }

        fn stop_running_warm(&self) {
            self.is_warm.set(false);
        }
    }

    #[test]
    fn a_program_that_fails_only_when_warm_is_accepted() {
        let program = two_faced(|_, _| Err(Verdict::RuntimeError), |_, digits| right(digits));
        assert!(first_failure(&program).is_none());
        assert!(!program.is_warm.get());
    }

    #[test]
    fn the_largest_warm_test_is_run_fresh_too() {
        let hungry: Behaviour = |_, digits| match digits.len() {
            300..400 => Err(Verdict::MemoryLimit),
            _ => right(digits),
        };
        let mut tests = default_tests(toy::task()).unwrap();
        tests.extend([tests[0].clone(), tests[1].clone()]);
        tests.retain(|test| test.case.cells() < 400);
        let program = two_faced(|_, digits| right(digits), hungry);
        let failure = run_to_first_failure(&program, &Plan::of(&tests)).unwrap().failure;
        assert_eq!(failure.unwrap().result.verdict, Verdict::MemoryLimit);
    }

    #[test]
    fn a_counterexample_that_fails_only_when_warm_is_not_reported() {
        let fresh: Behaviour =
            |_, digits| if digits.len() >= 3 { Ok("0".into()) } else { right(digits) };
        let program = two_faced(|_, _| Ok("0".into()), fresh);
        assert_eq!(toy::digits(&shrunk(&program, vec![1; 9]).test), [1, 1, 1]);
    }

    #[test]
    fn a_sweep_goes_on_after_a_false_alarm_and_finds_a_rare_fault() {
        let fresh: Behaviour =
            |_, digits| if digits.starts_with(&[7, 7]) { Ok("0".into()) } else { right(digits) };
        let program = two_faced(|_, _| Ok("0".into()), fresh);
        let (passed, failure) =
            sweep(&program, &gridlab_problem::suite::tiny_tests(toy::task(), 0, 2000)).unwrap();
        assert!(passed > MAX_FALSE_ALARMS);
        assert!(toy::digits(&failure.unwrap().test).starts_with(&[7, 7]));
    }

    #[test]
    fn a_slow_program_is_shown_the_slowest_test() {
        let slow = fake(
            |_, digits: &[usize]| {
                if digits.len() > 300 { Err(Verdict::TimeLimit) } else { right(digits) }
            },
        );
        assert_eq!(first_failure(&slow).unwrap().test.case.cells(), 400);
    }

    #[test]
    fn shrinking_keeps_only_what_matters() {
        let program = fake(|_, digits: &[usize]| {
            if digits.contains(&7) && digits.contains(&2) { Ok("0".into()) } else { right(digits) }
        });
        assert_eq!(toy::digits(&shrunk(&program, vec![1, 7, 3, 3, 2, 9]).test), [7, 2]);
    }

    #[test]
    fn shrinking_never_trades_one_verdict_for_another() {
        let program =
            fake(
                |_, digits: &[usize]| {
                    if digits.len() < 3 { Err(Verdict::RuntimeError) } else { Ok("0".into()) }
                },
            );
        let failure = shrunk(&program, vec![1; 9]);
        assert_eq!(toy::digits(&failure.test), [1, 1, 1]);
        assert_eq!(failure.result.verdict, Verdict::WrongAnswer);
    }

    #[test]
    fn shrinking_gives_up_after_two_runs_that_hang() {
        let hangs = std::cell::Cell::new(0);
        let program = fake(|_, digits: &[usize]| {
            if digits.len() == 9 {
                return Ok("0".into());
            }
            hangs.set(hangs.get() + 1);
            Err(Verdict::TimeLimit)
        });
        assert_eq!(shrunk(&program, (1..=9).collect()).test.case.cells(), 9);
        assert!((1..=2).contains(&hangs.get()));
    }
}
