//! The plain solver: a new grid for every turn and every melting, then a flood of each clump.

use gridlab_core::{Grid, Pos};

use super::case::Case;

/// The total ice left, and the size of the largest clump.
pub(crate) fn solve(case: &Case) -> (u64, usize) {
    let ice = case.levels.iter().fold(case.ice.clone(), |ice, &level| melt(&turn(&ice, level)));
    let total = ice.cells().iter().map(|&amount| u64::from(amount)).sum();
    (total, clumps(&ice).iter().map(Vec::len).max().unwrap_or(0))
}

pub(crate) fn turn(ice: &Grid<u8>, level: u8) -> Grid<u8> {
    let block = 1 << level;
    Grid::from_fn(ice.size(), |pos| {
        let (row, col) = (pos.row % block, pos.col % block);
        let (top, left) = (pos.row - row, pos.col - col);
        ice[Pos::new(top + block - 1 - col, left + row)]
    })
}

pub(crate) fn melt(ice: &Grid<u8>) -> Grid<u8> {
    Grid::from_fn(ice.size(), |pos| {
        let icy_neighbours = ice.size().neighbours(pos).filter(|&next| ice[next] > 0).count();
        if icy_neighbours < 3 { ice[pos].saturating_sub(1) } else { ice[pos] }
    })
}

/// The cells of each clump.
pub(crate) fn clumps(ice: &Grid<u8>) -> Vec<Vec<Pos>> {
    let (mut unseen, mut clumps) = (ice.clone(), Vec::new());
    for start in ice.size().positions() {
        let (mut clump, mut stack) = (Vec::new(), vec![start]);
        while let Some(pos) = stack.pop() {
            if std::mem::take(&mut unseen[pos]) > 0 {
                clump.push(pos);
                stack.extend(ice.size().neighbours(pos));
            }
        }
        if !clump.is_empty() {
            clumps.push(clump);
        }
    }
    clumps
}
