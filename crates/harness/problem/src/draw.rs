//! Seeded choices. Only raw bits come from a library, so a seed means the same on every platform
//! and after every upgrade.

use std::ops::RangeInclusive;

use rand_pcg::Pcg64;
use rand_pcg::rand_core::RngCore;

/// What a shape is asked for, and its source of chance.
#[derive(Clone, Debug)]
pub struct Draw {
    /// The value of `--size`.
    pub size: usize,
    /// The value of `--count`, or 0 for a problem that has none.
    pub count: usize,
    seed: u64,
    bits: Pcg64,
}

impl Draw {
    /// The choices of this seed, for an input of this size and count.
    pub fn new(seed: u64, size: usize, count: usize) -> Self {
        // Multiplying by a large odd number spreads small seeds over the whole state.
        let state = u128::from(seed).wrapping_mul(0x9e37_79b9_7f4a_7c15_f39c_c060_5ced_c835);
        Self { size, count, seed, bits: Pcg64::new(state, 0) }
    }

    /// A number in `0..bound`, or 0 if that is empty.
    #[inline]
    pub fn below(&mut self, bound: usize) -> usize {
        // 64 random bits are a fraction below 1. Multiply by `bound`, and keep the whole part.
        ((u128::from(self.bits.next_u64()) * bound as u128) >> 64) as usize
    }

    /// A number in `range`, or its start if it is empty.
    #[inline]
    pub fn within(&mut self, range: RangeInclusive<usize>) -> usize {
        range.start() + self.below((range.end() + 1).saturating_sub(*range.start()))
    }

    /// True `percent` times in a hundred.
    #[inline]
    pub fn chance(&mut self, percent: usize) -> bool {
        self.below(100) < percent
    }

    /// One of `items`.
    ///
    /// # Panics
    /// If there are none.
    pub fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())]
    }

    /// Puts `items` in any order, each as likely as the next.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }

    /// A number in `0..kinds` that successive seeds take in turn, so that a batch has every kind.
    ///
    /// # Panics
    /// If `kinds` is 0.
    pub fn in_turn(&self, kinds: usize) -> usize {
        (self.seed % kinds as u64) as usize
    }

    /// The first with the highest score among `tries` things made. With fewer than two tries it
    /// makes one, and does not score it.
    pub fn best_of<T>(
        &mut self,
        tries: usize,
        mut make: impl FnMut(&mut Self) -> T,
        score: impl Fn(&T) -> usize,
    ) -> T {
        let mut best = make(self);
        if tries < 2 {
            return best;
        }
        let mut best_score = score(&best);
        for _ in 1..tries {
            let candidate = make(self);
            let candidate_score = score(&candidate);
            if candidate_score > best_score {
                best = candidate;
                best_score = candidate_score;
            }
        }
        best
    }
}
