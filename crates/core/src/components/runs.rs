//! A grid as runs: stretches of joined cells within one row and one 64-cell word.
//!
//! ```text
//! cells    . # # # . . # # | # .     `|` is a word's end
//! starts   . 1 . . . . 1 . | 1 .
//! run        0 0 0     1 1 | 2       run 2 `continues` run 1
//! ```
//!
//! Runs are numbered in order, so a cell's run is a count of the starts up to it, and no cell needs
//! a label of its own. Words ignore the ends of rows: the cells above are always `width` bits back.
//!
//! A cell that is joined to nothing is `lone`. It needs no run, which in a grid of small pieces
//! saves most of the work.

use std::ops::Range;

use bytemuck::Zeroable;
use fearless_simd::dispatch;

use super::share;
use crate::bits::straddle;
use crate::{Engine, Size};

/// 64 cells in a row-by-row order.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Word {
    /// The cells that are in a run.
    pub(super) cells: u64,
    pub(super) lone: u64,
    pub(super) starts: u64,
    /// The number of runs that start before this word.
    pub(super) first_run: u32,
    /// Whether the first cell is joined to the last cell of the word before.
    pub(super) continues: bool,
}

impl Word {
    /// The run of the cell at `bit`, which must be one of `cells`.
    #[inline(always)]
    pub(super) fn run_at(&self, bit: usize) -> u32 {
        self.first_run + (self.starts << (63 - bit)).count_ones() - 1
    }

    /// The last cell of each run.
    #[inline(always)]
    pub(super) fn ends(&self) -> u64 {
        self.cells & !((self.cells & !self.starts) >> 1)
    }

    /// The first of `bits` in each run: a carry ripples from the run's start until it meets one.
    #[inline(always)]
    pub(super) fn first_in_each_run(&self, bits: u64) -> u64 {
        ((self.cells & !bits & !self.ends()) + self.starts) & bits
    }
}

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
    pub(super) sealed: u64,
}

#[derive(Debug)]
pub(super) struct Runs {
    pub(super) size: Size,
    words: Vec<Packed>,
    pub(super) count: usize,
    pub(super) lone_count: usize,
}

impl Runs {
    pub(super) fn new(
        size: Size,
        sides: impl Fn(usize) -> Sides + Sync,
        bands: &[Range<usize>],
        engine: &Engine,
    ) -> Self {
        let mut words = bytemuck::zeroed_vec(size.cells().div_ceil(64));
        let counts = engine.map(
            share(&mut words, bands),
            |(first, words)| dispatch!(engine.level(), _ => find_runs(size, &sides, first, words)),
        );
        // Each band has numbered its runs from 0.
        let (mut count, mut lone_count) = (0, 0);
        for (band, (runs, lone)) in bands.iter().zip(counts) {
            if count > 0 {
                words[band.clone()].iter_mut().for_each(|word| word.first_run += count);
            }
            (count, lone_count) = (count + runs, lone_count + lone);
        }
        Self { size, words, count: count as usize, lone_count }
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
    pub(super) fn reach(&self) -> usize {
        self.size.width.div_ceil(64)
    }

    #[inline(always)]
    pub(super) fn touching(&self, at: usize, north_walls: u64) -> Touching {
        let (here, above) = (self.word(at), self.above(at));
        let open = here.cells & above.cells & !north_walls;
        Touching { here, above, links: open & (!(open << 1) | here.starts | above.starts) }
    }

    /// The 64 cells directly above those of word `at`.
    #[inline(always)]
    pub(super) fn above(&self, at: usize) -> Word {
        let back = at.wrapping_sub(self.reach());
        let (low, high) = (self.word(back), self.word(back.wrapping_add(1)));
        let shift = self.size.width.wrapping_neg() % 64;
        Word {
            cells: straddle(low.cells, high.cells, shift),
            lone: straddle(low.lone, high.lone, shift),
            starts: straddle(low.starts, high.starts, shift),
            first_run: low.first_run + (low.starts & ((1 << shift) - 1)).count_ones(),
            continues: false,
        }
    }
}

/// Fills in the words from number `first` on, and counts their runs and their lone cells.
#[inline(always)]
fn find_runs(
    size: Size,
    sides: impl Fn(usize) -> Sides,
    first: usize,
    words: &mut [Packed],
) -> (u32, usize) {
    let mut row_start = (64 * first).next_multiple_of(size.width);
    let mut cells_before = first.checked_sub(1).map_or(0, |at| sides(at).cells);
    let (mut count, mut lone_count) = (0, 0);
    for (at, word) in (first..).zip(words) {
        let Sides { cells, mut west_walls, sealed } = sides(at);
        while row_start < 64 * (at + 1) {
            west_walls |= 1 << (row_start % 64);
            row_start += size.width;
        }
        let joined = cells & (cells << 1 | cells_before >> 63) & !west_walls;
        let starts = cells & (!joined | 1);
        // A word's first and last cells are always runs, so that no word depends on the next.
        let lone = starts & !(joined >> 1) & sealed & (u64::MAX >> 2) << 1;
        *word =
            Packed { cells: cells & !lone, starts, first_run: count, continues: joined & 1 == 1 };
        count += (starts & !lone).count_ones();
        lone_count += lone.count_ones() as usize;
        cells_before = cells;
    }
    (count, lone_count)
}
