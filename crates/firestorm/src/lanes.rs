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

/// The number of blocks along the grid's side.
pub(crate) const BLOCKS: usize = 16;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
#[repr(align(32))]
pub(crate) struct Lanes(pub(crate) [u64; 4]);

impl Lanes {
    /// The block that a bit of a word stands for, before any turn.
    #[inline(always)]
    pub(crate) fn block(word: usize, bit: usize) -> Pos {
        Pos::new(word / 2 * 8 + bit / 8, word % 2 * 8 + bit % 8)
    }

    /// Gives each quadrant the word of its neighbour on `side`, or 0 at the grid's edge.
    #[inline(always)]
    pub(crate) fn next_quadrant(self, side: Direction) -> Self {
        let [a, b, c, d] = self.0;
        Self(match side {
            Direction::West => [0, a, 0, c],
            Direction::North => [0, 0, a, b],
            Direction::East => [b, 0, d, 0],
            Direction::South => [c, d, 0, 0],
        })
    }

    #[inline(always)]
    pub(crate) fn zip(self, other: Self, join: impl Fn(u64, u64) -> u64) -> Self {
        Self(from_fn(|word| join(self.0[word], other.0[word])))
    }
}

/// Transposes four 64 by 64 bit matrices, by swapping ever smaller corners.
#[inline(always)]
pub(crate) fn transpose(rows: &mut [Lanes; 64]) {
    for width in [32, 16, 8, 4, 2, 1] {
        // For a width of 2, this is ...00110011.
        let low_halves = u64::MAX / ((1 << width) + 1);
        for pair in rows.chunks_exact_mut(2 * width) {
            let (upper, lower) = pair.split_at_mut(width);
            for (upper, lower) in upper.iter_mut().zip(lower) {
                let change =
                    upper.zip(*lower, |upper, lower| ((upper >> width) ^ lower) & low_halves);
                *upper = upper.zip(change, |upper, change| upper ^ (change << width));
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
