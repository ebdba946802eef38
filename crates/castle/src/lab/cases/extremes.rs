//! The extremes of what the judge allows. A good test pack reaches them all.

use castle::JUDGE;
use gridlab_problem::Limit;

use super::case::Case;
use crate::lab::statement::reference;

pub(crate) const MAX_SIDE: usize = JUDGE.side;
pub(crate) const MAX_CELLS: usize = JUDGE.cells;
/// A valid castle has two rooms, so one cell is left for the other.
const MAX_ROOM_SIZE: usize = MAX_CELLS - 1;

pub(crate) fn all() -> Vec<Limit<Case>> {
    vec![
        Limit::new("a width of 1", |case| case.size().width == 1),
        Limit::new("a height of 1", |case| case.size().height == 1),
        Limit::new(format!("a width of {MAX_SIDE}"), |case| case.size().width == MAX_SIDE),
        Limit::new(format!("a height of {MAX_SIDE}"), |case| case.size().height == MAX_SIDE),
        Limit::new(format!("{MAX_CELLS} cells"), |case| case.size().cells() == MAX_CELLS),
        Limit::new("only two rooms", |case| reference::solve(case).rooms == 2),
        Limit::new(format!("{MAX_CELLS} rooms"), |case| reference::solve(case).rooms == MAX_CELLS),
        Limit::new(format!("a room of {MAX_ROOM_SIZE} cells"), |case| {
            reference::solve(case).largest == MAX_ROOM_SIZE
        }),
    ]
}

/// About how long the usual solution takes on `case`, as a percentage of its worst.
pub(crate) fn effort(case: &Case) -> usize {
    // It searches the whole castle again for each wall.
    100 * case.size().cells().pow(2) / MAX_CELLS.pow(2)
}
