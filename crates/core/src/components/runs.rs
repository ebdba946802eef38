//! A grid as runs: stretches of joined cells within one row and one 64-cell word.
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

use fearless_simd::dispatch;

use super::cutting::{Counts, Cutter, Packed};
use super::joins::Joins;
use super::layout::Layout;
use super::word::Word;
use crate::bits::window_across;
use crate::engine::Engine;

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
            dispatch!(engine.level(), _ => Cutter::new(layout, first, places, words).cut(joins))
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
