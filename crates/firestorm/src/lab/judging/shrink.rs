//! Simpler storms: on a smaller grid, with fewer or lower casts, or with less ice.

use std::iter::successors;

use gridlab_core::{Grid, Pos, Size};
use gridlab_harness::judging::cuts;

use crate::lab::case::Case;
use crate::lab::reference;

pub(super) fn simpler(case: &Case) -> impl Iterator<Item = Case> {
    let (size, casts) = (case.ice.size(), case.levels.len());
    let half = size.width / 2;
    let corners = [(0, 0), (0, half), (half, 0), (half, half), (half / 2, half / 2)];
    let windows = corners
        .into_iter()
        .map(move |(top, left)| halved(case, 0, |pos| Pos::new(top + pos.row, left + pos.col)));
    let thinned = (0..4)
        .map(|at| halved(case, 1, |pos| Pos::new(2 * pos.row + at / 2, 2 * pos.col + at % 2)));

    let kept = successors(Some(1), |kept| Some(kept * 4)).take_while(move |&kept| kept < casts);
    let resumed = kept.map(move |kept| resumed(case, casts - kept));
    let fewer = cuts(casts).map(|cut| with_levels(case, |levels| drop(levels.drain(cut))));

    let capped = [1, 2, 3, 9].into_iter().map(|most| with_ice(case, |_, ice| ice.min(most)));
    let cleared = cuts(size.cells())
        .map(|cut| with_ice(case, |cell, ice| if cut.contains(&cell) { 0 } else { ice }));
    let lower = (0..casts).flat_map(move |cast| {
        (0..case.levels[cast]).map(move |level| with_levels(case, |levels| levels[cast] = level))
    });
    let lighter = (0..size.cells()).flat_map(move |cell| {
        let amount = case.ice.cells()[cell];
        let less =
            [1, amount / 2, amount.saturating_sub(1)].into_iter().filter(move |&it| it < amount);
        less.map(move |less| with_ice(case, |other, ice| if other == cell { less } else { ice }))
    });
    let smaller = resumed.chain(windows).chain(thinned).chain(fewer);
    smaller.chain(capped).chain(cleared).chain(lower).chain(lighter)
}

/// Half the side, with each cell from `source` and each level less `drop`.
fn halved(case: &Case, drop: u8, source: impl Fn(Pos) -> Pos) -> Case {
    let ice = Grid::from_fn(Size::square(case.ice.size().width / 2), |pos| case.ice[source(pos)]);
    let most = case.order() as u8 - 1;
    Case { ice, levels: case.levels.iter().map(|it| it.saturating_sub(drop).min(most)).collect() }
}

/// The same storm, joined after `done` casts.
fn resumed(case: &Case, done: usize) -> Case {
    let (past, levels) = case.levels.split_at(done);
    let cast = |ice, &level| reference::melt(&reference::turn(&ice, level));
    Case { ice: past.iter().fold(case.ice.clone(), cast), levels: levels.into() }
}

fn with_levels(case: &Case, edit: impl FnOnce(&mut Vec<u8>)) -> Case {
    let mut case = case.clone();
    edit(&mut case.levels);
    case
}

fn with_ice(case: &Case, amount: impl Fn(usize, u8) -> u8) -> Case {
    let cells = case.ice.cells().iter().enumerate().map(|(cell, &ice)| amount(cell, ice));
    Case { ice: Grid::from_vec(case.ice.size(), cells.collect()), levels: case.levels.clone() }
}
