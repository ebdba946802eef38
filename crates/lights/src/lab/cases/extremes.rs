//! The extremes of what the judge allows. A good test pack reaches them all.

use gridlab_problem::Limit;
use lights::JUDGE;

use super::case::Case;
use crate::lab::statement::reference;

const MIN_SIDE: usize = *JUDGE.side.start();
pub(crate) const MAX_SIDE: usize = *JUDGE.side.end();
pub(crate) const MAX_ROOMS: usize = MAX_SIDE * MAX_SIDE;
const MIN_SWITCHES: usize = *JUDGE.switches.start();
pub(crate) const MAX_SWITCHES: usize = *JUDGE.switches.end();

pub(crate) fn all() -> Vec<Limit<Case>> {
    vec![
        Limit::new(format!("N = {MIN_SIDE}"), |case| case.side == MIN_SIDE),
        Limit::new(format!("N = {MAX_SIDE}"), |case| case.side == MAX_SIDE),
        Limit::new(format!("M = {MIN_SWITCHES}"), |case| case.switches.len() == MIN_SWITCHES),
        Limit::new(format!("M = {MAX_SWITCHES}"), |case| case.switches.len() == MAX_SWITCHES),
        Limit::new(format!("{MAX_SWITCHES} switches in one room"), |case| {
            case.switches.len() == MAX_SWITCHES
                && case.switches.iter().all(|switch| switch.from == case.switches[0].from)
        }),
        Limit::new("only the first room lit", |case| reference::solve(case) == 1),
        Limit::new(format!("all {MAX_ROOMS} rooms lit"), |case| {
            reference::solve(case) == MAX_ROOMS
        }),
    ]
}

/// About how long the usual solution takes on `case`, as a percentage of its worst.
pub(crate) fn effort(case: &Case) -> usize {
    // It searches all that is lit again for each new light. Reading takes the last tenth.
    let new_lights = case.switches.len().min(case.size().cells());
    let searching = 90 * new_lights.pow(2) / MAX_ROOMS.pow(2);
    let reading = 10 * case.switches.len() / MAX_SWITCHES;
    searching + reading
}
