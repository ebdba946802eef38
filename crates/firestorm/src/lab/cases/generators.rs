//! Random storms. A turn shows only through the holes that it moves, so most of these mix ice with
//! holes. Ice drawn by a rule is in `patterns.rs`.
//!
//! A seed must always give the same storm, so the order of the random draws must not change.

use std::ops::RangeInclusive;

use gridlab_core::{Grid, Pos, Size};
use gridlab_problem::Draw;

use super::case::Case;
use super::extremes::MAX_AMOUNT;
use crate::lab::statement::reference;

/// The amounts for a cell that is meant to last.
pub(crate) const THICK: RangeInclusive<usize> = (MAX_AMOUNT * 3 / 5)..=MAX_AMOUNT;

/// Any amounts.
pub(crate) fn random(draw: &mut Draw) -> Case {
    let ice = ice_from(draw, |draw, _| draw.within(0..=MAX_AMOUNT));
    with_random_levels(draw, ice)
}

/// Thick ice without holes.
pub(crate) fn solid(draw: &mut Draw) -> Case {
    let ice = ice_from(draw, |draw, _| draw.within(THICK));
    with_random_levels(draw, ice)
}

/// A third of the cells are holes.
pub(crate) fn slush(draw: &mut Draw) -> Case {
    let hole_percent = 33;
    let ice = ice_with_holes(draw, hole_percent, 1..=MAX_AMOUNT);
    with_random_levels(draw, ice)
}

/// The most ice in every cell.
pub(crate) fn full(draw: &mut Draw) -> Case {
    let ice = ice_from(draw, |_, _| MAX_AMOUNT);
    with_random_levels(draw, ice)
}

/// No ice at all.
pub(crate) fn empty(draw: &mut Draw) -> Case {
    let ice = ice_from(draw, |_, _| 0);
    with_random_levels(draw, ice)
}

/// Ice so thin that a few casts melt it, with few holes or many.
pub(crate) fn frost(draw: &mut Draw) -> Case {
    let hole_percent = draw.pick(&[0, 10, 25, 40, 60, 80]);
    let max_amount = draw.within(1..=3);
    let ice = ice_with_holes(draw, hole_percent, 1..=max_amount);
    with_random_levels(draw, ice)
}

/// Holes spread slowly and then all at once. This aims for the last cast to fall in between, when
/// every cast before it has left its mark.
pub(crate) fn thaw(draw: &mut Draw) -> Case {
    /// How many cells the search may turn and melt, over all its casts and tries.
    const WORK_LIMIT: usize = 100_000;
    const MAX_TRIES: usize = 8;

    let cells = draw.size.pow(2);
    let tries = (WORK_LIMIT / cells / draw.count.max(1)).min(MAX_TRIES);
    let is_searching = tries >= 2;
    // The best storm ends with a clump of half the cells.
    let score = |case: &Case| cells - reference::solve(case).largest_clump.abs_diff(cells / 2);
    draw.best_of(tries, |draw| thaw_candidate(draw, is_searching), score)
}

fn thaw_candidate(draw: &mut Draw, is_searching: bool) -> Case {
    // With no time to search, take what leaves half the ice at the judge's limits.
    let hole_percent = if is_searching { draw.within(5..=25) } else { 7 };
    let max_tenths = if is_searching { 4 } else { 1 };
    // The ice is so many tenths as thick as there are casts.
    let tenths = draw.within(1..=max_tenths);
    let max_amount = (draw.count * tenths / 10 + 2).min(MAX_AMOUNT);
    let min_amount = max_amount * 3 / 5;
    let ice = ice_with_holes(draw, hole_percent, min_amount..=max_amount);
    with_random_levels(draw, ice)
}

/// Every level in turn, starting from another for each seed.
pub(crate) fn ladder(draw: &mut Draw) -> Case {
    let level_count = max_level(draw) + 1;
    let first_level = draw.in_turn(level_count);
    let hole_percent = 20;
    let ice = ice_with_holes(draw, hole_percent, 1..=lasting_amount(draw));
    let levels = (0..draw.count).map(|cast| ((first_level + cast) % level_count) as u8).collect();
    Case { ice, levels }
}

/// The same level for every cast, and another level for each seed.
pub(crate) fn one_level(draw: &mut Draw) -> Case {
    // The smallest blocks and the largest come first, since those are the slowest to turn.
    let mut choices = vec![0, max_level(draw)];
    choices.extend(1..max_level(draw));
    let level = choices[draw.in_turn(choices.len())];

    // A long storm needs few holes, or no ice would be left.
    let hole_percent = if draw.count > MAX_AMOUNT { 3 } else { 20 };
    let max_amount = lasting_amount(draw);
    let ice = ice_with_holes(draw, hole_percent, (max_amount / 2)..=max_amount);
    Case { ice, levels: vec![level as u8; draw.count] }
}

/// Most casts are of the kind that is slowest to turn: the smallest blocks for one seed, and the
/// whole grid for the next. The others have any level, so that the holes keep moving and the order
/// of the casts matters from the first to the last.
pub(crate) fn marathon(draw: &mut Draw) -> Case {
    const SLOW_PERCENT: usize = 85;

    let max_level = max_level(draw);
    let slow_levels =
        if draw.in_turn(2) == 0 { 0..=max_level.min(1) } else { max_level..=max_level };
    let hole_percent = 7;
    let ice = ice_with_holes(draw, hole_percent, THICK);
    let mut levels = Vec::new();
    for cast in 0..draw.count {
        // The first and the last cast move the holes in different ways, so losing either shows.
        let level = if cast == 0 {
            max_level.min(1)
        } else if cast + 1 == draw.count {
            max_level.min(2)
        } else if draw.chance(SLOW_PERCENT) {
            draw.within(slow_levels.clone())
        } else {
            draw.within(0..=max_level)
        };
        levels.push(level as u8);
    }
    Case { ice, levels }
}

/// Asks `amount` about each cell, row by row.
pub(crate) fn ice_from(draw: &mut Draw, amount: impl Fn(&mut Draw, Pos) -> usize) -> Grid<u8> {
    Grid::from_fn(Size::square(draw.size), |pos| amount(draw, pos) as u8)
}

pub(crate) fn with_random_levels(draw: &mut Draw, ice: Grid<u8>) -> Case {
    let max_level = max_level(draw);
    let levels = (0..draw.count).map(|_| draw.within(0..=max_level) as u8).collect();
    Case { ice, levels }
}

fn ice_with_holes(
    draw: &mut Draw,
    hole_percent: usize,
    amounts: RangeInclusive<usize>,
) -> Grid<u8> {
    ice_from(draw, |draw, _| {
        let is_hole = draw.chance(hole_percent);
        if is_hole { 0 } else { draw.within(amounts.clone()) }
    })
}

/// An amount that just outlasts the casts, if the judge allows so much.
fn lasting_amount(draw: &Draw) -> usize {
    (draw.count + 2).min(MAX_AMOUNT)
}

fn max_level(draw: &Draw) -> usize {
    draw.size.ilog2() as usize
}
