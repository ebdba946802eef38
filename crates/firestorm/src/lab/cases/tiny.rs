//! Tiny storms by the thousand, and small changes to any storm.
//!
//! Even the smallest grid has 65,536 patterns of ice, so no size can be tried whole.

use gridlab_core::{Grid, Size};
use gridlab_problem::Draw;

use super::case::Case;

/// A storm takes its amounts from one of these. A cell of 1 can go with the last cast, and a thick
/// cell can hold more ice than a large clump.
const PALETTES: [&[u8]; 6] =
    [&[1, 2], &[1, 5], &[1, 1, 2, 3, 4], &[2, 2, 2, 100], &[1, 9, 10, 11, 99, 100], &[7]];

/// A few casts on a grid of side 4 or 8, with few holes or many.
pub(crate) fn random(draw: &mut Draw) -> Case {
    let order = draw.pick(&[2, 2, 2, 3]);
    let hole_percent = draw.within(0..=80);
    let palette = draw.pick(&PALETTES);
    let amount = |_| if draw.chance(hole_percent) { 0 } else { draw.pick(palette) };
    let ice = Grid::from_fn(Size::square(1 << order), amount);

    let casts = draw.pick(&[1, 1, 1, 2, 2, 3, 5]);
    let levels = (0..casts).map(|_| draw.within(0..=order) as u8).collect();
    Case { ice, levels }
}

/// In the corner of a larger grid, with one cast added or changed, or with one cell changed.
pub(crate) fn varied(case: &Case, draw: &mut Draw) -> Case {
    let size = case.ice.size();
    let level = draw.within(0..=case.order()) as u8;
    let mut varied = case.clone();
    match draw.below(6) {
        0 => {
            let amount = |pos| if size.contains(pos) { case.ice[pos] } else { 0 };
            varied.ice = Grid::from_fn(Size::square(2 * case.side()), amount);
        }
        1 => varied.levels.push(level),
        2 => varied.levels[draw.below(case.levels.len())] = level,
        _ => varied.ice[size.pos(draw.below(size.cells()))] = draw.pick(&[0, 1, 2, 9]),
    }
    varied
}
