//! The two touching components that are largest together.
//!
//! Most borders cannot win. One pass notes, for each word, the largest component in it and the
//! largest other one. A word is then searched only if the two largest around it could together
//! match the best pair so far.

use std::cmp::Reverse;
use std::ops::Range;

use fearless_simd::dispatch;

use super::{BAND_WORDS, Components, share};
use crate::{Direction, Engine, Pos, ones};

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
    fn merit(&self) -> impl Ord + use<> {
        (self.joined, Reverse(self.cell.col), self.cell.row, Reverse(self.side))
    }
}

/// Bounds on the components in a word: on any one, and on the smaller of any two.
#[derive(Clone, Copy, bytemuck::Zeroable)]
struct Peaks {
    first: u32,
    second: u32,
}

impl Components {
    /// The border whose two components are largest together, or `None` if no two touch.
    ///
    /// Of equals it takes the westmost cell, then the southmost, then north before east. It costs
    /// as much as labelling at worst.
    ///
    /// ```
    /// use gridlab_core::{BitGrid, Components, Direction, Engine, Pos, Size};
    ///
    /// // | a | b   b | c   c   c |
    /// let size = Size { width: 6, height: 1 };
    /// let west = BitGrid::from_fn(size, |pos| [1, 3].contains(&pos.col));
    /// let engine = Engine::default();
    /// let rooms = Components::between_walls(&west, &BitGrid::new(size), &engine);
    ///
    /// let best = rooms.best_border(&engine).unwrap();
    /// assert_eq!((best.cell, best.side, best.joined), (Pos::new(0, 2), Direction::East, 5));
    /// ```
    pub fn best_border(&self, engine: &Engine) -> Option<Border> {
        let bands = engine.bands(self.runs.len(), BAND_WORDS);
        let giant = self.giant();
        let mut peaks = bytemuck::zeroed_vec(self.runs.len());
        engine.map(share(&mut peaks, &bands), |(first, peaks)| {
            dispatch!(engine.level(), _ => self.measure(first, peaks, giant, engine));
        });
        let winners = engine
            .map(bands, |band| dispatch!(engine.level(), _ => self.search(band, &peaks, engine)));
        winners.into_iter().flatten().max_by_key(Border::merit)
    }

    /// The root of one large component. Any root would be right, but the larger prunes more.
    fn giant(&self) -> u32 {
        let samples = (0..self.runs.count as u32).step_by(self.runs.count / 1024 + 1);
        let sets = samples.map(|run| self.sets.forest().find(run));
        sets.max_by_key(|set| set.size).map_or(0, |set| set.root)
    }

    /// Of two components at most one is `giant`, so the other is within `second`.
    #[inline(always)]
    fn measure(&self, first: usize, all: &mut [Peaks], giant: u32, engine: &Engine) {
        let forest = self.sets.forest();
        for at in first..first + all.len() {
            let word = self.runs.word(at);
            let least = u32::from(word.lone != 0);
            let mut peaks = Peaks { first: least, second: least };
            for run in word.first_run..word.first_run + word.starts.count_ones() {
                let set = forest.find(run);
                let other = std::hint::select_unpredictable(set.root == giant, 0, set.size);
                peaks = peaks.max(Peaks { first: set.size, second: other });
            }
            all[at - first] = peaks;
            if first == 0 && at % BAND_WORDS == 0 {
                engine.report("measuring", at, all.len());
            }
        }
    }

    #[inline(always)]
    fn search(&self, band: Range<usize>, peaks: &[Peaks], engine: &Engine) -> Option<Border> {
        let mut best: Option<Border> = None;
        // The largest component touches another, if any two touch at all.
        let mut to_match = self.largest() as u32 + 1;
        for at in band.clone() {
            if band.start == 0 && at % BAND_WORDS == 0 {
                engine.report("comparing", at, band.end);
            }
            let back = at.wrapping_sub(self.runs.reach());
            let around = [at.wrapping_sub(1), back, back.wrapping_add(1)];
            let around = around.iter().filter_map(|&at| peaks.get(at).copied());
            let Peaks { first, second } = around.fold(peaks[at], Peaks::max);
            if first + second < to_match {
                continue;
            }
            let (here, above) = (self.runs.word(at), self.runs.above(at));
            let (before, origin) =
                (self.runs.word(at.wrapping_sub(1)), self.runs.size.pos(64 * at));
            let (cells, starts) = (here.cells | here.lone, here.starts | here.lone);
            let north = above.lone & cells | (starts | above.starts) & cells & above.cells;
            let west = starts & (cells << 1 | before.cells >> 63);
            for (side, candidates) in [(Direction::North, north), (Direction::West, west)] {
                for bit in ones(candidates) {
                    let a = self.set_at(&here, bit);
                    let b = match (side, bit) {
                        (Direction::North, _) => self.set_at(&above, bit),
                        (_, 0) => self.set_at(&before, 63),
                        _ => self.set_at(&here, bit - 1),
                    };
                    let joined = (a.size + b.size) * u32::from(a.root != b.root || a.size == 1);
                    if joined >= to_match
                        && let Some(border) = self.border(origin, bit, side, joined)
                        && best.is_none_or(|best| border.merit() > best.merit())
                    {
                        (best, to_match) = (Some(border), joined);
                    }
                }
            }
        }
        best
    }

    /// The north or west side of the cell `bit` cells after `origin`, unless it is the grid's edge.
    #[inline(always)]
    fn border(&self, origin: Pos, bit: usize, side: Direction, joined: u32) -> Option<Border> {
        let (size, joined) = (self.runs.size, joined as usize);
        let mut cell = Pos::new(origin.row, origin.col + bit);
        if !size.contains(cell) {
            cell = size.pos(size.index(origin) + bit);
        }
        Some(match side {
            Direction::North => Border { cell, side, joined },
            _ => Border { cell: size.step(cell, side)?, side: side.opposite(), joined },
        })
    }
}

impl Peaks {
    #[inline(always)]
    fn max(self, other: Self) -> Self {
        Self { first: self.first.max(other.first), second: self.second.max(other.second) }
    }
}
