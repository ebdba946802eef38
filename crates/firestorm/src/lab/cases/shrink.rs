//! Simpler storms: on a smaller grid, with fewer or lower casts, or with less ice.

use std::iter::successors;

use gridlab_core::{Grid, Pos, Size};
use gridlab_problem::cuts;

use super::case::Case;
use crate::lab::statement::reference;

/// The amounts to try as a cap on every cell.
const CAPS: [u8; 4] = [1, 2, 3, 9];

/// The storms to try in place of `case`, the biggest changes first.
pub(crate) fn simpler(case: &Case) -> impl Iterator<Item = Case> {
    with_only_last_casts(case)
        .chain(quarters(case))
        .chain(every_second_line(case))
        .chain(without_gaps(case))
        .chain(with_fewer_casts(case))
        .chain(with_capped_ice(case))
        .chain(with_cells_emptied(case))
        .chain(with_one_level_lower(case))
        .chain(with_one_cell_thinner(case))
}

/// The last cast, the last 4, the last 16 and so on, on the grid that the earlier casts leave.
fn with_only_last_casts(case: &Case) -> impl Iterator<Item = Case> {
    let casts = case.levels.len();
    let powers_of_four = successors(Some(1), |power| Some(power * 4));
    powers_of_four.take_while(move |&kept| kept < casts).map(move |kept| {
        let (earlier, last) = case.levels.split_at(casts - kept);
        Case { ice: reference::after_casts(&case.ice, earlier), levels: last.to_vec() }
    })
}

/// Each quarter of the grid, and then a square of that size from the middle.
fn quarters(case: &Case) -> impl Iterator<Item = Case> {
    let half = case.side() / 2;
    let corners = [(0, 0), (0, half), (half, 0), (half, half), (half / 2, half / 2)];
    corners
        .into_iter()
        .map(|(top, left)| halved(case, |pos| Pos::new(top + pos.row, left + pos.col)))
}

/// Every second row and column. The blocks halve too, so each level drops by one.
fn every_second_line(case: &Case) -> impl Iterator<Item = Case> {
    let offsets = [(0, 0), (0, 1), (1, 0), (1, 1)];
    offsets.into_iter().map(|(down, right)| {
        let smaller = halved(case, |pos| Pos::new(2 * pos.row + down, 2 * pos.col + right));
        let levels = case.levels.iter().map(|level| level.saturating_sub(1)).collect();
        Case { levels, ..smaller }
    })
}

/// Clumps that lie far apart, moved together until one empty line parts them, if they then fit half
/// the side. A turn would scatter them, so every cast gets level 0.
fn without_gaps(case: &Case) -> Option<Case> {
    let side = case.side();
    let kept_lines = |cell: fn(usize, usize) -> Pos| -> Vec<usize> {
        let has_ice = |line: usize| (0..side).any(|along| case.ice[cell(line, along)] > 0);
        (0..side).filter(|&line| has_ice(line) || (line > 0 && has_ice(line - 1))).collect()
    };
    let rows = kept_lines(Pos::new);
    let cols = kept_lines(|col, row| Pos::new(row, col));
    // The last line that is kept is mostly an empty one, and may be lost.
    if rows.len().max(cols.len()) > side / 2 + 1 {
        return None;
    }
    let amount = |pos: Pos| match (rows.get(pos.row), cols.get(pos.col)) {
        (Some(&row), Some(&col)) => case.ice[Pos::new(row, col)],
        _ => 0,
    };
    let ice = Grid::from_fn(Size::square(side / 2), amount);
    Some(Case { ice, levels: vec![0; case.levels.len()] })
}

/// Half the side, with each cell's ice from `source`, and no level too high for that side.
fn halved(case: &Case, source: impl Fn(Pos) -> Pos) -> Case {
    let ice = Grid::from_fn(Size::square(case.side() / 2), |pos| case.ice[source(pos)]);
    let max_level = case.order() as u8 - 1;
    let levels = case.levels.iter().map(|&level| level.min(max_level)).collect();
    Case { ice, levels }
}

fn with_fewer_casts(case: &Case) -> impl Iterator<Item = Case> {
    cuts(case.levels.len()).map(|cut| {
        let mut simpler = case.clone();
        simpler.levels.drain(cut);
        simpler
    })
}

fn with_capped_ice(case: &Case) -> impl Iterator<Item = Case> {
    CAPS.into_iter().map(|cap| {
        let ice = case.ice.map(|&amount| amount.min(cap));
        Case { ice, levels: case.levels.clone() }
    })
}

fn with_cells_emptied(case: &Case) -> impl Iterator<Item = Case> {
    let size = case.ice.size();
    cuts(size.cells()).map(move |cut| {
        let mut amounts = case.ice.cells().to_vec();
        amounts[cut].fill(0);
        Case { ice: Grid::from_vec(size, amounts), levels: case.levels.clone() }
    })
}

fn with_one_level_lower(case: &Case) -> impl Iterator<Item = Case> {
    case.levels.iter().enumerate().flat_map(move |(cast, &level)| {
        (0..level).map(move |lower| {
            let mut simpler = case.clone();
            simpler.levels[cast] = lower;
            simpler
        })
    })
}

fn with_one_cell_thinner(case: &Case) -> impl Iterator<Item = Case> {
    case.ice.size().positions().flat_map(move |pos| {
        let amount = case.ice[pos];
        let choices = [1, amount / 2, amount.saturating_sub(1)];
        choices.into_iter().filter(move |&less| less < amount).map(move |less| {
            let mut simpler = case.clone();
            simpler.ice[pos] = less;
            simpler
        })
    })
}
