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

use crate::Size;
use crate::bits::straddle;

/// 64 cells in a row-by-row order.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Word {
    pub(super) cells: u64,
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

#[derive(Debug)]
pub(super) struct Runs {
    pub(super) size: Size,
    pub(super) words: Vec<Word>,
    pub(super) count: usize,
}

impl Runs {
    /// Takes each word's cells, and those of them that are walled off from the cell to the west.
    #[inline(always)]
    pub(super) fn new(size: Size, word: impl Fn(usize) -> (u64, u64)) -> Self {
        let len = size.cells().div_ceil(64);
        let mut words = Vec::with_capacity(len);
        let (mut count, mut row_start, mut cells_before) = (0, 0, 0);
        for at in 0..len {
            let (cells, mut walls) = word(at);
            while row_start < 64 * (at + 1) {
                walls |= 1 << (row_start % 64);
                row_start += size.width;
            }
            let joined = cells & (cells << 1 | cells_before >> 63) & !walls;
            let starts = cells & (!joined | 1);
            words.push(Word { cells, starts, first_run: count, continues: joined & 1 == 1 });
            count += starts.count_ones();
            cells_before = cells;
        }
        Self { size, words, count: count as usize }
    }

    /// How many words back the cells above a word begin.
    #[inline(always)]
    pub(super) fn reach(&self) -> usize {
        self.size.width.div_ceil(64)
    }

    #[inline(always)]
    pub(super) fn touching(&self, at: usize, north_walls: u64) -> Touching {
        let (here, above) = (self.words[at], self.above(at));
        let open = here.cells & above.cells & !north_walls;
        Touching { here, above, links: open & (!(open << 1) | here.starts | above.starts) }
    }

    /// The 64 cells directly above those of word `at`.
    #[inline(always)]
    pub(super) fn above(&self, at: usize) -> Word {
        let word = |at: usize| self.words.get(at).copied().unwrap_or_default();
        let back = at.wrapping_sub(self.reach());
        let (low, high) = (word(back), word(back.wrapping_add(1)));
        let shift = self.size.width.wrapping_neg() % 64;
        Word {
            cells: straddle(low.cells, high.cells, shift),
            starts: straddle(low.starts, high.starts, shift),
            first_run: low.first_run + (low.starts & ((1 << shift) - 1)).count_ones(),
            continues: false,
        }
    }
}
