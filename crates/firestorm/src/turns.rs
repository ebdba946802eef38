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
//! The low pairs choose a cell within a block, and only change where we look. The next three choose
//! a bit within a word. The top pair never turns: turning the whole grid changes neither answer.

use crate::lanes::{BLOCK_BITS, Lanes};

pub(crate) struct Turns {
    /// Quarter turns for each pair, lowest first.
    counts: Vec<u8>,
    /// The cell now at (row, col) of a block is stored at `rows[row] ^ cols[col]`. A stored index
    /// interleaves the bits of a row and a column, so neighbours tend to share a cache line.
    pub(crate) rows: Vec<usize>,
    pub(crate) cols: Vec<usize>,
}

impl Turns {
    /// No turns yet, for blocks of this side.
    pub(crate) fn new(side: usize) -> Self {
        let counts = vec![0; side.ilog2() as usize + BLOCK_BITS - 1];
        let mut turns = Self { counts, rows: vec![0; side], cols: vec![0; side] };
        turns.cast(0);
        turns
    }

    #[inline(always)]
    pub(crate) fn cast(&mut self, level: u8) {
        let level = if usize::from(level) > self.counts.len() { 0 } else { level.into() };
        for (pair, count) in self.counts.iter_mut().enumerate() {
            *count = (*count + u8::from(pair < level)) % 4;
        }
        let within_block = &self.counts[..self.cell_bits()];
        // Where the pair (0, 0) has come from, as the two bits `row col`.
        let origin = |&count: &u8| [0b00, 0b10, 0b11, 0b01][usize::from(count)];
        self.rows[0] = within_block.iter().rfold(0, |index, count| index << 2 | origin(count));
        for (pair, &count) in within_block.iter().enumerate() {
            let (row_bit, col_bit) = (0b10 >> (count % 2), 0b01 << (count % 2));
            for low in 0..1 << pair {
                self.rows[(1 << pair) + low] = self.rows[low] ^ row_bit << (2 * pair);
                self.cols[(1 << pair) + low] = self.cols[low] ^ col_bit << (2 * pair);
            }
        }
    }

    /// Moves each block's bit from where it is stored to where the block now is.
    #[inline(always)]
    pub(crate) fn apply(&self, lanes: &mut [Lanes]) {
        self.shuffle(lanes, |count| count);
    }

    /// Moves each block's bit back to where it is stored.
    #[inline(always)]
    pub(crate) fn undo(&self, lanes: &mut [Lanes]) {
        self.shuffle(lanes, |count| (4 - count) % 4);
    }

    #[inline(always)]
    fn shuffle(&self, lanes: &mut [Lanes], quarter_turns: impl Fn(u8) -> u8) {
        let counts = &self.counts[self.cell_bits()..];
        shuffle::<0>(lanes, quarter_turns(counts[0]));
        shuffle::<1>(lanes, quarter_turns(counts[1]));
        shuffle::<2>(lanes, quarter_turns(counts[2]));
    }

    #[inline(always)]
    fn cell_bits(&self) -> usize {
        self.rows.len().ilog2() as usize
    }
}

/// A loop for each case, so that every mask and shift is a constant.
#[inline(always)]
fn shuffle<const LEVEL: usize>(all: &mut [Lanes], quarter_turns: u8) {
    match quarter_turns {
        1 => all.iter_mut().for_each(|lanes| *lanes = lanes.shuffled(LEVEL, 1)),
        2 => all.iter_mut().for_each(|lanes| *lanes = lanes.shuffled(LEVEL, 2)),
        3 => all.iter_mut().for_each(|lanes| *lanes = lanes.shuffled(LEVEL, 3)),
        _ => {}
    }
}
