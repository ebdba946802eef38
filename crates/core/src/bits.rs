use fearless_simd::{dispatch, prelude::*, u8x64};

use crate::engine::Engine;

/// A growing row of bits, 64 to a word, lowest first. Methods cost O(1) unless they say otherwise.
///
/// ```
/// use gridlab_core::{Bits, Engine};
///
/// let mut odd = Bits::default();
/// odd.extend_from_bytes(&[1, 2, 3, 5], 0b1, &Engine::default());
/// assert_eq!(odd.window(0), 0b1101);
/// assert_eq!(odd.window(2), 0b11);
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Bits {
    /// The bits past `len` are 0.
    words: Vec<u64>,
    len: usize,
}

impl Bits {
    /// `len` clear bits. Their memory is not touched until it is written.
    pub fn zeros(len: usize) -> Self {
        Self { words: vec![0; len.div_ceil(64)], len }
    }

    /// The number of bits.
    pub fn len(&self) -> usize {
        self.len
    }

    /// Whether there are no bits at all.
    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// The bit at `index`.
    ///
    /// # Panics
    /// If `index` is past the end.
    #[inline]
    pub fn get(&self, index: usize) -> bool {
        assert!(index < self.len, "bit past the end");
        is_set(self.words[index / 64], index % 64)
    }

    /// Sets or clears the bit at `index`.
    ///
    /// # Panics
    /// If `index` is past the end.
    #[inline]
    pub fn set(&mut self, index: usize, value: bool) {
        assert!(index < self.len, "bit past the end");
        let word = &mut self.words[index / 64];
        let bit = index % 64;
        *word &= !(1 << bit);
        *word |= u64::from(value) << bit;
    }

    /// The 64 bits from `index` on. Those past the end read as 0.
    #[inline]
    pub fn window(&self, index: usize) -> u64 {
        let word = |at: usize| self.words.get(at).copied().unwrap_or(0);
        window_across(word(index / 64), word(index / 64 + 1), index % 64)
    }

    /// The 64 bits from `index - back` on. Those before the start read as 0.
    #[inline]
    pub(crate) fn window_back(&self, index: usize, back: usize) -> u64 {
        match index.checked_sub(back) {
            Some(start) => self.window(start),
            None => self.window(0).unbounded_shl((back - index).min(64) as u32),
        }
    }

    /// The number of set bits, in O(len / 64).
    pub fn count_ones(&self) -> usize {
        self.words.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// Appends the lowest `count` bits of `word`.
    ///
    /// # Panics
    /// If `count` is not 1 to 64.
    #[inline]
    pub fn push_word(&mut self, word: u64, count: usize) {
        assert!((1..=64).contains(&count), "a word has 1 to 64 bits");
        let word = word & (u64::MAX >> (64 - count));
        let used = self.len % 64;
        match self.words.last_mut() {
            Some(last) if used > 0 => {
                *last |= word << used;
                if used + count > 64 {
                    self.words.push(word >> (64 - used));
                }
            }
            _ => self.words.push(word),
        }
        self.len += count;
    }

    /// Appends a bit for each byte, set where the byte has any bit of `mask`, in O(bytes / 64).
    pub fn extend_from_bytes(&mut self, bytes: &[u8], mask: u8, engine: &Engine) {
        // Fill the last word first, so that the rest go in whole.
        let free = self.len.next_multiple_of(64) - self.len;
        let (head, body) = bytes.split_at(free.min(bytes.len()));
        let (blocks, tail) = body.as_chunks::<64>();
        self.push_few(head, mask);
        let known = self.words.len();
        self.words.resize(known + blocks.len(), 0);
        self.len += 64 * blocks.len();
        dispatch!(engine.level(), simd => pack(simd, blocks, mask, &mut self.words[known..]));
        self.push_few(tail, mask);
    }

    /// Appends the bits of at most 64 bytes.
    fn push_few(&mut self, bytes: &[u8], mask: u8) {
        if bytes.is_empty() {
            return;
        }
        let mut word = 0;
        for (bit, byte) in bytes.iter().enumerate() {
            word |= u64::from((byte & mask) != 0) << bit;
        }
        self.push_word(word, bytes.len());
    }
}

#[inline(always)]
fn pack<S: Simd>(simd: S, blocks: &[[u8; 64]], mask: u8, words: &mut [u64]) {
    for (word, block) in words.iter_mut().zip(blocks) {
        *word = !(u8x64::from_slice(simd, block) & mask).simd_eq(0).to_bitmask();
    }
}

/// The 64 bits that begin `shift` bits into `low` and run on into `high`.
#[inline(always)]
pub(crate) fn window_across(low: u64, high: u64, shift: usize) -> u64 {
    // `high` moves in two steps, because a shift by 64 is not allowed.
    (low >> shift) | ((high << 1) << (63 - shift))
}

/// Whether `bit` of `word` is 1.
#[inline(always)]
pub(crate) fn is_set(word: u64, bit: usize) -> bool {
    ((word >> bit) & 1) == 1
}

/// The places of the set bits of `word`, lowest first, in O(1) each.
///
/// ```
/// assert!(gridlab_core::ones(0b10110).eq([1, 2, 4]));
/// ```
#[inline(always)]
pub fn ones(mut word: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        if word == 0 {
            return None;
        }
        let place = word.trailing_zeros() as usize;
        // Clears the lowest set bit: 10110 & 10101 = 10100.
        word &= word - 1;
        Some(place)
    })
}
