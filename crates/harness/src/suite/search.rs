//! Finding the first test that a program fails, and then a smaller one.

use super::runner::{RunResult, Runner, Stage};
use super::shrink::{Attempt, BUDGET, shrink};
use super::test::Test;
use super::verdict::Verdict;
use crate::problem::Judged;

/// A test that a program fails, and how it fails.
pub(crate) struct Counterexample<P: Judged> {
    pub(crate) test: Test<P>,
    pub(crate) result: RunResult,
}

/// The results on the tests before the first failure, and that failure if there is one.
pub(crate) fn run_to_first_failure<P: Judged>(
    runner: &impl Runner<P>,
    tests: &[Test<P>],
) -> anyhow::Result<(Vec<RunResult>, Option<Counterexample<P>>)> {
    let tests: Vec<&Test<P>> = tests.iter().collect();
    let mut passed = Vec::new();
    let mut slowest = tests.last().copied();
    while passed.len() < tests.len() {
        let rest = &tests[passed.len()..];
        passed.extend(runner.run_until(Stage::Judging, rest, &RunResult::is_failure)?);
        let Some(mut result) = passed.pop_if(|result| result.is_failure()) else { break };
        let test = tests[passed.len()];

        // Runs that share a core or a cache slow each other, so this verdict needs a run alone.
        if result.verdict == Verdict::TimeLimit && !test.is_small() {
            // Which test is the first to take too long varies, so the slowest is the one to report.
            if let Some(slowest) = slowest.take().filter(|slowest| slowest.input != test.input) {
                let result = runner.confirm(slowest)?;
                if result.verdict == Verdict::TimeLimit {
                    return Ok((passed, Some(Counterexample { test: slowest.clone(), result })));
                }
            }
            result = runner.confirm(test)?;
        }
        if result.is_failure() {
            return Ok((passed, Some(Counterexample { test: test.clone(), result })));
        }
        passed.push(result);
    }
    Ok((passed, None))
}

/// A simpler input on which the program gets the same verdict.
pub(crate) fn shrink_failure<P: Judged>(
    runner: &impl Runner<P>,
    failure: &Counterexample<P>,
) -> anyhow::Result<Counterexample<P>> {
    let verdict = failure.result.verdict;
    let stop = |result: &RunResult| [verdict, Verdict::TimeLimit].contains(&result.verdict);
    let extra_cost = |result: &RunResult| match result.verdict {
        Verdict::TimeLimit => BUDGET / 2,
        Verdict::MemoryLimit | Verdict::OutputLimit => BUDGET / 20,
        _ if runner.starts_slowly() => 3,
        _ => 0,
    };

    let mut latest = failure.result.clone();
    let test = shrink(failure.test.clone(), |group| {
        let group: Vec<&Test<P>> = group.iter().collect();
        let results = runner.run_until(Stage::Shrinking, &group, &stop)?;
        let failing = results.iter().position(|result| result.verdict == verdict);
        if let Some(index) = failing {
            latest = results[index].clone();
        }
        Ok(Attempt { failing, extra_cost: results.iter().map(extra_cost).sum() })
    })?;
    Ok(Counterexample { test, result: latest })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::problem::toy::{Program, Toy};
    use crate::suite::build::default_tests;
    use crate::suite::runner::fake::Fake;

    fn right(digits: &[usize]) -> Result<String, Verdict> {
        Ok(Program::RIGHT.output(digits))
    }

    fn first_failure(runner: &impl Runner<Toy>) -> Option<Counterexample<Toy>> {
        run_to_first_failure(runner, &default_tests(&()).unwrap()).unwrap().1
    }

    fn shrunk(runner: &impl Runner<Toy>, digits: Vec<usize>) -> Counterexample<Toy> {
        let test = Test::of(&digits, &()).unwrap();
        let result = runner.confirm(&test).unwrap();
        shrink_failure(runner, &Counterexample { test, result }).unwrap()
    }

    #[test]
    fn a_time_limit_that_does_not_repeat_alone_is_forgiven() {
        let crowded = Fake(|stage, digits: &[usize]| match stage {
            Stage::Judging if digits.len() > 300 => Err(Verdict::TimeLimit),
            _ => right(digits),
        });
        assert!(first_failure(&crowded).is_none());
    }

    #[test]
    fn a_slow_program_is_shown_the_slowest_test() {
        let slow = Fake(
            |_, digits: &[usize]| {
                if digits.len() > 300 { Err(Verdict::TimeLimit) } else { right(digits) }
            },
        );
        assert_eq!(first_failure(&slow).unwrap().test.case.len(), 400);
    }

    #[test]
    fn shrinking_keeps_only_what_matters() {
        let program = Fake(|_, digits: &[usize]| {
            if digits.contains(&7) && digits.contains(&2) { Ok("0".into()) } else { right(digits) }
        });
        assert_eq!(shrunk(&program, vec![1, 7, 3, 3, 2, 9]).test.case, [7, 2]);
    }

    #[test]
    fn shrinking_never_trades_one_verdict_for_another() {
        let program =
            Fake(
                |_, digits: &[usize]| {
                    if digits.len() < 3 { Err(Verdict::RuntimeError) } else { Ok("0".into()) }
                },
            );
        let failure = shrunk(&program, vec![1; 9]);
        assert_eq!(failure.test.case, [1, 1, 1]);
        assert_eq!(failure.result.verdict, Verdict::WrongAnswer);
    }

    #[test]
    fn shrinking_gives_up_after_two_runs_that_hang() {
        let hangs = std::cell::Cell::new(0);
        let program = Fake(|_, digits: &[usize]| {
            if digits.len() == 9 {
                return Ok("0".into());
            }
            hangs.set(hangs.get() + 1);
            Err(Verdict::TimeLimit)
        });
        assert_eq!(shrunk(&program, (1..=9).collect()).test.case.len(), 9);
        assert!((1..=2).contains(&hangs.get()));
    }
}
