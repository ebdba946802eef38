//! The two touching components that are largest together.
//!
//! Two components can meet only where a run starts, so the starts say which sides to compare.
//! With bit 0 on the left, and a letter for each room:
//!
//! ```text
//! above          a a a b b b
//! here           c c d d d d
//! above.starts   1 0 0 1 0 0
//! here.starts    1 0 1 0 0 0
//! north          1 0 1 1 0 0     a start in either row: a-c, a-d and b-d
//! west           0 0 1 0 0 0     a start with a cell before it: c-d
//! ```
//!
//! Most of those cannot win. One pass notes, for each word, the largest component in it and the
//! largest other one. A word is then searched only if the two largest around it could together
//! beat the best pair so far. Rows are searched from the south and each from the west, which is how
//! ties are broken, so that a word that can only tie is soon skipped too.

use std::cmp::Reverse;
use std::hint::select_unpredictable;
use std::ops::Range;

use fearless_simd::dispatch;

use super::labelling::{BAND_WORDS, Labelling};
use super::runs::{Runs, split_by_bands};
use super::word::Word;
use crate::bits::ones;
use crate::disjoint_sets::Set;
use crate::engine::Engine;
use crate::geometry::{Direction, Pos};

/// A side of a cell with a different component beyond it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Border {
    /// The cell south or west of the border.
    pub cell: Pos,
    /// [`Direction::North`] or [`Direction::East`].
    pub side: Direction,
    /// The size of the two components together.
    pub joined: usize,
}

impl Border {
    /// The better border has the greater rank.
    fn rank(&self) -> (usize, Reverse<usize>, usize, Reverse<Direction>) {
        (self.joined, Reverse(self.cell.col), self.cell.row, Reverse(self.side))
    }
}

/// Upper bounds on the sizes of the components in a word.
#[derive(Clone, Copy, bytemuck::Zeroable)]
struct Bounds {
    /// On any one.
    larger: u32,
    /// On the smaller of any two.
    smaller: u32,
}

impl Bounds {
    #[inline(always)]
    fn max(self, other: Self) -> Self {
        Self { larger: self.larger.max(other.larger), smaller: self.smaller.max(other.smaller) }
    }
}

pub(super) fn best(labelling: &Labelling, engine: &Engine) -> Option<Border> {
    let bands = engine.bands(labelling.runs.len(), BAND_WORDS);
    let large_root = large_root(labelling);
    let mut bounds = bytemuck::zeroed_vec(labelling.runs.len());
    engine.map(split_by_bands(&mut bounds, &bands), |(first, bounds)| {
        dispatch!(engine.level(), _ => find_bounds(labelling, first, bounds, large_root, engine));
    });
    let winners = engine.map(
        bands,
        |band| dispatch!(engine.level(), _ => search(labelling, band, &bounds, engine)),
    );
    winners.into_iter().flatten().max_by_key(Border::rank)
}

/// The root of one large component. Any root would be right, but a larger one rules out more.
fn large_root(labelling: &Labelling) -> u32 {
    let runs = labelling.runs.counts.runs;
    let samples = (0..runs).step_by(runs as usize / 1024 + 1);
    let sets = samples.map(|run| labelling.sets.forest().find(run));
    sets.max_by_key(|set| set.size).map_or(0, |set| set.root)
}

/// Fills in the bounds of the words from number `first` on, each at the word's place.
#[inline(always)]
fn find_bounds(
    labelling: &Labelling,
    first: usize,
    all: &mut [Bounds],
    large_root: u32,
    engine: &Engine,
) {
    for at in first..first + all.len() {
        if !labelling.runs.repeats(at) {
            let word = labelling.runs.word(at);
            let lone_size = u32::from(word.lone != 0);
            let of_lone = Bounds { larger: lone_size, smaller: lone_size };
            let of_runs = bounds_of_runs(labelling, &word, large_root);
            all[labelling.runs.place(at) - first] = of_runs.max(of_lone);
        }
        if first == 0 && at.is_multiple_of(BAND_WORDS) {
            engine.report("measuring", at, all.len());
        }
    }
}

/// Of two components at most one has `large_root`, so `smaller` can leave that one out.
#[inline(always)]
fn bounds_of_runs(labelling: &Labelling, word: &Word, large_root: u32) -> Bounds {
    let forest = labelling.sets.forest();
    let mut bounds = Bounds { larger: 0, smaller: 0 };
    for run in word.first_run..word.first_run + word.starts.count_ones() {
        let set = forest.find(run);
        let smaller = select_unpredictable(set.root == large_root, 0, set.size);
        bounds = bounds.max(Bounds { larger: set.size, smaller });
    }
    bounds
}

