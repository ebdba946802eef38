//! Walls as the input lists them: one row of bits for each side, with a bit for every cell.
//!
//! A wall is listed from both sides when a cell's west bit equals the east bit one cell back, and
//! its north bit equals the south bit `width` cells back. So one XOR checks 64 cells, and the same
//! bits can be tried against another width.

use std::ops::Range;

use gridlab_core::Direction::{self, East, North, South, West};
use gridlab_core::{Bits, Engine, Size};

/// One side of the cell with this number.
pub(crate) type Side = (usize, Direction);

#[derive(Default)]
pub(crate) struct Walls {
    pub(crate) sides: [Bits; 4],
    bytes: Vec<u8>,
}

impl Walls {
    /// Appends cells, each the sum of its walls, and returns their numbers.
    pub(crate) fn extend(&mut self, cells: &[u16], engine: &Engine) -> Range<usize> {
        let known = self.side(West).len();
        self.bytes.clear();
        self.bytes.extend(cells.iter().map(|&cell| cell as u8));
        for (side, bits) in self.sides.iter_mut().enumerate() {
            bits.extend_from_bytes(&self.bytes, 1 << side, engine);
        }
        known..known + cells.len()
    }

    pub(crate) fn side(&self, side: Direction) -> &Bits {
        &self.sides[side as usize]
    }

    /// The first west or north side among `cells` on which the neighbour disagrees.
    pub(crate) fn first_one_sided(&self, size: Size, cells: Range<usize>) -> Option<Side> {
        let first = |side: Direction, back: usize| {
            let (near, far) = (self.side(side), self.side(side.opposite()));
            let mut from = cells.start.max(back);
            loop {
                from = mismatch(near, from..cells.end, far, back)?;
                if side == North || !from.is_multiple_of(size.width) {
                    return Some((from, side));
                }
                from += 1;
            }
        };
        [first(West, 1), first(North, size.width)].into_iter().flatten().min()
    }

    /// The first side among `cells` that is on the castle's edge and has no wall.
    pub(crate) fn first_gap(&self, size: Size, cells: Range<usize>) -> Option<Side> {
        let (Range { start, end }, width) = (cells, size.width);
        let edges = [
            (West, (start.next_multiple_of(width)..end).step_by(width)),
            (North, (start..end.min(width)).step_by(1)),
            (East, ((start + 1).next_multiple_of(width) - 1..end).step_by(width)),
            (South, (start.max(size.cells() - width)..end).step_by(1)),
        ];
        let gaps = edges.into_iter().filter_map(|(side, mut edge)| {
            Some((edge.find(|&cell| !self.side(side).get(cell))?, side))
        });
        gaps.min()
    }

    /// Whether these walls make a closed, consistent castle of this size.
    pub(crate) fn fit(&self, size: Size) -> bool {
        let all = 0..size.cells();
        self.first_gap(size, all.clone()).is_none() && self.first_one_sided(size, all).is_none()
    }
}

/// The first of `cells` whose bit in `near` differs from the bit `back` places earlier in `far`.
fn mismatch(near: &Bits, cells: Range<usize>, far: &Bits, back: usize) -> Option<usize> {
    let mut at = cells.start;
    while at < cells.end {
        let differing = near.window(at) ^ far.window(at - back);
        if differing != 0 {
            return Some(at + differing.trailing_zeros() as usize).filter(|&cell| cell < cells.end);
        }
        at += 64;
    }
    None
}
