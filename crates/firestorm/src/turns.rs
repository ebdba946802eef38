//! All the turning so far, as one count for each bit of an address. No ice ever moves.
//!
//! Turning a block sends (row, col) to (col, !row). That acts on each pair (row bit k, column
//! bit k) by itself, so a cast of level L adds one quarter turn to every pair below L:
//!
//! ```text
//! (0,0) -> (0,1)
//!   ^        v
//! (1,0) <- (1,1)
//! ```
//!
//! Take a block of 4 by 4 cells. The cell that starts at row `r1 r0` and column `c1 c0` is stored
//! at the index `r1 c1 r0 c0`. After casts of level 1 and level 2, pair 0 has turned twice and pair
//! 1 once. Which cell is now at row 2 and column 3, in binary `10` and `11`? Turn each pair back:
//!
//! ```text
//!           now     turns   at first
//! pair 1    (1,1)   1       (0,1)
//! pair 0    (0,1)   2       (1,0)       so it is the cell stored at 01 10
//! ```
//!
//! A row's part and a column's part of that index are independent, so two short tables hold it all:
//!
//! ```text
//! rows   1011 1001 1111 1101
//! cols   0000 0001 1000 1001            rows[2] ^ cols[3] = 1111 ^ 1001 = 0110
//! ```
//!
//! The low pairs choose a cell within a block, and the next three a block's bit within a word. The
//! top pair never turns: turning the whole grid changes neither answer.

use gridlab_core::Pos;

use crate::lanes::BLOCKS;

/// The pairs that choose one of a word's 8 by 8 blocks.
pub(crate) const WORD_PAIRS: usize = (BLOCKS / 2).ilog2() as usize;

pub(crate) struct Turns {
    /// Quarter turns for each pair, lowest first.
    counts: Vec<u8>,
}

/// The cell now at (row, col) of a block is stored at `rows[row] ^ cols[col]`. A stored index
/// interleaves the bits of a row and a column, so that every aligned square is in one piece.
pub(crate) struct Tables {
    pub(crate) rows: Vec<usize>,
    pub(crate) cols: Vec<usize>,
}

impl Tables {
    /// Where the cell that is now at `pos` of a block is stored.
    #[inline(always)]
    pub(crate) fn index(&self, pos: Pos) -> usize {
        self.rows[pos.row] ^ self.cols[pos.col]
    }
}

/// What one pair means for a stored index.
#[derive(Clone, Copy)]
pub(crate) struct Pair {
    /// The index bits that are set when the pair is (0, 0).
    pub(crate) origin: usize,
    /// The index bit that flips when the row bit is 1.
    pub(crate) row: usize,
    /// The index bit that flips when the column bit is 1.
    pub(crate) col: usize,
}

impl Pair {
    /// For a pair that was stored as the index bits `row` and `col`, and has turned `count` times.
    #[inline(always)]
    fn new(row: usize, col: usize, count: u8) -> Self {
        // Tables and not a `match`, since the processor cannot guess the count.
        let origin = [0, row, row | col, col][usize::from(count % 4)];
        let [row, col] = [[row, col], [col, row]][usize::from(count % 2)];
        Self { origin, row, col }
    }
}

impl Turns {
    /// No turns yet, for blocks of this side.
    pub(crate) fn new(side: usize) -> Self {
        Self { counts: vec![0; side.ilog2() as usize + WORD_PAIRS] }
    }

    #[inline(always)]
    pub(crate) fn cast(&mut self, level: u8) {
        let turning_pairs = if self.leaves_out(level) { 0 } else { usize::from(level) };
        for (k, count) in self.counts.iter_mut().enumerate() {
            *count = (*count + u8::from(k < turning_pairs)) % 4;
        }
    }

    /// Whether a cast of `level` turns all 16 by 16 blocks as one, which is not counted.
    #[inline(always)]
    pub(crate) fn leaves_out(&self, level: u8) -> bool {
        usize::from(level) > self.counts.len()
    }

    /// Each pair doubles the part of the tables that is filled.
    pub(crate) fn tables(&self) -> Tables {
        let pairs = self.counts.len() - WORD_PAIRS;
        let origin = (0..pairs).map(|k| self.cell_pair(k).origin).sum();
        let mut rows = Vec::with_capacity(1 << pairs);
        let mut cols = Vec::with_capacity(1 << pairs);
        rows.push(origin);
        cols.push(0);
        for k in 0..pairs {
            let pair = self.cell_pair(k);
            for low in 0..1 << k {
                rows.push(rows[low] ^ pair.row);
                cols.push(cols[low] ^ pair.col);
            }
        }
        Tables { rows, cols }
    }

    /// The word and the bit of a [`Lanes`](crate::lanes::Lanes) that hold the block now at `block`.
    #[inline(always)]
    pub(crate) fn lane(&self, block: Pos) -> (usize, usize) {
        let word = (block.row / 8) * 2 + block.col / 8;
        let mut bit = 0;
        for k in 0..WORD_PAIRS {
            let pair = self.block_pair(k);
            let row_bit = (block.row >> k) & 1;
            let col_bit = (block.col >> k) & 1;
            bit |= pair.origin ^ (row_bit * pair.row) ^ (col_bit * pair.col);
        }
        (word, bit)
    }

    /// Pair `k` of those that choose a cell within a block.
    #[inline(always)]
    fn cell_pair(&self, k: usize) -> Pair {
        Pair::new(2 << (2 * k), 1 << (2 * k), self.counts[k])
    }

    /// Pair `k` of those that choose a block within a word, whose bit is `8 * row + col`.
    #[inline(always)]
    pub(crate) fn block_pair(&self, k: usize) -> Pair {
        Pair::new(8 << k, 1 << k, self.counts[self.counts.len() - WORD_PAIRS + k])
    }
}

#[cfg(test)]
mod tests {
    use super::Turns;

    #[test]
    fn the_worked_example_holds() {
        let mut turns = Turns::new(4);
        turns.cast(1);
        turns.cast(2);
        let tables = turns.tables();
        assert_eq!(tables.rows, [0b1011, 0b1001, 0b1111, 0b1101]);
        assert_eq!(tables.cols, [0b0000, 0b0001, 0b1000, 0b1001]);
        assert_eq!(tables.rows[2] ^ tables.cols[3], 0b0110);
    }
}
