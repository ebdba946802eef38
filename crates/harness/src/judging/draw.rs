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
    pub(super) fn new(seed: u64, size: usize, count: usize) -> Self {
        let state = u128::from(seed).wrapping_mul(0x9e37_79b9_7f4a_7c15_f39c_c060_5ced_c835);
        Self { size, count, seed, bits: Pcg64::new(state, 0) }
    }

    /// A number in `0..bound`, or 0 if that is empty.
    #[inline]
    pub fn below(&mut self, bound: usize) -> usize {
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
        let (mut best, mut high) = (make(self), None);
        for _ in 1..tries {
            let rival = make(self);
            let (to_beat, scored) = (*high.get_or_insert_with(|| score(&best)), score(&rival));
            if scored > to_beat {
                (best, high) = (rival, Some(scored));
            }
        }
        best
    }
}
