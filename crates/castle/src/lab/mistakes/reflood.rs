//! Trying a wall by opening it and flooding again from its cell.
//!
//! In a misread grid a wall can be open from one side only, so such a flood finds something other
//! than two rooms. It finds what the cell reaches and what its neighbour reaches, and those sets
//! are worked out once for each cell.

use gridlab_core::Direction;

use crate::lab::cases::case::Case;

/// The most cells that a flood finds when a cell's wall on one of `sides` is opened.
pub(crate) fn largest_flood(castle: &Case, sides: &[Direction]) -> usize {
    let size = castle.size();
    let reachable = reachable_from_each_cell(castle);
    let mut largest = 0;
    for pos in size.positions() {
        for &side in sides {
            if !castle.has_wall(pos, side) {
                continue;
            }
            // Opening the outer wall leads nowhere new.
            let behind = size.step(pos, side).unwrap_or(pos);
            let from_here = &reachable[size.index(pos)];
            let from_behind = &reachable[size.index(behind)];
            largest = largest.max(from_here.union_size(from_behind));
        }
    }
    largest
}

/// What a flood from each cell finds. It takes over the result of any earlier cell that it meets.
fn reachable_from_each_cell(castle: &Case) -> Vec<CellSet> {
    let size = castle.size();
    let mut reachable: Vec<CellSet> = Vec::new();
    for start in size.positions() {
        let mut found = CellSet::empty(size.cells());
        let mut stack = vec![start];
        while let Some(pos) = stack.pop() {
            let cell = size.index(pos);
            if let Some(known) = reachable.get(cell) {
                found.insert_all(known);
            } else if found.insert(cell) {
                // In reverse, so that the earlier cells, to the west and north, come off first.
                for side in Direction::ALL.into_iter().rev() {
                    if !castle.has_wall(pos, side)
                        && let Some(next) = size.step(pos, side)
                    {
                        stack.push(next);
                    }
                }
            }
        }
        reachable.push(found);
    }
    reachable
}

/// A set of cell numbers, with a bit for each: the word `0b1001` holds cells 0 and 3.
struct CellSet {
    words: Vec<u64>,
}

impl CellSet {
    const WORD_BITS: usize = u64::BITS as usize;

    fn empty(cells: usize) -> Self {
        Self { words: vec![0; cells.div_ceil(Self::WORD_BITS)] }
    }

    /// Adds `cell`, and says whether it is new.
    fn insert(&mut self, cell: usize) -> bool {
        let word = &mut self.words[cell / Self::WORD_BITS];
        let bit = 1 << (cell % Self::WORD_BITS);
        let is_new = (*word & bit) == 0;
        *word |= bit;
        is_new
    }

    fn insert_all(&mut self, other: &Self) {
        for (ours, theirs) in self.words.iter_mut().zip(&other.words) {
            *ours |= theirs;
        }
    }

    /// How many cells are in either set.
    fn union_size(&self, other: &Self) -> usize {
        let pairs = self.words.iter().zip(&other.words);
        pairs.map(|(ours, theirs)| (ours | theirs).count_ones() as usize).sum()
    }
}
