//! The extremes of what the judge allows. A good test pack reaches them all.

use firestorm::JUDGE;
use gridlab_problem::Limit;

use super::case::Case;
use crate::lab::statement::reference;

const MIN_ORDER: usize = *JUDGE.order.start();
const MAX_ORDER: usize = *JUDGE.order.end();
pub(crate) const MAX_SIDE: usize = 1 << MAX_ORDER;
const MAX_CELLS: usize = MAX_SIDE * MAX_SIDE;
const MIN_CASTS: usize = *JUDGE.casts.start();
pub(crate) const MAX_CASTS: usize = *JUDGE.casts.end();
pub(crate) const MAX_AMOUNT: usize = JUDGE.amount as usize;
/// The first cast melts the four corners.
const MAX_TOTAL: u64 = (MAX_CELLS * MAX_AMOUNT) as u64 - 4;

/// Solving is slow, so a limit that needs an answer first makes a cheap test where it can.
pub(crate) fn all() -> Vec<Limit<Case>> {
    vec![
        Limit::new(format!("N = {MIN_ORDER}"), |case| case.order() == MIN_ORDER),
        Limit::new(format!("N = {MAX_ORDER}"), |case| case.order() == MAX_ORDER),
        Limit::new(format!("Q = {MIN_CASTS}"), |case| case.levels.len() == MIN_CASTS),
        Limit::new(format!("Q = {MAX_CASTS} and ice left at the end"), |case| {
            case.levels.len() == MAX_CASTS && reference::solve(case).total > 0
        }),
        Limit::new(format!("both N = {MAX_ORDER} and Q = {MAX_CASTS}"), |case| {
            case.order() == MAX_ORDER && case.levels.len() == MAX_CASTS
        }),
        Limit::new("an amount of 0", |case| case.ice.cells().contains(&0)),
        Limit::new(format!("an amount of {MAX_AMOUNT}"), |case| {
            case.ice.cells().contains(&JUDGE.amount)
        }),
        Limit::new("a level of 0", |case| case.levels.contains(&0)),
        Limit::new(format!("a level of {MAX_ORDER}"), |case| {
            case.levels.contains(&(MAX_ORDER as u8))
        }),
        Limit::new("no ice left", |case| reference::solve(case).total == 0),
        Limit::new(format!("the most ice left, {MAX_TOTAL}"), |case| {
            case.levels.len() == 1 && reference::solve(case).total == MAX_TOTAL
        }),
        Limit::new(format!("a clump of {MAX_CELLS} cells"), |case| {
            !case.ice.cells().contains(&0) && reference::solve(case).largest_clump == MAX_CELLS
        }),
    ]
}

/// About how long the usual solution takes on `case`, as a percentage of its worst.
pub(crate) fn effort(case: &Case) -> usize {
    // It visits every cell for every cast.
    100 * case.ice.size().cells() * case.levels.len() / (MAX_CELLS * MAX_CASTS)
}
