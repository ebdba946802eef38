//! One bit for each of the grid's 16 by 16 blocks: a word to a quadrant, a byte to a row.
//!
//! ```text
//! word 0 | word 1        within a word:   bit  0  1 ..  7
//! -------+-------                              8  9 .. 15
//! word 2 | word 3                             56 57 .. 63
//! ```
//!
//! These are plain loops over four words, which the compiler makes into single vector instructions.

use std::array::from_fn;
use std::ops::{BitAnd, BitOr, BitXor, Not};

use gridlab_core::{Direction, Pos};

/// The grid is 2^`BLOCK_BITS` blocks wide.
pub(crate) const BLOCK_BITS: usize = 4;

const WEST_COLUMN: u64 = 0x0101_0101_0101_0101;
const EAST_COLUMN: u64 = WEST_COLUMN << 7;

/// For squares 2, 4 and 8 bits wide, the north-west quarter of each.
const NORTH_WEST: [u64; 3] = [0x0055_0055_0055_0055, 0x0000_3333_0000_3333, 0x0f0f_0f0f];

#[derive(Clone, Copy, Default, PartialEq, Eq)]
#[repr(align(32))]
pub(crate) struct Lanes(pub(crate) [u64; 4]);

impl Lanes {
    /// The block that a bit of a word stands for.
    #[inline(always)]
    pub(crate) fn block(word: usize, bit: usize) -> Pos {
        Pos::new(word / 2 * 8 + bit / 8, word % 2 * 8 + bit % 8)
    }

    /// The word and the bit that stand for a block.
    #[inline(always)]
    pub(crate) fn place(row: usize, col: usize) -> (usize, usize) {
        (row / 8 * 2 + col / 8, row % 8 * 8 + col % 8)
    }

    #[inline(always)]
    pub(crate) fn is_empty(self) -> bool {
        self.0[0] | self.0[1] | self.0[2] | self.0[3] == 0
    }

    #[inline(always)]
    pub(crate) fn count_ones(self) -> u64 {
        self.0.iter().map(|word| u64::from(word.count_ones())).sum()
    }

    /// Gives each block the bit of its neighbour on `side`, or 0 at the grid's edge.
    #[inline(always)]
    pub(crate) fn seen_from(self, side: Direction) -> Self {
        let [a, b, c, d] = self.0;
        match side {
            Direction::North => self.zip(Self([0, 0, a, b]), |own, next| own << 8 | next >> 56),
            Direction::South => self.zip(Self([c, d, 0, 0]), |own, next| own >> 8 | next << 56),
            Direction::West => self.zip(Self([0, a, 0, c]), |own, next| {
                own << 1 & !WEST_COLUMN | next >> 7 & WEST_COLUMN
            }),
            Direction::East => self.zip(Self([b, 0, d, 0]), |own, next| {
                own >> 1 & !EAST_COLUMN | next << 7 & EAST_COLUMN
            }),
        }
    }

    /// Moves the quarters of every square `2 << level` bits wide clockwise, without turning them.
    #[inline(always)]
    pub(crate) fn shuffled(self, level: usize, quarter_turns: usize) -> Self {
        let clockwise = [0, 1 << level, 9 << level, 8 << level];
        let mut moved = Self::default();
        for quarter in 0..4 {
            let (from, to) = (clockwise[quarter], clockwise[(quarter + quarter_turns) % 4]);
            let landing = NORTH_WEST[level] << to;
            moved = moved.zip(self, |moved, word| {
                moved | landing & if to > from { word << (to - from) } else { word >> (from - to) }
            });
        }
        moved
    }

    #[inline(always)]
    fn zip(self, other: Self, join: impl Fn(u64, u64) -> u64) -> Self {
        Self(from_fn(|word| join(self.0[word], other.0[word])))
    }
}

/// Transposes four 64 by 64 bit matrices, by swapping ever smaller corners.
#[inline(always)]
pub(crate) fn transpose(rows: &mut [Lanes; 64]) {
    for width in [32, 16, 8, 4, 2, 1] {
        let low_halves = u64::MAX / ((1 << width) + 1);
        for pair in rows.chunks_exact_mut(2 * width) {
            let (upper, lower) = pair.split_at_mut(width);
            for (upper, lower) in upper.iter_mut().zip(lower) {
                let change =
                    upper.zip(*lower, |upper, lower| (upper >> width ^ lower) & low_halves);
                *upper = upper.zip(change, |upper, change| upper ^ change << width);
                *lower = *lower ^ change;
            }
        }
    }
}

macro_rules! word_by_word {
    ($($operator:ident $method:ident),*) => {$(
        impl $operator for Lanes {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                self.zip(other, u64::$method)
            }
        }
    )*};
}
word_by_word!(BitAnd bitand, BitOr bitor, BitXor bitxor);

impl Not for Lanes {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        self ^ Self([u64::MAX; 4])
    }
}
