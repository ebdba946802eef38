//! Where the runs of a word touch the runs of the row above. Two runs may touch along many cells,
//! and one of those is enough to join them: that cell is a link.
//!
//! ```text
//! above        1 1 1 0 0 1 0 0 1 0
//! here         0 1 1 0 1 0 0 0 0 1
//! north        0 1 0 0 0 0 0 0 0 0     the first cell at which two runs share a side
//! north_east   0 0 0 0 1 0 0 0 0 0     corners, if they count, but only where the
//! north_west   0 0 0 0 0 0 0 0 0 1     cells beside them do not make the same join
//! ```

use super::joins::Joins;
use super::runs::Runs;
use super::word::{Word, first_after_each};
use crate::bits::is_set;

/// Some links, at most one for each cell.
#[derive(Clone, Copy, Default)]
pub(super) struct LinkSet {
    pub(super) cells: u64,
    /// The links that lead to the run before the one that [`Word::run_at`] finds above them.
    run_before: u64,
    /// The links that lead to the run after that one.
    run_after: u64,
}

impl LinkSet {
    /// The run that the link at `bit` leads to.
    #[inline(always)]
    pub(super) fn run_above(&self, above: &Word, bit: usize) -> u32 {
        let after = u32::from(is_set(self.run_after, bit));
        let before = u32::from(is_set(self.run_before, bit));
        above.run_at(bit).wrapping_add(after) - before
    }
}

/// A word, the cells above it, and the links between them. A cell can have two: one at each corner.
pub(super) struct Links {
    pub(super) here: Word,
    pub(super) above: Word,
    /// All the links but those of `to_next_run`.
    pub(super) upward: LinkSet,
    /// The links to the north-east whose corner is the first cell of a run.
    pub(super) to_next_run: LinkSet,
    /// Whether the first cell has a link to the north-west, which is outside `above`.
    pub(super) past_west_end: bool,
    /// Whether the last cell has a link to the north-east, which is outside `above`.
    pub(super) past_east_end: bool,
}

impl Links {
    /// The links of word `at`.
    #[inline(always)]
    pub(super) fn new(runs: &Runs, joins: &impl Joins, at: usize) -> Self {
        let span = runs.layout.span(at);
        let here = runs.word(at);
        let above = runs.above(at);
        // In a single column the runs themselves lead north.
        let is_column = runs.layout.size.width == 1;
        let open = if is_column { 0 } else { here.cells & above.cells & joins.north(span.index) };

        let mut north_west = 0;
        let mut north_east = 0;
        if let Some(corners) = joins.corners(span.index) {
            let closed = here.cells & !open;
            north_west = corners.north_west & closed & !(open << 1) & !span.first_column;
            north_east = corners.north_east & closed & !(open >> 1) & !span.last_column;
        }
        let inner_west = north_west & !1;
        let inner_east = north_east & !(1 << 63);

        // A corner leads to the same run as a side would, unless a run above starts between them.
        let to_run_before = inner_west & above.starts;
        let to_run_after = inner_east & (above.starts >> 1);
        let straight = open | (inner_west & !to_run_before) | (inner_east & !to_run_after);
        let new_pairs = here.starts | above.starts;
        Self {
            here,
            above,
            upward: LinkSet {
                cells: first_after_each(new_pairs, straight) | to_run_before,
                run_before: to_run_before,
                run_after: 0,
            },
            to_next_run: LinkSet { cells: to_run_after, run_before: 0, run_after: u64::MAX },
            past_west_end: is_set(north_west, 0),
            past_east_end: is_set(north_east, 63),
        }
    }

    /// Removes the first link of each run, and returns them.
    #[inline(always)]
    pub(super) fn take_first_of_each_run(&mut self) -> LinkSet {
        let cells = self.here.first_in_each_run(self.upward.cells | self.to_next_run.cells);
        let run_after = cells & self.to_next_run.cells & !self.upward.cells;
        self.upward.cells &= !cells;
        self.to_next_run.cells &= !run_after;
        LinkSet { cells, run_before: self.upward.run_before, run_after }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::bit_grid::BitGrid;
    use crate::components::joins::Mask;
    use crate::components::layout::Layout;
    use crate::components::word::bits_of;
    use crate::engine::Engine;

    #[test]
    fn the_worked_example_holds() {
        let text = format!("{:0<64}\n{:0<64}", "1110010010", "0110100001");
        let mask: BitGrid = text.parse().unwrap();
        let joins = Mask::<true> { bits: mask.bits(), width: 64 };
        let engine = Engine::default();
        let runs = Runs::new(Layout::new(mask.size()), &joins, &engine.bands(2, 2), &engine);
        let links = Links::new(&runs, &joins, 1);
        assert_eq!(links.upward.cells, bits_of("0 1 0 0 0 0 0 0 0 1"));
        assert_eq!(links.to_next_run.cells, bits_of("0 0 0 0 1 0 0 0 0 0"));
    }
}
