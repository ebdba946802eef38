//! Shrinking: take the first simpler input that still fails, until none does.
//!
//! The budget counts runs, never seconds, so the result is the same on any machine. A run on a
//! large input counts as several.

use std::collections::HashSet;
use std::iter::successors;
use std::ops::Range;

use super::Judged;
use super::test::Test;
use crate::commands::Context;

/// Runs on small inputs.
pub(super) const BUDGET: usize = 600;
/// Runs on the most demanding inputs.
const HARDEST_RUNS: usize = 14;
/// Inputs that are invalid or already tried cost no run, but writing them out is not free either.
const MOST_NUMBERS_WRITTEN: usize = 10_000_000;
/// How many inputs are offered at once, so that they can be tried in parallel.
const OFFER: usize = 8;

/// What came of trying some inputs in order.
pub(super) struct Tried {
    /// The first that still fails.
    pub(super) failing: Option<usize>,
    /// How many runs to charge beyond the usual, for those that are known to be slow.
    pub(super) surcharge: usize,
}

pub(super) fn shrink<P: Judged>(
    context: &Context<P>,
    mut best: Test<P>,
    mut try_in_order: impl FnMut(&[Test<P>]) -> anyhow::Result<Tried>,
) -> anyhow::Result<Test<P>> {
    let cost = |test: &Test<P>| 1 + P::effort(&test.case) * BUDGET / HARDEST_RUNS / 100;
    let mut seen = HashSet::from([best.input.clone()]);
    // Moves that have just failed will mostly fail again, so a pass goes on from its last success.
    let (mut spent, mut written, mut resume) = (0, 0, 0);
    while spent < BUDGET {
        let mut success = None;
        let mut untried = P::simpler(&best.case)
            .enumerate()
            .skip(resume)
            .take_while(|_| {
                written += best.numbers;
                written < MOST_NUMBERS_WRITTEN
            })
            .filter_map(|(place, case)| Some((place, Test::of(context, &case).ok()?)));
        while success.is_none() && spent < BUDGET {
            let (mut places, mut offer, mut offered) = (Vec::new(), Vec::new(), spent);
            while offer.len() < OFFER
                && offered < BUDGET
                && let Some((place, test)) = untried.find(|(_, test)| !seen.contains(&test.input))
            {
                offered += cost(&test);
                places.push(place);
                offer.push(test);
            }
            if offer.is_empty() {
                break;
            }
            let Tried { failing, surcharge } = try_in_order(&offer)?;
            offer.truncate(failing.map_or(OFFER, |index| index + 1));
            spent += surcharge + offer.iter().map(cost).sum::<usize>();
            seen.extend(offer.iter().map(|test| test.input.clone()));
            success = failing.map(|index| (places[index], offer.swap_remove(index)));
        }
        drop(untried);
        match success {
            Some((place, test)) => (resume, best) = (place, test),
            None if resume > 0 => resume = 0,
            None => break,
        }
    }
    Ok(best)
}

/// Parts of `0..len` to try leaving out: the halves, the quarters and so on down to single items,
/// each time from the end.
///
/// ```
/// let cuts: Vec<_> = gridlab_harness::judging::cuts(3).collect();
/// assert_eq!(cuts, [2..3, 0..2, 2..3, 1..2, 0..1]);
/// ```
pub fn cuts(len: usize) -> impl Iterator<Item = Range<usize>> {
    let steps = successors(Some(len), |&step| (step > 1).then(|| step.div_ceil(2))).skip(1);
    steps.flat_map(move |step| (0..len).step_by(step).rev().map(move |at| at..len.min(at + step)))
}
