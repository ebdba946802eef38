//! Connected components: every run is a set, joined to the runs that it touches above.
//!
//! ```text
//! above   a a a . b b
//! here    . c c c c .      two joins: (a, c) and (b, c)
//! ```
//!
//! Each thread takes a band of words and leaves out the joins that reach above its band. Those
//! seams are sewn afterwards. Roots carry their sizes, so the count and the largest size need no
//! second pass.

mod borders;
mod runs;

use std::ops::Range;

use fearless_simd::dispatch;

pub use self::borders::Border;
use self::runs::{Runs, Sides, Touching, Word};
use crate::disjoint_sets::Set;
use crate::{BitGrid, DisjointSets, Engine, Pos, Size, ones};

/// The fewest words that are worth a thread.
const BAND_WORDS: usize = 1 << 12;

/// The side-connected components of a grid, and their sizes.
///
/// Labelling takes O(cells / 64 + runs · log runs) time at worst, and nearer O(1) a run in
/// practice, where a run is a stretch of joined cells in a row. It takes 3 bits a cell and 4 bytes
/// a run, and does not recurse.
///
/// ```
/// use gridlab_core::{BitGrid, Components, Engine, Pos, Size};
///
/// let picture = [b"##..#",
///                b".#.##",
///                b"#..##"];
/// let size = Size { width: 5, height: 3 };
/// let mask = BitGrid::from_fn(size, |pos| picture[pos.row][pos.col] == b'#');
///
/// let islands = Components::of_mask(&mask, &Engine::default());
/// assert_eq!((islands.count(), islands.largest()), (3, 5));
/// assert!(islands.sizes().eq([3, 5, 1]));
/// assert_eq!(islands.at(Pos::new(1, 1)), islands.at(Pos::new(0, 0)));
/// assert_eq!(islands.at(Pos::new(1, 0)), None);
/// ```
#[derive(Debug)]
pub struct Components {
    runs: Runs,
    sets: DisjointSets,
    tally: Tally,
}

/// One component. Two cells are connected exactly when their components are equal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Component {
    /// Unique among the components of this size.
    id: u32,
    size: u32,
}

impl Component {
    /// Its number of cells, in O(1).
    pub fn size(self) -> usize {
        self.size as usize
    }
}

#[derive(Clone, Copy, Debug, Default)]
struct Tally {
    joins: usize,
    largest: u32,
}

impl Components {
    /// The components of the set cells of `mask`.
    ///
    /// # Panics
    /// If the grid has 2^31 cells or more.
    pub fn of_mask(mask: &BitGrid, engine: &Engine) -> Self {
        let (bits, width) = (mask.bits(), mask.size().width);
        let sides = |at: usize| {
            let above = (64 * at).checked_sub(width).map_or(u64::MAX, |index| bits.window(index));
            let sealed = !above & !bits.window(64 * at + width);
            Sides { cells: bits.words()[at], west_walls: 0, sealed }
        };
        Self::label(mask.size(), sides, |_| 0, engine)
    }

    /// The rooms of a grid whose cells have a wall to their `west` and `north` where those grids
    /// are set. Every cell is in a room, and the grid's edge is a wall whatever they say.
    ///
    /// ```
    /// use gridlab_core::{BitGrid, Components, Engine, Pos, Size};
    ///
    /// // +---+---+---+
    /// // |       |   |
    /// // +   +---+   +
    /// // |   |       |
    /// // +---+---+---+
    /// let size = Size { width: 3, height: 2 };
    /// let west = BitGrid::from_fn(size, |pos| pos.row + pos.col == 2);
    /// let north = BitGrid::from_fn(size, |pos| pos == Pos::new(1, 1));
    ///
    /// let rooms = Components::between_walls(&west, &north, &Engine::default());
    /// assert!(rooms.sizes().eq([3, 3]));
    /// ```
    ///
    /// # Panics
    /// If the two grids differ in size, or have 2^31 cells or more.
    pub fn between_walls(west: &BitGrid, north: &BitGrid, engine: &Engine) -> Self {
        let size = west.size();
        assert_eq!(size, north.size(), "the walls are of different grids");
        let (west, north, cells) = (west.bits().words(), north.bits(), size.cells());
        let sides = |at: usize| Sides {
            cells: u64::MAX >> (64 * (at + 1)).saturating_sub(cells),
            west_walls: west[at],
            sealed: north.words()[at] & north.window(64 * at + size.width),
        };
        Self::label(size, sides, |at| north.words()[at], engine)
    }

    /// The number of components, in O(1).
    pub fn count(&self) -> usize {
        self.runs.count + self.runs.lone_count - self.tally.joins
    }

    /// The size of the largest component, or 0 if there is none, in O(1).
    pub fn largest(&self) -> usize {
        (self.tally.largest as usize).max(self.runs.lone_count.min(1))
    }

    /// Each component's size, in the order of their first cells, in O(runs) for them all.
    pub fn sizes(&self) -> impl Iterator<Item = usize> {
        (0..self.runs.len()).map(|at| self.runs.word(at)).flat_map(move |word| {
            ones(word.starts | word.lone).filter_map(move |bit| {
                let set = self.set_at(&word, bit);
                (set.size == 1 || set.root == word.run_at(bit)).then_some(set.size as usize)
            })
        })
    }

