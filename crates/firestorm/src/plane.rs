//! One bit of each cell of a tile, which is 4 by 4 cells of every block.

use crate::lanes::Lanes;

/// The side of a tile.
pub(crate) const SIDE: usize = 4;

/// The cells of a tile.
pub(crate) const AREA: usize = SIDE * SIDE;

/// The words of a plane.
pub(crate) const WORDS: usize = 4 * AREA;

/// A [`Lanes`] for each cell. It is one flat list, so that a loop over it uses the widest vectors.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(crate) struct Plane(pub(crate) [u64; WORDS]);

impl Default for Plane {
    #[inline(always)]
    fn default() -> Self {
        Self([0; WORDS])
    }
}

impl Plane {
    /// The cell with the stored `index`, whose higher bits are those of its tile.
    #[inline(always)]
    pub(crate) fn get(&self, index: usize) -> Lanes {
        Lanes(self.0.as_chunks().0[index % AREA])
    }

    #[inline(always)]
    pub(crate) fn set(&mut self, index: usize, lanes: Lanes) {
        self.0.as_chunks_mut().0[index % AREA] = lanes.0;
    }

    /// Where `word` of that cell's [`Lanes`] is in the list.
    pub(crate) fn place(index: usize, word: usize) -> usize {
        4 * (index % AREA) + word
    }

    #[inline(always)]
    pub(crate) fn is_empty(&self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    #[inline(always)]
    pub(crate) fn is_full(&self) -> bool {
        self.0.iter().fold(u64::MAX, |all, word| all & word) == u64::MAX
    }
}
