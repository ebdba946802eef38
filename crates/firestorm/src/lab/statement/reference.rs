//! The plain solver. The fast one is tested against it, and shares no code with it.
//!
//! It does just what the statement says. Each cast turns the blocks, and then melts the ice:
//!
//! ```text
//!  before         turned         melted
//! 1 2 | 3 4      5 1 | 7 3      4 1 | 7 2     Level 1 turns each 2 by 2 block clockwise.
//! 5 6 | 7 8      6 2 | 8 4      6 2 | 8 4
//! ----+----      ----+----      ----+----     Here only the corners have fewer than three
//! 1 2 | 3 4      5 1 | 7 3      5 1 | 7 3     icy neighbours, so only they melt.
//! 5 6 | 7 8      6 2 | 8 4      5 2 | 8 3
//! ```
//!
//! Both steps read one grid and write a new one, so no cell sees a change made in the same step.
//! After the last cast, a flood measures each clump. The time is O(casts × cells).

use gridlab_core::{Grid, Pos};

use crate::lab::cases::case::Case;

/// A cell with fewer icy neighbours than this melts.
pub(crate) const NEIGHBOURS_TO_STAY_FROZEN: usize = 3;

pub(crate) struct Answers {
    /// The ice left, in all.
    pub(crate) total: u64,
    /// The number of cells in the largest clump, or 0 if no ice is left.
    pub(crate) largest_clump: usize,
}

/// Makes every cast, and measures the ice that is left.
pub(crate) fn solve(case: &Case) -> Answers {
    let ice = after_casts(&case.ice, &case.levels);
    let total = ice.cells().iter().map(|&amount| u64::from(amount)).sum();
    Answers { total, largest_clump: largest_clump(&ice) }
}

/// The grid after one cast of each of `levels`.
pub(crate) fn after_casts(first_ice: &Grid<u8>, levels: &[u8]) -> Grid<u8> {
    let mut ice = first_ice.clone();
    for &level in levels {
        // Level 0 turns blocks of one cell, which changes nothing, but the ice still melts.
        ice = turn(&ice, level);
        ice = melt(&ice);
    }
    ice
}

/// Turns every block of side 2^`level` a quarter turn clockwise.
fn turn(ice: &Grid<u8>, level: u8) -> Grid<u8> {
    let block_side: usize = 1 << level;
    Grid::from_fn(ice.size(), |pos| {
        // The cell's place within its block, and where that block starts.
        let row = pos.row % block_side;
        let col = pos.col % block_side;
        let top = pos.row - row;
        let left = pos.col - col;

        // Each new row is an old column, read from the bottom up.
        let old_row = block_side - 1 - col;
        let old_col = row;
        ice[Pos::new(top + old_row, left + old_col)]
    })
}

/// Takes one unit from every cell that has ice and too few icy neighbours, all at once.
fn melt(ice: &Grid<u8>) -> Grid<u8> {
    Grid::from_fn(ice.size(), |pos| {
        // `neighbours` stays inside the grid, so the outside counts as having no ice.
        let icy_neighbours = ice.size().neighbours(pos).filter(|&next| ice[next] > 0).count();
        if icy_neighbours < NEIGHBOURS_TO_STAY_FROZEN {
            // An empty cell stays at 0.
            ice[pos].saturating_sub(1)
        } else {
            ice[pos]
        }
    })
}

/// Floods from every icy cell that no earlier flood has found, and keeps the largest count.
fn largest_clump(ice: &Grid<u8>) -> usize {
    let mut is_seen = Grid::filled(ice.size(), false);
    let mut largest = 0;
    for start in ice.size().positions() {
        if ice[start] > 0 && !is_seen[start] {
            let size = flood(ice, start, &mut is_seen);
            largest = largest.max(size);
        }
    }
    largest
}

/// Marks the cells of the clump that `start` is in, and counts them. A lone cell is a clump of 1.
///
/// It keeps a stack of its own, because recursion would go as deep as the clump is large.
fn flood(ice: &Grid<u8>, start: Pos, is_seen: &mut Grid<bool>) -> usize {
    let mut size = 0;
    let mut stack = vec![start];
    is_seen[start] = true;
    while let Some(cell) = stack.pop() {
        size += 1;
        for next in ice.size().neighbours(cell) {
            // A cell is marked as it goes on the stack, so it never goes on twice.
            if ice[next] > 0 && !is_seen[next] {
                is_seen[next] = true;
                stack.push(next);
            }
        }
    }
    size
}