    /// The component of the cell at `pos`, or `None` if the mask is clear there, in amortised
    /// O(log runs).
    ///
    /// # Panics
    /// If `pos` is outside the grid.
    pub fn at(&self, pos: Pos) -> Option<Component> {
        let index = self.runs.size.index(pos);
        let (word, bit) = (self.runs.word(index / 64), index % 64);
        let Set { root, size } =
            ((word.cells | word.lone) >> bit & 1 == 1).then(|| self.set_at(&word, bit))?;
        Some(Component { id: if size == 1 { index as u32 } else { root }, size })
    }

    /// The set of a cell that is there. The root of a lone cell means nothing.
    #[inline(always)]
    fn set_at(&self, word: &Word, bit: usize) -> Set {
        match word.lone >> bit & 1 {
            0 => self.sets.forest().find(word.run_at(bit)),
            _ => Set { root: u32::MAX, size: 1 },
        }
    }

    fn label(
        size: Size,
        sides: impl Fn(usize) -> Sides + Sync,
        north: impl Fn(usize) -> u64 + Sync,
        engine: &Engine,
    ) -> Self {
        assert!(i32::try_from(size.cells()).is_ok(), "too many cells");
        let bands = engine.bands(size.cells().div_ceil(64), BAND_WORDS);
        let runs = Runs::new(size, sides, &bands, engine);
        let sets = DisjointSets::unplanted(runs.count);
        let mut this = Self { runs, sets, tally: Tally::default() };

        let tallies = engine.map(
            bands.clone(),
            |band| dispatch!(engine.level(), _ => this.label_band(band, &north, engine)),
        );
        let mut tally = Tally {
            joins: tallies.iter().map(|tally| tally.joins).sum(),
            largest: tallies.iter().map(|tally| tally.largest).max().unwrap_or(0),
        };
        dispatch!(engine.level(), _ => for at in bands.iter().flat_map(|band| this.seam(band)) {
            let word = this.runs.touching(at, north(at));
            this.join(&word, word.links, &mut tally);
        });
        this.tally = tally;
        this
    }

    /// The words of `band` that touch an earlier band.
    fn seam(&self, band: &Range<usize>) -> Range<usize> {
        let len = if band.start == 0 { 0 } else { self.runs.reach() };
        band.start..band.end.min(band.start + len)
    }

    #[inline(always)]
    fn label_band(
        &self,
        band: Range<usize>,
        north: impl Fn(usize) -> u64,
        engine: &Engine,
    ) -> Tally {
        let (forest, seam) = (self.sets.forest(), self.seam(&band));
        let (mut tally, mut adopted) = (Tally::default(), [(0, 0); 64]);
        for at in band.clone() {
            let word = self.runs.touching(at, north(at));
            let (here, above) = (word.here, word.above);
            let mut ends = here.ends();
            for (run, start) in (here.first_run..).zip(ones(here.starts)) {
                let len = ends.trailing_zeros() + 1 - start as u32;
                ends &= ends - 1;
                forest.plant(run, len);
                tally.largest = tally.largest.max(len);
            }
            if at < seam.end {
                continue;
            }
            // At its first link a run is still alone, so it needs no search of its own. Sizes are
            // added afterwards, so that no search waits for the one before it.
            let firsts = here.first_in_each_run(word.links);
            for (adopted, bit) in adopted.iter_mut().zip(ones(firsts)) {
                let root = forest.find(above.run_at(bit)).root;
                *adopted = (root, forest.adopt(root, here.run_at(bit)));
            }
            for &(root, len) in &adopted[..firsts.count_ones() as usize] {
                tally.add((true, forest.grow(root, len)));
            }
            self.join(&word, word.links & !firsts, &mut tally);
            if band.start == 0 && at % BAND_WORDS == 0 {
                engine.report("labelling", at, band.end);
            }
        }
        tally
    }

    /// Joins a word's runs to the run west of it, and to the runs above its `links`.
    #[inline(always)]
    fn join(&self, &Touching { here, above, .. }: &Touching, links: u64, tally: &mut Tally) {
        let forest = self.sets.forest();
        if here.continues {
            tally.add(forest.join(here.first_run - 1, here.first_run));
        }
        for bit in ones(links) {
            tally.add(forest.join(above.run_at(bit), here.run_at(bit)));
        }
    }
}

/// Each band's first index and its part of `items`. All bands but the last are equally long.
fn share<'a, T>(items: &'a mut [T], bands: &[Range<usize>]) -> Vec<(usize, &'a mut [T])> {
    let parts = items.chunks_mut(bands.first().map_or(1, Range::len));
    bands.iter().map(|band| band.start).zip(parts).collect()
}

impl Tally {
    #[inline(always)]
    fn add(&mut self, (were_apart, size): (bool, u32)) {
        self.joins += usize::from(were_apart);
        self.largest = self.largest.max(size);
    }
}
