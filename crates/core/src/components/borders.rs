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
//! match the best pair so far.

use std::cmp::Reverse;
use std::hint::select_unpredictable;
use std::ops::Range;

use fearless_simd::dispatch;

use super::labelling::{BAND_WORDS, Labelling};
use super::runs::split_by_bands;
use super::word::Word;
use crate::bits::ones;
use crate::engine::Engine;
use crate::geometry::{Direction, Pos, Size};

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

/// Fills in the bounds of the words from number `first` on. Of two components at most one has
/// `large_root`, so `smaller` can leave that one out.
#[inline(always)]
fn find_bounds(
    labelling: &Labelling,
    first: usize,
    all: &mut [Bounds],
    large_root: u32,
    engine: &Engine,
) {
    let forest = labelling.sets.forest();
    for at in first..first + all.len() {
        let word = labelling.runs.word(at);
        let lone_size = u32::from(word.lone != 0);
        let mut bounds = Bounds { larger: lone_size, smaller: lone_size };
        for run in word.first_run..word.first_run + word.starts.count_ones() {
            let set = forest.find(run);
            let smaller = select_unpredictable(set.root == large_root, 0, set.size);
            bounds = bounds.max(Bounds { larger: set.size, smaller });
        }
        all[at - first] = bounds;
        if first == 0 && at % BAND_WORDS == 0 {
            engine.report("measuring", at, all.len());
        }
    }
}

/// The bounds of word `at`, together with those of the words west and north of it.
#[inline(always)]
fn bounds_around(all: &[Bounds], at: usize, words_back: usize) -> Bounds {
    let above = at.wrapping_sub(words_back);
    let mut bounds = all[at];
    for neighbour in [at.wrapping_sub(1), above, above.wrapping_add(1)] {
        if let Some(&other) = all.get(neighbour) {
            bounds = bounds.max(other);
        }
    }
    bounds
}

/// The cells of `here` that may have another component on their north side, and on their west side.
#[inline(always)]
fn candidates(here: &Word, above: &Word, before: &Word) -> [(Direction, u64); 2] {
    let cells = here.cells | here.lone;
    let starts = here.starts | here.lone;
    let north = cells & (above.lone | (above.cells & (starts | above.starts)));
    let west = starts & ((cells << 1) | (before.cells >> 63));
    [(Direction::North, north), (Direction::West, west)]
}

#[inline(always)]
fn search(
    labelling: &Labelling,
    band: Range<usize>,
    bounds: &[Bounds],
    engine: &Engine,
) -> Option<Border> {
    let runs = &labelling.runs;
    let mut best: Option<Border> = None;
    // The largest component touches another, if any two touch at all.
    let mut to_match = labelling.largest() as u32 + 1;
    for at in band.clone() {
        if band.start == 0 && at % BAND_WORDS == 0 {
            engine.report("comparing", at, band.end);
        }
        let Bounds { larger, smaller } = bounds_around(bounds, at, runs.words_back());
        if larger + smaller < to_match {
            continue;
        }
        let here = runs.word(at);
        let above = runs.above(at);
        let before = runs.word(at.wrapping_sub(1));
        let origin = runs.size.pos(64 * at);
        for (side, cells) in candidates(&here, &above, &before) {
            for bit in ones(cells) {
                let near = labelling.set_at(&here, bit);
                let far = match (side, bit) {
                    (Direction::North, _) => labelling.set_at(&above, bit),
                    (_, 0) => labelling.set_at(&before, 63),
                    _ => labelling.set_at(&here, bit - 1),
                };
                let are_different = near.root != far.root || near.size == 1;
                let joined = (near.size + far.size) * u32::from(are_different);
                if joined >= to_match
                    && let Some(border) = border_at(runs.size, origin, bit, side, joined as usize)
                    && best.is_none_or(|best| border.rank() > best.rank())
                {
                    best = Some(border);
                    to_match = joined;
                }
            }
        }
    }
    best
}

/// The north or west side of the cell `bit` cells after `origin`, unless it is the grid's edge.
#[inline(always)]
fn border_at(
    size: Size,
    origin: Pos,
    bit: usize,
    side: Direction,
    joined: usize,
) -> Option<Border> {
    let mut cell = Pos::new(origin.row, origin.col + bit);
    if !size.contains(cell) {
        cell = size.pos(size.index(origin) + bit);
    }
    Some(match side {
        Direction::North => Border { cell, side, joined },
        _ => Border { cell: size.step(cell, side)?, side: side.opposite(), joined },
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::components::word::bits_of;

    #[test]
    fn the_worked_example_holds() {
        let row = |starts| Word { cells: 0b11_1111, starts: bits_of(starts), ..Word::default() };
        let [(_, north), (_, west)] =
            candidates(&row("1 0 1 0 0 0"), &row("1 0 0 1 0 0"), &Word::default());
        assert_eq!(north, bits_of("1 0 1 1 0 0"));
        assert_eq!(west, bits_of("0 0 1 0 0 0"));
    }
}