/// The bounds of word `at`, together with those of the words west and north of it.
#[inline(always)]
fn bounds_around(runs: &Runs, all: &[Bounds], at: usize) -> Bounds {
    let above = at.wrapping_sub(runs.layout.words_back());
    let mut bounds = all[runs.place(at)];
    for neighbour in [at.wrapping_sub(1), above, above.wrapping_add(1)] {
        if let Some(&other) = all.get(runs.place(neighbour)) {
            bounds = bounds.max(other);
        }
    }
    bounds
}

/// The cells of `here` that may have another component on their north side, and on their west side.
#[inline(always)]
fn candidates(here: &Word, above: &Word, before: &Word) -> (u64, u64) {
    let cells = here.cells | here.lone;
    let starts = here.starts | here.lone;
    let north = cells & (above.lone | (above.cells & (starts | above.starts)));
    let west = starts & ((cells << 1) | (before.cells >> 63));
    (north, west)
}

#[inline(always)]
fn search(
    labelling: &Labelling,
    band: Range<usize>,
    bounds: &[Bounds],
    engine: &Engine,
) -> Option<Border> {
    let words_back = labelling.runs.layout.words_back();
    // In a full grid the largest component touches another. In a mask no two share a side.
    let mut search = Search { labelling, best: None, to_match: labelling.largest() as u32 + 1 };
    let mut done: usize = 0;
    for first in band.clone().step_by(words_back).rev() {
        for at in first..band.end.min(first + words_back) {
            search.try_word(at, bounds_around(&labelling.runs, bounds, at));
            if band.start == 0 && done.is_multiple_of(BAND_WORDS) {
                engine.report("comparing", done, band.end);
            }
            done += 1;
        }
    }
    search.best
}

struct Search<'a> {
    labelling: &'a Labelling,
    best: Option<Border>,
    /// No pair that is smaller than this can be the best.
    to_match: u32,
}

impl Search<'_> {
    #[inline(always)]
    fn try_word(&mut self, at: usize, bounds: Bounds) {
        if !self.could_win(at, bounds.larger + bounds.smaller) {
            return;
        }
        let runs = &self.labelling.runs;
        let mut here = runs.word(at);
        let mut above = runs.above(at);
        if !self.could_win(at, bounds.larger + 1) {
            here.lone = 0;
            above.lone = 0;
        }
        let before = runs.word(at.wrapping_sub(1));
        let (north, west) = candidates(&here, &above, &before);
        for bit in ones(north) {
            let near = self.labelling.set_at(&here, bit);
            let far = self.labelling.set_at(&above, bit);
            self.try_border(near, far, 64 * at + bit, Direction::North);
        }
        for bit in ones(west & !runs.layout.span(at).first_column) {
            let near = self.labelling.set_at(&here, bit);
            let far = match bit {
                0 => self.labelling.set_at(&before, 63),
                _ => self.labelling.set_at(&here, bit - 1),
            };
            self.try_border(near, far, 64 * at + bit - 1, Direction::East);
        }
    }

    /// Whether a pair of `joined` cells could be the best so far, at the best place in word `at`.
    #[inline(always)]
    fn could_win(&self, at: usize, joined: u32) -> bool {
        if joined != self.to_match {
            return joined > self.to_match;
        }
        let size = self.labelling.runs.layout.padded;
        let first = size.pos(64 * at);
        let last = size.pos((64 * at + 63).min(size.cells() - 1));
        let westmost = if first.row == last.row { first.col.saturating_sub(1) } else { 0 };
        let cell = Pos::new(last.row, westmost);
        self.is_better(Border { cell, side: Direction::North, joined: joined as usize })
    }

    /// Tries the border on `side` of the cell with number `index`, between the sets `a` and `b`.
    #[inline(always)]
    fn try_border(&mut self, a: Set, b: Set, index: usize, side: Direction) {
        let are_different = a.root != b.root || a.size == 1;
        let joined = select_unpredictable(are_different, a.size + b.size, 0);
        if joined >= self.to_match {
            let cell = self.labelling.runs.layout.padded.pos(index);
            let border = Border { cell, side, joined: joined as usize };
            if self.is_better(border) {
                self.best = Some(border);
                self.to_match = joined;
            }
        }
    }

    #[inline(always)]
    fn is_better(&self, border: Border) -> bool {
        self.best.is_none_or(|best| border.rank() > best.rank())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::components::word::bits_of;

    #[test]
    fn the_worked_example_holds() {
        let row = |starts| Word { cells: 0b11_1111, starts: bits_of(starts), ..Word::default() };
        let (north, west) = candidates(&row("1 0 1 0 0 0"), &row("1 0 0 1 0 0"), &Word::default());
        assert_eq!(north, bits_of("1 0 1 1 0 0"));
        assert_eq!(west, bits_of("0 0 1 0 0 0"));
    }
}
