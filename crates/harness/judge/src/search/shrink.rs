//! Shrinking: take the first simpler input that still fails, until none does.
//!
//! The budget here counts runs, so the result is the same on any machine that has time for them all.
//! A run on a large input counts as several.

use std::collections::HashSet;

use gridlab_problem::AnyCase;
use gridlab_problem::suite::Test;

/// The budget, in runs on small inputs.
pub(super) const BUDGET: usize = 600;
/// The same budget, in runs on the most demanding inputs.
const HARDEST_RUNS: usize = 14;
/// Inputs that are invalid or already tried cost no run, but writing them out is not free either.
const MAX_NUMBERS_WRITTEN: usize = 10_000_000;
/// How many inputs are tried at once, so that they can run in parallel.
const GROUP_SIZE: usize = 8;

/// What came of trying some inputs in order.
pub struct Attempt {
    /// The index of the first that still fails.
    pub failing: Option<usize>,
    /// How many runs to charge beyond the usual, for runs that were slow.
    pub extra_cost: usize,
}

/// The simplest input found that still fails, starting from `failing`.
pub fn shrink(
    failing: Test,
    mut try_in_order: impl FnMut(&[Test]) -> anyhow::Result<Attempt>,
) -> anyhow::Result<Test> {
    let mut best = failing;
    let mut search = Search { tried: HashSet::from([best.input.clone()]), spent: 0, written: 0 };
    // Changes that have just failed will mostly fail again, so a pass goes on from its last success.
    let mut start = 0;
    while search.spent < BUDGET {
        match search.next_failing(&best, start, &mut try_in_order)? {
            Some((position, simpler)) => {
                start = position;
                best = simpler;
            }
            None if start > 0 => start = 0,
            None => break,
        }
    }
    Ok(best)
}

struct Search {
    tried: HashSet<String>,
    /// The part of [`BUDGET`] that is used.
    spent: usize,
    /// The part of [`MAX_NUMBERS_WRITTEN`] that is used.
    written: usize,
}

impl Search {
    /// The first of the cases simpler than `best`, from `start` on, that fails; and its position.
    fn next_failing(
        &mut self,
        best: &Test,
        start: usize,
        try_in_order: &mut impl FnMut(&[Test]) -> anyhow::Result<Attempt>,
    ) -> anyhow::Result<Option<(usize, Test)>> {
        let mut candidates = best.case.simpler().enumerate().skip(start);
        while self.spent < BUDGET {
            let (positions, mut group) = self.next_group(best, &mut candidates);
            if group.is_empty() {
                break;
            }
            let attempt = try_in_order(&group)?;
            if let Some(index) = attempt.failing {
                // The later ones may not have run, so they are neither charged nor remembered.
                group.truncate(index + 1);
            }
            self.spent += attempt.extra_cost + group.iter().map(cost).sum::<usize>();
            self.tried.extend(group.iter().map(|test| test.input.clone()));
            if let Some(index) = attempt.failing {
                return Ok(Some((positions[index], group.swap_remove(index))));
            }
        }
        Ok(None)
    }

    /// The next few candidates that are valid, new and within the budget, and their positions.
    fn next_group(
        &mut self,
        best: &Test,
        candidates: &mut impl Iterator<Item = (usize, AnyCase)>,
    ) -> (Vec<usize>, Vec<Test>) {
        let mut positions = Vec::new();
        let mut group = Vec::new();
        let mut planned = self.spent;
        while group.len() < GROUP_SIZE && planned < BUDGET {
            let Some((position, case)) = candidates.next() else { break };
            self.written += best.numbers;
            if self.written >= MAX_NUMBERS_WRITTEN {
                break;
            }
            if let Ok(test) = Test::of(&case)
                && !self.tried.contains(&test.input)
            {
                planned += cost(&test);
                positions.push(position);
                group.push(test);
            }
        }
        (positions, group)
    }
}

fn cost(test: &Test) -> usize {
    1 + test.case.effort() * BUDGET / HARDEST_RUNS / 100
}
