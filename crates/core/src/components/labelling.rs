//! Every run is a set, which is joined to the runs that it touches above.
//!
//! ```text
//! above   a a a . b b
//! here    . c c c c .      two joins: (a, c) and (b, c)
//! ```
//!
//! Each thread takes a band of words and leaves out the joins that reach above its band. One thread
//! makes those joins afterwards. Roots carry their sizes, so the count and the largest size need no
//! second pass.

use std::ops::Range;

use fearless_simd::dispatch;

use super::joins::Joins;
use super::layout::Layout;
use super::links::Links;
use super::runs::Runs;
use super::word::Word;
use crate::bits::{is_set, ones};
use crate::disjoint_sets::{DisjointSets, Joined, Set};
use crate::engine::Engine;
use crate::geometry::Size;

/// The fewest words that are worth a thread.
pub(super) const BAND_WORDS: usize = 1 << 12;

/// A grid's runs, in one set for each component.
#[derive(Debug)]
pub(super) struct Labelling {
    pub(super) runs: Runs,
    pub(super) sets: DisjointSets,
    totals: Totals,
}

#[derive(Clone, Copy, Debug, Default)]
struct Totals {
    /// How many times two different sets were joined.
    joins: u32,
    largest: u32,
}

impl Totals {
    #[inline(always)]
    fn add(&mut self, joined: Joined) {
        self.joins += u32::from(joined.were_apart);
        self.largest = self.largest.max(joined.size);
    }
}

impl Labelling {
    pub(super) fn new(size: Size, joins: &impl Joins, engine: &Engine) -> Self {
        assert!(i32::try_from(size.cells()).is_ok(), "too many cells");
        let layout = Layout::new(size);
        let bands = engine.bands(layout.words(), BAND_WORDS);
        let runs = Runs::new(layout, joins, &bands, engine);
        // One spare item, so that the run after the last can be looked at without a test.
        let sets = DisjointSets::reserve(runs.counts.runs as usize + 1);
        let labelling = Self { runs, sets, totals: Totals::default() };

        let band_totals = engine.map(
            bands.clone(),
            |band| dispatch!(engine.level(), _ => labelling.label_band(band, joins, engine)),
        );
        let mut totals = Totals {
            joins: band_totals.iter().map(|totals| totals.joins).sum(),
            largest: band_totals.iter().map(|totals| totals.largest).max().unwrap_or(0),
        };
        for band in &bands {
            dispatch!(engine.level(), _ => for at in labelling.top_edge(band) {
                let links = Links::new(&labelling.runs, joins, at);
                labelling.join_above(at, &links, &mut totals);
                labelling.join_west(at, &links.here, &mut totals);
            });
        }
        Self { totals, ..labelling }
    }

    pub(super) fn count(&self) -> usize {
        (self.runs.counts.runs + self.runs.counts.lone - self.totals.joins) as usize
    }

    pub(super) fn largest(&self) -> usize {
        let largest_lone = self.runs.counts.lone.min(1);
        self.totals.largest.max(largest_lone) as usize
    }

    /// The set of a cell that is there. The root of a lone cell means nothing.
    #[inline(always)]
    pub(super) fn set_at(&self, word: &Word, bit: usize) -> Set {
        if is_set(word.lone, bit) {
            Set { root: u32::MAX, size: 1 }
        } else {
            self.sets.forest().find(word.run_at(bit))
        }
    }

    /// The words of `band` that touch an earlier band.
    fn top_edge(&self, band: &Range<usize>) -> Range<usize> {
        // One word more than a row, since a corner reaches one cell further back.
        let len = if band.start == 0 { 0 } else { self.runs.layout.words_back() + 1 };
        band.start..band.end.min(band.start + len)
    }

    #[inline(always)]
    fn label_band(&self, band: Range<usize>, joins: &impl Joins, engine: &Engine) -> Totals {
        self.sets.prefault(self.runs.in_band(&band));
        let top_edge = self.top_edge(&band);
        let mut totals = Totals::default();
        let mut attached = [Set { root: 0, size: 0 }; 64];
        let mut at = band.start;
        while at < band.end {
            if band.start == 0 && at.is_multiple_of(BAND_WORDS) {
                engine.report("labelling", at, band.end);
            }
            let word = self.runs.word(at);
            let repeating = self.runs.repeating(at).count();
            if repeating == 0 {
                self.make_sets(&word, &mut totals);
            }
            if at >= top_edge.end {
                if repeating == 0 {
                    let mut links = Links::new(&self.runs, joins, at);
                    self.attach(&mut links, &mut attached, &mut totals);
                    self.join_above(at, &links, &mut totals);
                }
                self.join_west(at, &word, &mut totals);
            }
            // Between two words that repeat, the row above has made the same join.
            at += repeating.max(1);
        }
        totals
    }

    /// Makes each run of `word` a set of its own.
    #[inline(always)]
    fn make_sets(&self, word: &Word, totals: &mut Totals) {
        let forest = self.sets.forest();
        let mut cells = word.cells;
        let mut later_starts = word.starts;
        for run in word.first_run..word.first_run + word.starts.count_ones() {
            later_starts &= later_starts - 1;
            // All the bits below the next start: subtracting 1 sets them, and clears the start.
            let before_next = later_starts.wrapping_sub(1) & !later_starts;
            let size = (cells & before_next).count_ones() * u32::from(word.height);
            cells &= !before_next;
            forest.make_root(run, size);
            totals.largest = totals.largest.max(size);
        }
    }

    /// Uses up the first link of each run. The run is still alone then, so it needs no search of
    /// its own. Sizes wait in `attached`, so that no search has to wait for the one before it.
    #[inline(always)]
    fn attach(&self, links: &mut Links, attached: &mut [Set; 64], totals: &mut Totals) {
        let forest = self.sets.forest();
        let first = links.take_first_of_each_run();
        for (slot, bit) in attached.iter_mut().zip(ones(first.cells)) {
            let root = forest.find(first.run_above(&links.above, bit)).root;
            *slot = Set { root, size: forest.attach(root, links.here.run_at(bit)) };
        }
        for run in &attached[..first.cells.count_ones() as usize] {
            totals.add(Joined { were_apart: true, size: forest.add_size(run.root, run.size) });
        }
    }

    /// Joins a word's first run to the last run of the word before, if it continues that one.
    #[inline(always)]
    fn join_west(&self, at: usize, word: &Word, totals: &mut Totals) {
        if word.continues {
            totals.add(self.sets.forest().join(self.runs.run_of(64 * at - 1), word.first_run));
        }
    }

    /// Joins a word's runs to the runs above its links.
    #[inline(always)]
    fn join_above(&self, at: usize, links: &Links, totals: &mut Totals) {
        let Links { here, above, .. } = links;
        let forest = self.sets.forest();
        let width = self.runs.layout.padded.width;
        if links.past_west_end {
            totals.add(forest.join(self.runs.run_of(64 * at - width - 1), here.first_run));
        }
        if links.past_east_end {
            totals.add(forest.join(self.runs.run_of(64 * at + 64 - width), here.run_at(63)));
        }
        for bit in ones(links.upward.cells) {
            totals.add(forest.join(links.upward.run_above(above, bit), here.run_at(bit)));
        }
        for bit in ones(links.to_next_run.cells) {
            totals.add(forest.join(links.to_next_run.run_above(above, bit), here.run_at(bit)));
        }
    }
}
