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

use super::runs::{Runs, Sides, Touching};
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
    /// `sides` and `north_walls` describe the word whose number they are given.
    pub(super) fn new(
        size: Size,
        sides: impl Fn(usize) -> Sides + Sync,
        north_walls: impl Fn(usize) -> u64 + Sync,
        engine: &Engine,
    ) -> Self {
        assert!(i32::try_from(size.cells()).is_ok(), "too many cells");
        let bands = engine.bands(size.cells().div_ceil(64), BAND_WORDS);
        let runs = Runs::new(size, sides, &bands, engine);
        let sets = DisjointSets::reserve(runs.counts.runs as usize);
        let labelling = Self { runs, sets, totals: Totals::default() };

        let band_totals = engine.map(
            bands.clone(),
            |band| dispatch!(engine.level(), _ => labelling.label_band(band, &north_walls, engine)),
        );
        let mut totals = Totals {
            joins: band_totals.iter().map(|totals| totals.joins).sum(),
            largest: band_totals.iter().map(|totals| totals.largest).max().unwrap_or(0),
        };
        for band in &bands {
            dispatch!(engine.level(), _ => for at in labelling.top_edge(band) {
                let word = labelling.runs.touching(at, north_walls(at));
                labelling.join(&word, word.links, &mut totals);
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
        let len = if band.start == 0 { 0 } else { self.runs.words_back() };
        band.start..band.end.min(band.start + len)
    }

    #[inline(always)]
    fn label_band(
        &self,
        band: Range<usize>,
        north_walls: impl Fn(usize) -> u64,
        engine: &Engine,
    ) -> Totals {
        let forest = self.sets.forest();
        let top_edge = self.top_edge(&band);
        let mut totals = Totals::default();
        let mut attached = [Set { root: 0, size: 0 }; 64];
        for at in band.clone() {
            let word = self.runs.touching(at, north_walls(at));
            let Touching { here, above, links } = word;
            let mut ends = here.ends();
            for (run, start) in (here.first_run..).zip(ones(here.starts)) {
                let len = ends.trailing_zeros() + 1 - start as u32;
                ends &= ends - 1;
                forest.make_root(run, len);
                totals.largest = totals.largest.max(len);
            }
            if at < top_edge.end {
                continue;
            }
            // At its first link a run is still alone, so it needs no search of its own. Sizes are
            // added afterwards, so that no search waits for the one before it.
            let first_links = here.first_in_each_run(links);
            for (slot, bit) in attached.iter_mut().zip(ones(first_links)) {
                let root = forest.find(above.run_at(bit)).root;
                *slot = Set { root, size: forest.attach(root, here.run_at(bit)) };
            }
            for run in &attached[..first_links.count_ones() as usize] {
                totals.add(Joined { were_apart: true, size: forest.add_size(run.root, run.size) });
            }
            self.join(&word, links & !first_links, &mut totals);
            if band.start == 0 && at % BAND_WORDS == 0 {
                engine.report("labelling", at, band.end);
            }
        }
        totals
    }

    /// Joins a word's runs to the run west of it, and to the runs above its `links`.
    #[inline(always)]
    fn join(&self, word: &Touching, links: u64, totals: &mut Totals) {
        let Touching { here, above, .. } = word;
        let forest = self.sets.forest();
        if here.continues {
            totals.add(forest.join(here.first_run - 1, here.first_run));
        }
        for bit in ones(links) {
            totals.add(forest.join(above.run_at(bit), here.run_at(bit)));
        }
    }
}
