//! Walls as the input lists them: one row of bits for each side, with a bit for every cell.
//!
//! A wall is listed from both sides when a cell's west bit equals the east bit one cell back, and
//! its north bit equals the south bit `width` cells back. So one XOR checks 64 cells, and the same
//! bits can be tried against another width.

use std::ops::Range;

use gridlab_core::Direction::{self, East, North, South, West};
use gridlab_core::scan::{Fault, InputError};
use gridlab_core::{Bits, Engine, Size};

/// One side of one cell.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Side {
    /// The cell's number, in reading order.
    pub(crate) cell: usize,
    pub(crate) direction: Direction,
}

#[derive(Default)]
pub(crate) struct Walls {
    pub(crate) sides: [Bits; 4],
    /// The latest cells as bytes. The buffer is kept to save allocations.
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

    fn side(&self, side: Direction) -> &Bits {
        &self.sides[side as usize]
    }

    /// The first west or north side among `cells` on which the neighbour disagrees.
    pub(crate) fn first_one_sided(&self, size: Size, cells: Range<usize>) -> Option<Side> {
        let west = self.first_one_sided_toward(West, size, cells.clone());
        let north = self.first_one_sided_toward(North, size, cells);
        [west, north].into_iter().flatten().min()
    }

    fn first_one_sided_toward(
        &self,
        direction: Direction,
        size: Size,
        cells: Range<usize>,
    ) -> Option<Side> {
        let back = cells_back(direction, size);
        let near = self.side(direction);
        let far = self.side(direction.opposite());
        let mut from = cells.start.max(back);
        loop {
            let cell = mismatch(near, from..cells.end, far, back)?;
            // The cell before a row's first is in another row, and is no neighbour.
            if direction == North || !cell.is_multiple_of(size.width) {
                return Some(Side { cell, direction });
            }
            from = cell + 1;
        }
    }

    /// The error for a side that [`Self::first_one_sided`] has found.
    pub(crate) fn one_sided_error(&self, size: Size, side: Side) -> InputError {
        let mut with = side;
        let mut without = Side {
            cell: side.cell - cells_back(side.direction, size),
            direction: side.direction.opposite(),
        };
        if !self.side(with.direction).get(with.cell) {
            std::mem::swap(&mut with, &mut without);
        }
        let message = format!(
            "cell {} has a wall to its {}, but cell {} has none to its {}",
            size.pos(with.cell),
            with.direction,
            size.pos(without.cell),
            without.direction,
        );
        let hint = "a wall between two cells counts in both: west 1, north 2, east 4, south 8";
        InputError::new(Fault::Rule, message).with_hint(hint)
    }

    /// The first side among `cells` that is on the castle's edge and has no wall.
    pub(crate) fn first_gap(&self, size: Size, cells: Range<usize>) -> Option<Side> {
        let Range { start, end } = cells;
        let width = size.width;
        let edges = [
            (West, (start.next_multiple_of(width)..end).step_by(width)),
            (North, (start..end.min(width)).step_by(1)),
            (East, ((start + 1).next_multiple_of(width) - 1..end).step_by(width)),
            (South, (start.max(size.cells() - width)..end).step_by(1)),
        ];
        let gaps = edges.into_iter().filter_map(|(direction, mut edge)| {
            let cell = edge.find(|&cell| !self.side(direction).get(cell))?;
            Some(Side { cell, direction })
        });
        gaps.min()
    }

    /// Whether these walls make a closed, consistent castle of this size.
    pub(crate) fn fit(&self, size: Size) -> bool {
        let all = 0..size.cells();
        self.first_gap(size, all.clone()).is_none() && self.first_one_sided(size, all).is_none()
    }
}

/// How many cells earlier the neighbour to the west or to the north is.
fn cells_back(direction: Direction, size: Size) -> usize {
    if direction == West { 1 } else { size.width }
}

/// The first of `cells` whose bit in `near` differs from the bit `back` places earlier in `far`.
fn mismatch(near: &Bits, cells: Range<usize>, far: &Bits, back: usize) -> Option<usize> {
    let mut at = cells.start;
    while at < cells.end {
        let differing = near.window(at) ^ far.window(at - back);
        if differing != 0 {
            let cell = at + differing.trailing_zeros() as usize;
            return (cell < cells.end).then_some(cell);
        }
        at += 64;
    }
    None
}
