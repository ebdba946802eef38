//! How many of a pack's cases a program passes.

use std::collections::HashSet;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

use gridlab_problem::suite::Test;

use crate::runner::{RunResult, Runner, Stage};
use crate::verdict::Verdict;

/// Each time limit takes seconds, so counting stops after so many.
pub const MAX_TIME_LIMITS: usize = 3;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Score {
    pub passed: usize,
    pub cases: usize,
    /// Whether some cases were never run. They count as failed.
    pub is_cut_short: bool,
    /// Whether it passes them all, and is rejected. Its failure then takes the place of one case.
    pub fails_only_elsewhere: bool,
}

/// Runs the cases of `pack` that are not `already_passed`. The judge's own run ended in `verdict`.
pub(super) fn count(
    runner: &dyn Runner,
    pack: &[Test],
    already_passed: &[&Test],
    verdict: Verdict,
) -> anyhow::Result<Score> {
    let known: HashSet<&str> = already_passed.iter().map(|test| test.input.as_str()).collect();
    let rest: Vec<&Test> =
        pack.iter().filter(|test| !known.contains(test.input.as_str())).collect();

    let time_limits = AtomicUsize::new(usize::from(verdict == Verdict::TimeLimit));
    let has_waited_enough = |result: &RunResult| {
        result.verdict == Verdict::TimeLimit
            && time_limits.fetch_add(1, Relaxed) + 1 >= MAX_TIME_LIMITS
    };
    let results = runner.run_until(Stage::Measuring, &rest, &has_waited_enough)?;

    let newly_passed = results.iter().filter(|result| !result.is_failure()).count();
    let passed = pack.len() - rest.len() + newly_passed;
    let fails_only_elsewhere = passed == pack.len() && verdict != Verdict::Accepted;
    Ok(Score {
        passed: passed.saturating_sub(fails_only_elsewhere.into()),
        fails_only_elsewhere,
        cases: pack.len(),
        is_cut_short: results.len() < rest.len(),
    })
}

#[cfg(test)]
mod tests {
    use gridlab_problem::toy;

    use super::*;
    use crate::runner::fake;

    /// The score on the inputs 1 to 9 of a program that gets `failure` from `first_failure` on.
    fn score(first_failure: usize, failure: Verdict, already_passed: usize) -> Score {
        let pack: Vec<_> = (1..=9).map(|digit| toy::test(&[digit])).collect();
        let runner = fake(|_, digits: &[usize]| match digits[0] {
            digit if digit <= already_passed => panic!("{digit} is run again"),
            digit if digit < first_failure || digit == 9 => Ok(format!("{digit} {digit}")),
            _ => Err(failure),
        });
        count(&runner, &pack, &Vec::from_iter(&pack[..already_passed]), failure).unwrap()
    }

    #[test]
    fn counting_goes_on_after_a_failure() {
        let expected =
            Score { passed: 4, cases: 9, is_cut_short: false, fails_only_elsewhere: false };
        assert_eq!(score(4, Verdict::RuntimeError, 2), expected);
    }

    #[test]
    fn a_rejected_program_never_has_a_full_score() {
        let expected =
            Score { passed: 8, cases: 9, is_cut_short: false, fails_only_elsewhere: true };
        assert_eq!(score(9, Verdict::WrongAnswer, 2), expected);
        assert_eq!(score(9, Verdict::Accepted, 2).passed, 9);
    }

    #[test]
    fn counting_stops_after_a_few_time_limits() {
        let expected =
            Score { passed: 3, cases: 9, is_cut_short: true, fails_only_elsewhere: false };
        assert_eq!(score(4, Verdict::TimeLimit, 2), expected);
    }
}
