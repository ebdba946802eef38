//! Walls as the input lists them: one row of bits for each side, with a bit for every cell.
//!
//! A wall is listed from both sides when a cell's west bit equals the east bit one cell back, and
//! its north bit equals the south bit `width` cells back. So one XOR checks 64 cells, and the same
//! bits can be tried against another width.

use std::ops::Range;

use gridlab_core::Direction::{self, East, North, South, West};
use gridlab_core::scan::{Fault, InputError, Phrase};
use gridlab_core::{Bits, Engine, RowStarts, Size, phrase};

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
}

impl Walls {
    /// Appends cells, each the sum of its walls, and returns their numbers.
    pub(crate) fn extend(&mut self, cells: &[u8], engine: &Engine) -> Range<usize> {
        let known = self.side(West).len();
        for (side, bits) in self.sides.iter_mut().enumerate() {
            bits.extend_from_bytes(cells, 1 << side, engine);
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
        let row_starts = RowStarts::new(size.width);
        let cell = first_marked(cells.start.max(back)..cells.end, |at| {
            let differing = near.window(at) ^ far.window(at - back);
            // The cell before a row's first is in another row, and is no neighbour.
            if direction == West && differing != 0 {
                differing & !row_starts.window(at)
            } else {
                differing
            }
        })?;
        Some(Side { cell, direction })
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
        let message = phrase!(
            "scan-one-sided",
            "cell {cell} has a wall to its {side}, but cell {other} has none to its {other_side}",
            cell = size.pos(with.cell),
            side = side_name(with.direction),
            other = size.pos(without.cell),
            other_side = side_name(without.direction),
        );
        let hint = phrase!(
            "scan-both-sides",
            "a wall between two cells counts in both: west 1, north 2, east 4, south 8"
        );
        InputError::new(Fault::Rule, message).with_hint(hint)
    }

    /// The first side among `cells` that is on the castle's edge and has no wall.
    pub(crate) fn first_gap(&self, size: Size, cells: Range<usize>) -> Option<Side> {
        let row_starts = RowStarts::new(size.width);
        let in_first_row = cells.start..cells.end.min(size.width);
        let in_last_row = cells.start.max(size.cells() - size.width)..cells.end;
        let open = |side: Direction, at: usize| !self.side(side).window(at);
        // The first column begins a row, and the last is one cell `before` the next.
        let first_in_column = |side: Direction, before: usize| {
            if size.width < 64 {
                return first_marked(cells.clone(), |at| {
                    open(side, at) & row_starts.window(at + before)
                });
            }
            let first = (cells.start + before).next_multiple_of(size.width) - before;
            (first..cells.end).step_by(size.width).find(|&cell| !self.side(side).get(cell))
        };
        let gaps = [
            first_in_column(West, 0),
            first_marked(in_first_row, |at| open(North, at)),
            first_in_column(East, 1),
            first_marked(in_last_row, |at| open(South, at)),
        ];
        let sides = gaps.into_iter().zip(Direction::ALL);
        sides.filter_map(|(gap, direction)| Some(Side { cell: gap?, direction })).min()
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

/// The first of `cells` that is marked. `marks(at)` has a bit for each of the 64 cells from `at`
/// on.
fn first_marked(cells: Range<usize>, marks: impl Fn(usize) -> u64) -> Option<usize> {
    for at in cells.clone().step_by(64) {
        let marked = marks(at);
        if marked != 0 {
            let cell = at + marked.trailing_zeros() as usize;
            return (cell < cells.end).then_some(cell);
        }
    }
    None
}

pub(crate) fn side_name(side: Direction) -> Phrase {
    match side {
        Direction::West => phrase!("scan-west", "west"),
        Direction::North => phrase!("scan-north", "north"),
        Direction::East => phrase!("scan-east", "east"),
        Direction::South => phrase!("scan-south", "south"),
    }
}
