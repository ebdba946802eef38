//! A grid as runs: stretches of joined cells within one row and one 64-cell word.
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
//! Words ignore the ends of rows: the cells above are always `width` bits back.

use std::ops::Range;

use bytemuck::Zeroable;
use fearless_simd::dispatch;

use super::word::Word;
use crate::bits::{is_set, window_across};
use crate::engine::Engine;
use crate::geometry::Size;

/// A word's first and last cells are never lone, so that no word depends on the next.
const INNER_CELLS: u64 = !(1 | (1 << 63));

/// A word, and the cells above it.
pub(super) struct Touching {
    pub(super) here: Word,
    pub(super) above: Word,
    /// One cell of each stretch along which a run here is open to a run above.
    pub(super) links: u64,
}

/// A [`Word`] in less memory: a start that is not one of `cells` is a lone cell.
#[derive(Clone, Copy, Debug, Default, Zeroable)]
struct Packed {
    cells: u64,
    starts: u64,
    first_run: u32,
    continues: bool,
}

/// What a grid says of 64 cells.
pub(super) struct Sides {
    pub(super) cells: u64,
    pub(super) west_walls: u64,
    /// Some or all of the cells that are joined neither north nor south.
    pub(super) closed_vertically: u64,
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Counts {
    pub(super) runs: u32,
    pub(super) lone: u32,
}

#[derive(Debug)]
pub(super) struct Runs {
    pub(super) size: Size,
    pub(super) counts: Counts,
    words: Vec<Packed>,
}

impl Runs {
    pub(super) fn new(
        size: Size,
        sides: impl Fn(usize) -> Sides + Sync,
        bands: &[Range<usize>],
        engine: &Engine,
    ) -> Self {
        let mut words = bytemuck::zeroed_vec(size.cells().div_ceil(64));
        let band_counts = engine.map(
            split_by_bands(&mut words, bands),
            |(first, words)| dispatch!(engine.level(), _ => find_runs(size, &sides, first, words)),
        );
        // Each band has numbered its runs from 0.
        let mut counts = Counts::default();
        for (band, in_band) in bands.iter().zip(band_counts) {
            if counts.runs > 0 {
                for word in &mut words[band.clone()] {
                    word.first_run += counts.runs;
                }
            }
            counts.runs += in_band.runs;
            counts.lone += in_band.lone;
        }
        Self { size, counts, words }
    }

    /// The number of words.
    pub(super) fn len(&self) -> usize {
        self.words.len()
    }

    /// Word `at`, which is empty if it is outside the grid.
    #[inline(always)]
    pub(super) fn word(&self, at: usize) -> Word {
        let Packed { cells, starts, first_run, continues } =
            self.words.get(at).copied().unwrap_or_default();
        Word { cells, lone: starts & !cells, starts: starts & cells, first_run, continues }
    }

    /// How many words back the cells above a word begin.
    #[inline(always)]
    pub(super) fn words_back(&self) -> usize {
        self.size.width.div_ceil(64)
    }

    #[inline(always)]
    pub(super) fn touching(&self, at: usize, north_walls: u64) -> Touching {
        let here = self.word(at);
        let above = self.above(at);
        let open = here.cells & above.cells & !north_walls;
        let begins_stretch = !(open << 1) | here.starts | above.starts;
        Touching { here, above, links: open & begins_stretch }
    }

    /// The 64 cells directly above those of word `at`.
    #[inline(always)]
    pub(super) fn above(&self, at: usize) -> Word {
        let back = at.wrapping_sub(self.words_back());
        let low = self.word(back);
        let high = self.word(back.wrapping_add(1));
        let shift = 64 * self.words_back() - self.size.width;
        let skipped_starts = low.starts & ((1 << shift) - 1);
        Word {
            cells: window_across(low.cells, high.cells, shift),
            lone: window_across(low.lone, high.lone, shift),
            starts: window_across(low.starts, high.starts, shift),
            first_run: low.first_run + skipped_starts.count_ones(),
            continues: false,
        }
    }
}

/// Each band's first index and its part of `items`. All bands but the last are equally long.
pub(super) fn split_by_bands<'a, T>(
    items: &'a mut [T],
    bands: &[Range<usize>],
) -> Vec<(usize, &'a mut [T])> {
    let parts = items.chunks_mut(bands.first().map_or(1, Range::len));
    bands.iter().map(|band| band.start).zip(parts).collect()
}

/// Fills in the words from number `first` on.
#[inline(always)]
fn find_runs(
    size: Size,
    sides: impl Fn(usize) -> Sides,
    first: usize,
    words: &mut [Packed],
) -> Counts {
    let mut row_start = (64 * first).next_multiple_of(size.width);
    let mut cells_before = if first == 0 { 0 } else { sides(first - 1).cells };
    let mut counts = Counts::default();
    for (at, word) in (first..).zip(words) {
        let Sides { cells, mut west_walls, closed_vertically } = sides(at);
        while row_start < 64 * (at + 1) {
            west_walls |= 1 << (row_start % 64);
            row_start += size.width;
        }
        let cell_to_west = (cells << 1) | (cells_before >> 63);
        let joined = cells & cell_to_west & !west_walls;
        // No run is longer than its word, so the first cell always starts one.
        let starts = cells & (!joined | 1);
        let lone = starts & !(joined >> 1) & closed_vertically & INNER_CELLS;
        let continues = is_set(joined, 0);
        *word = Packed { cells: cells & !lone, starts, first_run: counts.runs, continues };
        counts.runs += (starts & !lone).count_ones();
        counts.lone += lone.count_ones();
        cells_before = cells;
    }
    counts
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::components::word::bits_of;

    #[test]
    fn the_worked_example_holds() {
        let cells = bits_of("0 1 1 1 0 1 0 1 1");
        let sides = |_| Sides { cells, west_walls: 0, closed_vertically: u64::MAX };
        let engine = Engine::default();
        let runs = Runs::new(Size { width: 9, height: 1 }, sides, &engine.bands(1, 1), &engine);
        let word = runs.word(0);
        assert_eq!(word.lone, bits_of("0 0 0 0 0 1 0 0 0"));
        assert_eq!(word.starts, bits_of("0 1 0 0 0 0 0 1 0"));
        assert_eq!([1, 3, 7, 8].map(|bit| word.run_at(bit)), [0, 0, 1, 1]);
    }
}
