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
//! In a mask a run also goes on across a gap, if the row above or below connects its two sides. In
//! a dense mask that leaves about one run a word.
//!
//! A word often repeats the word above: it has the same cells, and each stretch of them is joined to
//! one run above. It is then not stored, but shares that word's place. So a corridor that leads
//! straight down, or the inside of a large room, costs almost nothing.
//!
//! ```text
//! grid       places     words
//! A  B       0  1       A, B, C
//! A  C       0  2
//! A  C       0  2
//! ```

use std::ops::Range;

use bytemuck::Zeroable;
use fearless_simd::dispatch;

use super::joins::Joins;
use super::layout::Layout;
use super::word::{Word, across_gaps};
use crate::bits::{is_set, window_across};
use crate::engine::Engine;
use crate::memory::prefault;

/// A word's first and last cells are never lone, so that no word depends on the next.
const INNER_CELLS: u64 = !(1 | (1 << 63));

/// A [`Word`] in less memory: a start that is not one of `cells` is a lone cell.
#[derive(Clone, Copy, Debug, Default, Zeroable)]
struct Packed {
    cells: u64,
    starts: u64,
    first_run: u32,
    height: u16,
    continues: bool,
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Counts {
    pub(super) runs: u32,
    pub(super) lone: u32,
}

#[derive(Debug)]
pub(super) struct Runs {
    pub(super) layout: Layout,
    pub(super) counts: Counts,
    /// For each word of the grid, its place in `words`.
    places: Vec<u32>,
    /// Each band fills its part from the front, and never touches the rest.
    words: Vec<Packed>,
}

impl Runs {
    pub(super) fn new(
        layout: Layout,
        joins: &impl Joins,
        bands: &[Range<usize>],
        engine: &Engine,
    ) -> Self {
        let mut places = vec![0; layout.words()];
        let mut words = bytemuck::zeroed_vec(layout.words());
        let parts = split_by_bands(&mut places, bands).into_iter();
        let parts = parts.zip(split_by_bands(&mut words, bands)).collect();
        let found = engine.map(parts, |((first, places), (_, words))| {
            dispatch!(engine.level(), _ => find_runs(layout, joins, first, places, words))
        });
        // Each band has numbered its runs from 0.
        let mut counts = Counts::default();
        for (band, (stored, in_band)) in bands.iter().zip(found) {
            if counts.runs > 0 {
                for word in &mut words[band.start..][..stored] {
                    word.first_run += counts.runs;
                }
            }
            counts.runs += in_band.runs;
            counts.lone += in_band.lone;
        }
        Self { layout, counts, places, words }
    }

    /// The runs that begin in the band of words `band`.
    pub(super) fn in_band(&self, band: &Range<usize>) -> Range<usize> {
        // A band's first word never repeats another, so it is in its own place.
        let first_run =
            |at: usize| self.words.get(at).map_or(self.counts.runs, |word| word.first_run);
        first_run(band.start) as usize..first_run(band.end) as usize
    }

    /// The number of words.
    pub(super) fn len(&self) -> usize {
        self.places.len()
    }

    /// Where word `at` is stored, or a place past the last if it is outside the grid. The place is in
    /// the word's own band.
    #[inline(always)]
    pub(super) fn place(&self, at: usize) -> usize {
        self.places.get(at).map_or(usize::MAX, |&place| place as usize)
    }

    /// Whether word `at` shares the place and the runs of the word above.
    #[inline(always)]
    pub(super) fn repeats(&self, at: usize) -> bool {
        self.place(at) == self.place(at.wrapping_sub(self.layout.words_back()))
    }

    /// The words from `at` on that repeat the words above them, up to a row's worth.
    #[inline(always)]
    pub(super) fn repeating(&self, at: usize) -> impl Iterator<Item = usize> {
        let above = self.places.get(at.wrapping_sub(self.layout.words_back())..at).unwrap_or(&[]);
        let pairs = above.iter().zip(&self.places[at..]);
        pairs.take_while(|(above, here)| above == here).zip(at..).map(|(_, at)| at)
    }

