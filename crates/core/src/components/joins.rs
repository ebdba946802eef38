//! Which cells are joined to which neighbours, 64 cells at a time, for each kind of grid.
//!
//! Cells are numbered in reading order, so each neighbour is a fixed number of cells back: 1 for
//! west, and `width` for north. Nothing here knows where rows end. The users of [`Joins`] drop the
//! joins that would leave the grid.

use crate::bits::Bits;
use crate::grid::Grid;

/// Each method describes the 64 cells from number `index` on. The defaults are those of a full grid
/// without walls, in which corners do not count.
pub(super) trait Joins: Sync {
    /// The cells that belong to a component.
    #[inline(always)]
    fn cells(&self, _index: usize) -> u64 {
        u64::MAX
    }

    /// The cells that are joined to the cell west of them, if both are there.
    #[inline(always)]
    fn west(&self, _index: usize) -> u64 {
        u64::MAX
    }

    /// The cells that are joined to the cell north of them, if both are there.
    #[inline(always)]
    fn north(&self, _index: usize) -> u64 {
        u64::MAX
    }

    /// The cells that are joined at a corner to the row above, if corners count.
    #[inline(always)]
    fn corners(&self, _index: usize) -> Option<Corners> {
        None
    }

    /// The cells that may be joined to another row. Marking too many only costs time, and the
    /// first and the last of the 64 do not matter.
    fn other_rows(&self, index: usize) -> u64;

    /// For the row above and the row below, the places where it leads past a cell that is not
    /// there. The cells on the two sides of a gap are connected if one of these covers all of the
    /// gap.
    #[inline(always)]
    fn bridges(&self, _index: usize) -> [u64; 2] {
        [0, 0]
    }
}

pub(super) struct Corners {
    pub(super) north_west: u64,
    pub(super) north_east: u64,
}

/// Set cells, each joined to the set cells beside it, and with `CORNERS` to those at its corners.
pub(super) struct Mask<'a, const CORNERS: bool> {
    pub(super) bits: &'a Bits,
    pub(super) width: usize,
}

impl<const CORNERS: bool> Joins for Mask<'_, CORNERS> {
    #[inline(always)]
    fn cells(&self, index: usize) -> u64 {
        self.bits.window(index)
    }

    #[inline(always)]
    fn corners(&self, index: usize) -> Option<Corners> {
        if !CORNERS {
            return None;
        }
        let north_west = self.bits.window_back(index, self.width + 1);
        let north_east = self.bits.window_back(index, self.width - 1);
        Some(Corners { north_west, north_east })
    }

    #[inline(always)]
    fn other_rows(&self, index: usize) -> u64 {
        let above = self.bits.window_back(index, self.width);
        let below = self.bits.window(index + self.width);
        let straight = above | below;
        if CORNERS { straight | (straight << 1) | (straight >> 1) } else { straight }
    }

    #[inline(always)]
    fn bridges(&self, index: usize) -> [u64; 2] {
        let rows = [self.bits.window_back(index, self.width), self.bits.window(index + self.width)];
        // Without corners, a bridge must reach one cell past each end of the gap.
        if CORNERS { rows } else { rows.map(|row| row & (row << 1) & (row >> 1)) }
    }
}

/// A full grid, whose cells are joined by their sides wherever no wall stands between them.
pub(super) struct Walls<'a> {
    pub(super) west: &'a Bits,
    pub(super) north: &'a Bits,
    pub(super) width: usize,
}

impl Joins for Walls<'_> {
    #[inline(always)]
    fn west(&self, index: usize) -> u64 {
        !self.west.window(index)
    }

    #[inline(always)]
    fn north(&self, index: usize) -> u64 {
        !self.north.window(index)
    }

    #[inline(always)]
    fn other_rows(&self, index: usize) -> u64 {
        self.north(index) | self.north(index + self.width)
    }
}

/// A full grid that also has walls, or none, between the cells that share a corner.
pub(super) struct CornerWalls<'a> {
    pub(super) sides: Walls<'a>,
    pub(super) north_west: Bits,
    pub(super) north_east: Bits,
}

impl Joins for CornerWalls<'_> {
    #[inline(always)]
    fn west(&self, index: usize) -> u64 {
        self.sides.west(index)
    }

    #[inline(always)]
    fn north(&self, index: usize) -> u64 {
        self.sides.north(index)
    }

    #[inline(always)]
    fn corners(&self, index: usize) -> Option<Corners> {
        let north_west = !self.north_west.window(index);
        let north_east = !self.north_east.window(index);
        Some(Corners { north_west, north_east })
    }

    #[inline(always)]
    fn other_rows(&self, index: usize) -> u64 {
        let below = index + self.sides.width;
        let upward = self.north_west.window(index) & self.north_east.window(index);
        let downward = self.north_west.window(below + 1) & self.north_east.window(below - 1);
        self.sides.other_rows(index) | !upward | !downward
    }
}

/// A wall for each cell that differs from the cell `back` cells before it, or has no such cell.
pub(super) fn walls_between<T: PartialEq>(grid: &Grid<T>, back: usize) -> Bits {
    let cells = grid.cells();
    let mut walls = Bits::default();
    for first in (0..cells.len()).step_by(64) {
        let count = (cells.len() - first).min(64);
        let mut word = 0;
        for bit in 0..count {
            let index = first + bit;
            word |= u64::from(index < back || cells[index] != cells[index - back]) << bit;
        }
        walls.push_word(word, count);
    }
    walls
}
