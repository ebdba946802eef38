use crate::bits::Bits;
use crate::geometry::{Pos, Size};

/// A rectangle of bits. Rows are not padded, so a single column is as compact as a square.
///
/// Methods cost O(1) unless they say otherwise.
///
/// ```
/// use gridlab_core::{BitGrid, Pos};
///
/// let mut grid: BitGrid = "100\n011".parse()?;
/// assert!(grid.get(Pos::new(1, 2)));
///
/// grid.set(Pos::new(1, 2), false);
/// assert_eq!(grid.to_string(), "#..\n.#.");
/// assert_eq!(grid.bits().count_ones(), 2);
/// # Ok::<(), gridlab_core::TextError>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct BitGrid {
    size: Size,
    bits: Bits,
}

impl BitGrid {
    /// A grid with every bit clear.
    pub fn new(size: Size) -> Self {
        Self::from_bits(size, Bits::zeros(size.cells()))
    }

    /// A grid that is set where `is_set` says, in O(cells).
    pub fn from_fn(size: Size, mut is_set: impl FnMut(Pos) -> bool) -> Self {
        let mut grid = Self::new(size);
        for pos in size.positions() {
            grid.set(pos, is_set(pos));
        }
        grid
    }

    /// Takes `bits`, row by row, without copying them.
    ///
    /// # Panics
    /// If their number is not `size.cells()`.
    pub fn from_bits(size: Size, bits: Bits) -> Self {
        assert_eq!(bits.len(), size.cells(), "bits do not fill {size:?}");
        Self { size, bits }
    }

    /// The width and height.
    pub fn size(&self) -> Size {
        self.size
    }

    /// Every bit, row by row.
    pub fn bits(&self) -> &Bits {
        &self.bits
    }

    /// The bit at `pos`.
    ///
    /// # Panics
    /// If `pos` is outside.
    #[inline]
    pub fn get(&self, pos: Pos) -> bool {
        self.bits.get(self.size.index(pos))
    }

    /// Sets or clears the bit at `pos`.
    ///
    /// # Panics
    /// If `pos` is outside.
    #[inline]
    pub fn set(&mut self, pos: Pos, value: bool) {
        self.bits.set(self.size.index(pos), value);
    }
}