    /// Word `at`, which is empty if it is outside the grid.
    #[inline(always)]
    pub(super) fn word(&self, at: usize) -> Word {
        let Packed { cells, starts, first_run, height, continues } =
            self.words.get(self.place(at)).copied().unwrap_or_default();
        Word { cells, lone: starts & !cells, starts: starts & cells, first_run, continues, height }
    }

    /// The run of the cell with this number in the padded grid, which must be in a run.
    #[inline(always)]
    pub(super) fn run_of(&self, index: usize) -> u32 {
        self.word(index / 64).run_at(index % 64)
    }

    /// The 64 cells directly above those of word `at`.
    #[inline(always)]
    pub(super) fn above(&self, at: usize) -> Word {
        let back = at.wrapping_sub(self.layout.words_back());
        let low = self.word(back);
        if self.layout.is_aligned() {
            return low;
        }
        let high = self.word(back.wrapping_add(1));
        let shift = 64 * self.layout.words_back() - self.layout.padded.width;
        let skipped_starts = low.starts & ((1 << shift) - 1);
        Word {
            cells: window_across(low.cells, high.cells, shift),
            lone: window_across(low.lone, high.lone, shift),
            starts: window_across(low.starts, high.starts, shift),
            first_run: low.first_run + skipped_starts.count_ones(),
            ..Word::default()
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

/// Fills in the words from number `first` on, and returns how many it has stored.
#[inline(always)]
fn find_runs(
    layout: Layout,
    joins: &impl Joins,
    first: usize,
    places: &mut [u32],
    words: &mut [Packed],
) -> (usize, Counts) {
    prefault(places);
    let mut stored = 0;
    let mut counts = Counts::default();
    let mut next = layout.span(first);
    let mut last_cell = next.index.checked_sub(1).map_or(0, |index| joins.cells(index) & 1);
    for offset in 0..places.len() {
        let span = next;
        next = layout.after(&span);
        let cells = joins.cells(span.index) & span.inside;
        let north = joins.north(span.index);
        let cell_before = std::mem::replace(&mut last_cell, cells >> 63);
        // In a single column the cell before is the one to the north, so runs lead down it.
        let open = match layout.size.width {
            1 => north,
            _ => joins.west(span.index) & !span.first_column,
        };
        let joined = cells & ((cells << 1) | cell_before) & open;
        let continues = is_set(joined, 0);
        // No run is longer than its word, so the first cell always starts one.
        let mut starts = cells & (!joined | 1);

        let find_lone =
            |starts: u64| starts & !(joined >> 1) & !joins.other_rows(span.index) & INNER_CELLS;

        // It repeats the word above if it has the same cells, a start wherever that has one, a way north from
        // each start of a run, and the same lone cells.
        if layout.is_aligned()
            && let Some(&place) = places.get(offset.wrapping_sub(layout.words_back()))
            && let above = &mut words[place as usize - first]
            && let lone = above.starts & !above.cells
            && cells == (above.cells | lone)
            && ((above.starts & !starts) | (starts & !lone & !north)) == 0
            && (lone == 0 || lone == find_lone(starts))
            && above.continues == continues
            && above.height < u16::MAX
        {
            above.height += 1;
            counts.lone += lone.count_ones();
            places[offset] = place;
            continue;
        }

        for bridge in joins.bridges(span.index) {
            starts &= !across_gaps(cells, bridge & !span.first_column & !span.last_column);
        }
        let lone = find_lone(starts);
        let first_run = counts.runs;
        words[stored] = Packed { cells: cells & !lone, starts, first_run, height: 1, continues };
        places[offset] = (first + stored) as u32;
        stored += 1;
        counts.runs += (starts & !lone).count_ones();
        counts.lone += lone.count_ones();
    }
    (stored, counts)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::bit_grid::BitGrid;
    use crate::components::joins::Mask;
    use crate::components::word::bits_of;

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
