//! Trying a wall by opening it and flooding again from its cell.
//!
//! In a misread grid a wall can be open from one side only, so such a flood finds something other
//! than two rooms. It finds what the cell reaches and what its neighbour reaches, and those sets
//! are worked out once for each cell.

use gridlab_core::Direction;

use crate::lab::case::Case;

/// A bit for each cell.
type Cells = Vec<u64>;

/// The most cells that a flood finds when a cell's wall on one of `sides` is opened.
pub(super) fn best(castle: &Case, sides: &[Direction]) -> usize {
    let (size, reach) = (castle.size(), reach(castle));
    let floods = size.positions().flat_map(|pos| {
        let walls = sides.iter().filter(move |&&side| castle.has_wall(pos, side));
        walls.map(move |&side| [pos, size.step(pos, side).unwrap_or(pos)].map(|it| size.index(it)))
    });
    let found = |[near, far]: [usize; 2]| {
        reach[near].iter().zip(&reach[far]).map(|(a, b)| (a | b).count_ones() as usize).sum()
    };
    floods.map(found).max().unwrap_or(0)
}

/// What a flood from each cell finds. It takes over the result of any earlier cell that it meets.
fn reach(castle: &Case) -> Vec<Cells> {
    let (size, mut reach) = (castle.size(), Vec::<Cells>::new());
    for start in size.positions() {
        let (mut found, mut stack) = (vec![0; size.cells().div_ceil(64)], vec![start]);
        while let Some(pos) = stack.pop() {
            let (word, bit) = (size.index(pos) / 64, 1 << (size.index(pos) % 64));
            if let Some(known) = reach.get(size.index(pos)) {
                found.iter_mut().zip(known).for_each(|(ours, theirs)| *ours |= theirs);
            } else if found[word] & bit == 0 {
                found[word] |= bit;
                // The stack takes the earlier cells, to the west and north, first.
                let open = Direction::ALL.into_iter().rev().filter(|&it| !castle.has_wall(pos, it));
                stack.extend(open.filter_map(|side| size.step(pos, side)));
            }
        }
        reach.push(found);
    }
    reach
}
