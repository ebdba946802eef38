//! Cutting one band of a grid into runs.
//!
//! A run starts at every cell that is not joined to the cell west of it. For one row of a mask,
//! with bit 0 on the left:
//!
//! ```text
//! cells         0 1 1 1 0 1 0 1 1
//! cells << 1    0 0 1 1 1 0 1 0 1
//! joined        0 0 1 1 0 0 0 0 1     cells & (cells << 1)
//! lone          0 0 0 0 0 1 0 0 0     joined to nothing, on any side
//! starts        0 1 0 0 0 0 0 1 0     cells & !joined & !lone
//! run             0 0 0       1 1
//! ```
//!
//! Runs are numbered in order, so a cell's run is a count of the starts up to it: bit 8 has two
//! starts at or before it, and is in run 1. No cell needs a label of its own. A lone cell needs no
//! run either, which in a grid of small pieces saves most of the work.
//!
//! In a mask a run also goes on across a gap, if the row above or below connects its two sides. In
//! a dense mask that leaves about one run a word.

use bytemuck::Zeroable;

use super::joins::Joins;
use super::layout::Layout;
use super::word::across_gaps;
use crate::bits::is_set;
use crate::memory::prefault;

/// A word's first and last cells are never lone, so that no word depends on the next.
const INNER_CELLS: u64 = !(1 | (1 << 63));

/// A [`Word`](super::word::Word) in less memory: a start that is not one of `cells` is a lone cell.
#[derive(Clone, Copy, Debug, Default, Zeroable)]
pub(super) struct Packed {
    pub(super) cells: u64,
    pub(super) starts: u64,
    pub(super) first_run: u32,
    pub(super) height: u16,
    pub(super) continues: bool,
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Counts {
    pub(super) runs: u32,
    pub(super) lone: u32,
}

/// One band's part of the grid. Its words and runs are counted from 0.
pub(super) struct Cutter<'a> {
    layout: Layout,
    /// The number of its first word in the whole grid.
    first: usize,
    places: &'a mut [u32],
    words: &'a mut [Packed],
    stored: usize,
    counts: Counts,
}

impl<'a> Cutter<'a> {
    pub(super) fn new(
        layout: Layout,
        first: usize,
        places: &'a mut [u32],
        words: &'a mut [Packed],
    ) -> Self {
        Self { layout, first, places, words, stored: 0, counts: Counts::default() }
    }

    /// Fills in the band, and returns how many words it has stored.
    #[inline(always)]
    pub(super) fn cut(mut self, joins: &impl Joins) -> (usize, Counts) {
        prefault(self.places);
        let mut at = 0;
        while at < self.places.len() {
            let repeats = self.add_word(joins, at);
            at += 1;
            if repeats {
                at += self.add_copies(joins, at);
            }
        }
        (self.stored, self.counts)
    }

    /// Adds word `at`, and says whether it repeats the word above.
    #[inline(always)]
    fn add_word(&mut self, joins: &impl Joins, at: usize) -> bool {
        let span = self.layout.span(self.first + at);
        let cells = joins.cells(span.index) & span.inside;
        let north = joins.north(span.index);
        let cell_before = if span.index == 0 { 0 } else { joins.cells(span.index - 1) & 1 };
        // In a single column the cell before is the one to the north, so runs lead down it.
        let open = match self.layout.size.width {
            1 => north,
            _ => joins.west(span.index) & !span.first_column,
        };
        let joined = cells & ((cells << 1) | cell_before) & open;
        let continues = is_set(joined, 0);
        // No run is longer than its word, so the first cell always starts one.
        let mut starts = cells & (!joined | 1);
        let lone = starts & !(joined >> 1) & !joins.other_rows(span.index) & INNER_CELLS;
        self.counts.lone += lone.count_ones();

        // It must have the same cells, a start wherever that word has one, and a way north from each run.
        if self.layout.is_aligned()
            && at >= self.layout.words_back()
            && let above = *self.above(at)
            && (above.cells, above.starts & !above.cells) == (cells & !lone, lone)
            && ((above.starts & !starts) | (starts & !lone & !north)) == 0
            && above.continues == continues
            && self.repeat(at)
        {
            return true;
        }

        for bridge in joins.bridges(span.index) {
            starts &= !across_gaps(cells, bridge & !span.first_column & !span.last_column);
        }
        let first_run = self.counts.runs;
        self.words[self.stored] =
            Packed { cells: cells & !lone, starts, first_run, height: 1, continues };
        self.places[at] = (self.first + self.stored) as u32;
        self.stored += 1;
        self.counts.runs += (starts & !lone).count_ones();
        false
    }

    /// After a word that repeats, the next in its row often do too. This adds those from `at` on that are
    /// plain copies, which is quicker to see, and returns how many there are.
    #[inline(always)]
    fn add_copies(&mut self, joins: &impl Joins, at: usize) -> usize {
        let row_end = (self.first + at).next_multiple_of(self.layout.words_back()) - self.first;
        let most = row_end.min(self.places.len()) - at;
        let first_index = self.layout.span(self.first + at - 1).index + 64;
        for count in 0..most {
            let index = first_index + 64 * count;
            let above = index - self.layout.size.width;
            let is_copy = joins.cells(index) == joins.cells(above)
                && joins.west(index) == joins.west(above)
                && joins.north(index) == u64::MAX;
            if !(is_copy && self.repeat(at + count)) {
                return count;
            }
        }
        most
    }

    /// Gives word `at` the place of the word above, unless that is as tall as it can be.
    #[inline(always)]
    fn repeat(&mut self, at: usize) -> bool {
        let Some(height) = self.above(at).height.checked_add(1) else { return false };
        self.above(at).height = height;
        self.places[at] = self.places[at - self.layout.words_back()];
        true
    }

    #[inline(always)]
    fn above(&mut self, at: usize) -> &mut Packed {
        &mut self.words[self.places[at - self.layout.words_back()] as usize - self.first]
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::bit_grid::BitGrid;
    use crate::components::joins::Mask;
    use crate::components::runs::Runs;
    use crate::components::word::bits_of;
    use crate::engine::Engine;

    #[test]
    fn the_worked_example_holds() {
        let mask: BitGrid = "011101011".parse().unwrap();
        let joins = Mask::<false> { bits: mask.bits(), width: 9 };
        let engine = Engine::default();
        let runs = Runs::new(Layout::new(mask.size()), &joins, &engine.bands(1, 1), &engine);
        let word = runs.word(0);
        assert_eq!(word.lone, bits_of("0 0 0 0 0 1 0 0 0"));
        assert_eq!(word.starts, bits_of("0 1 0 0 0 0 0 1 0"));
        assert_eq!([1, 3, 7, 8].map(|bit| word.run_at(bit)), [0, 0, 1, 1]);
    }
}
