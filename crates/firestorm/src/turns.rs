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
//! The low pairs choose a cell within a block, and the next three a block's bit within a word. The
//! top pair never turns: turning the whole grid changes neither answer.

use gridlab_core::{Direction, Pos};

use crate::lanes::{BLOCK_BITS, Lanes};

pub(crate) struct Turns {
    /// Quarter turns for each pair, lowest first.
    counts: Vec<u8>,
    /// The cell now at (row, col) of a block is stored at `rows[row] ^ cols[col]`. A stored index
    /// interleaves the bits of a row and a column, so that every aligned square is in one piece.
    pub(crate) rows: Vec<usize>,
    pub(crate) cols: Vec<usize>,
}

/// What one pair means for a stored index: what to flip for (0, 0), for a row bit, and for a
/// column bit.
#[derive(Clone, Copy)]
struct Pair {
    origin: usize,
    row: usize,
    col: usize,
}

impl Pair {
    /// For a pair that was stored as the index bits `row` and `col`, and has turned `count` times.
    #[inline(always)]
    fn new(row: usize, col: usize, count: u8) -> Self {
        let origin = [0, row, row | col, col][usize::from(count % 4)];
        let [row, col] = [[row, col], [col, row]][usize::from(count % 2)];
        Self { origin, row, col }
    }
}

/// How to give every block its neighbour's bit. Counting one block on carries through 0 to 3 bits,
/// and for each length of carry the neighbour is stored a fixed distance away.
pub(crate) struct Step {
    side: Direction,
    /// For each length of carry: the blocks that have it, and that distance.
    carries: [(u64, i32); 4],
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
        for (k, count) in self.counts.iter_mut().enumerate() {
            *count = (*count + u8::from(k < level)) % 4;
        }
        let within_block = self.counts.iter().take(self.rows.len().ilog2() as usize).enumerate();
        let pairs = within_block.map(|(k, &count)| Pair::new(2 << (2 * k), 1 << (2 * k), count));
        self.rows[0] = pairs.clone().map(|pair| pair.origin).sum();
        for (k, pair) in pairs.enumerate() {
            for low in 0..1 << k {
                self.rows[(1 << k) + low] = self.rows[low] ^ pair.row;
                self.cols[(1 << k) + low] = self.cols[low] ^ pair.col;
            }
        }
    }

    /// The word and the bit of a [`Lanes`] that hold the block now at `block`.
    #[inline(always)]
    pub(crate) fn lane(&self, block: Pos) -> (usize, usize) {
        let flips = |k: usize| {
            let pair = self.block_pair(k);
            pair.origin ^ ((block.row >> k & 1) * pair.row) ^ ((block.col >> k & 1) * pair.col)
        };
        (block.row / 8 * 2 + block.col / 8, flips(0) | flips(1) | flips(2))
    }

    #[inline(always)]
    pub(crate) fn step(&self, side: Direction) -> Step {
        let is_vertical = matches!(side, Direction::North | Direction::South);
        let counts_down = matches!(side, Direction::West | Direction::North);
        let (mut carries, mut carrying, mut carried) = ([(0, 0); 4], u64::MAX, 0);
        for (k, carry) in carries.iter_mut().enumerate().take(3) {
            let pair = self.block_pair(k);
            let flip = if is_vertical { pair.row } else { pair.col };
            // The carry stops in the blocks whose stored bit is clear, or else in the others.
            let stops_at_set = (pair.origin & flip != 0) != counts_down;
            let stops =
                CLEAR_IN[flip.trailing_zeros() as usize] ^ u64::from(stops_at_set).wrapping_neg();
            let distance = flip as i32 * (1 - 2 * i32::from(stops_at_set));
            *carry = (carrying & stops, carried + distance);
            (carrying, carried) = (carrying & !stops, carried - distance);
        }
        carries[3] = (carrying, carried);
        Step { side, carries }
    }

    #[inline(always)]
    fn block_pair(&self, k: usize) -> Pair {
        Pair::new(8 << k, 1 << k, self.counts[self.counts.len() - 3 + k])
    }
}

/// For each bit of an index below 64, the places of a word in whose index it is clear.
const CLEAR_IN: [u64; 6] = {
    const ALL: u64 = u64::MAX;
    [ALL / 0x3, ALL / 0x5, ALL / 0x11, ALL / 0x101, ALL / 0x1_0001, ALL / 0x1_0000_0001]
};

impl Step {
    /// Gives each block the bit of its neighbour, or 0 at the grid's edge.
    #[inline(always)]
    pub(crate) fn take(&self, lanes: Lanes) -> Lanes {
        let sources = [lanes, lanes, lanes, lanes.next_quadrant(self.side)];
        let mut taken = Lanes::default();
        for (source, (blocks, distance)) in sources.into_iter().zip(self.carries) {
            let (down, up) = (distance.max(0), (-distance).max(0));
            taken = taken.zip(source, |taken, word| taken | word >> down << up & blocks);
        }
        taken
    }
}
