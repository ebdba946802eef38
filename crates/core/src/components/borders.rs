//! The two touching components that are largest together.
//!
//! Most borders cannot win. One pass notes, for each word, the largest component in it and the
//! largest other one. A word is then searched only if the two largest around it could together
//! match the best pair so far.

use std::cmp::Reverse;
use std::ops::Range;

use fearless_simd::dispatch;

use super::{BAND_WORDS, Components};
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
#[derive(Clone, Copy, Default)]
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
        let bands = engine.bands(self.runs.words.len(), BAND_WORDS);
        let giant = self.giant();
        let peaks = engine.map(
            bands.clone(),
            |band| dispatch!(engine.level(), _ => self.peaks(band, giant, engine)),
        );
        let peaks = peaks.concat();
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
    fn peaks(&self, band: Range<usize>, giant: u32, engine: &Engine) -> Vec<Peaks> {
        let forest = self.sets.forest();
        let mut all = Vec::with_capacity(band.len());
        for at in band.clone() {
            let (word, mut peaks) = (self.runs.words[at], Peaks::default());
            for run in word.first_run..word.first_run + word.starts.count_ones() {
                let set = forest.find(run);
                let other = std::hint::select_unpredictable(set.root == giant, 0, set.size);
                peaks = peaks.max(Peaks { first: set.size, second: other });
            }
            all.push(peaks);
            if band.start == 0 && at % BAND_WORDS == 0 {
                engine.report("measuring", at, band.end);
            }
        }
        all
    }

    #[inline(always)]
    fn search(&self, band: Range<usize>, peaks: &[Peaks], engine: &Engine) -> Option<Border> {
        let forest = self.sets.forest();
        let mut best: Option<Border> = None;
        // The largest component touches another, if any two touch at all.
        let mut to_match = self.tally.largest + 1;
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
            let (here, above) = (self.runs.words[at], self.runs.above(at));
            let origin = self.runs.size.pos(64 * at);
            let west_cells = here.cells << 1 | u64::from(at > 0 && self.ends_in_a_cell(at - 1));
            let north = (here.starts | above.starts) & here.cells & above.cells;
            let sides = [(Direction::North, north), (Direction::West, here.starts & west_cells)];
            for (side, candidates) in sides {
                for bit in ones(candidates) {
                    let run = here.run_at(bit);
                    let other = if side == Direction::North { above.run_at(bit) } else { run - 1 };
                    let (a, b) = (forest.find(run), forest.find(other));
                    let joined = (a.size + b.size) * u32::from(a.root != b.root);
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

    fn ends_in_a_cell(&self, at: usize) -> bool {
        self.runs.words[at].cells >> 63 == 1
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
