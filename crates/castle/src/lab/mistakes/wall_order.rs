//! The order in which a program meets the walls. Of equally good walls it keeps the first.
//!
//! A program that compares with `>=` keeps the last, which is the first in the opposite order. One
//! that looks at all four sides first meets each wall on one of the two sides that face forward.
//! So the orders here cover those programs too.

use gridlab_core::Direction::{self, East, North, South, West};
use gridlab_core::Size;

use crate::lab::statement::answers::Wall;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct WallOrder {
    /// Whether the outer loop goes through the rows, or through the columns.
    rows_first: bool,
    goes_south: bool,
    goes_west: bool,
    /// The sides of each cell that it looks at, in order.
    sides: [Direction; 2],
    /// Whether it rewrites a south or west wall as the neighbour's north or east wall.
    renames: bool,
}

/// Three choices of two: `rows_first`, `goes_south` and `goes_west`.
const CELL_ORDERS: usize = 2 * 2 * 2;
/// The first two have nothing to rename.
const SIDES: [[Direction; 2]; 8] = [
    [North, East],
    [East, North],
    [East, South],
    [South, East],
    [West, North],
    [North, West],
    [West, South],
    [South, West],
];
const SIDES_TO_RENAME: usize = SIDES.len() - 2;

impl WallOrder {
    /// The westmost cell, then the southmost, then north before east.
    pub(crate) const CORRECT: Self = Self::numbered(0);
    /// How many orders there are. All but number 0 are wrong.
    pub(crate) const COUNT: usize = CELL_ORDERS * (SIDES.len() + SIDES_TO_RENAME);

    /// The order with this number, which must be below [`Self::COUNT`].
    pub(crate) const fn numbered(number: usize) -> Self {
        let side_choice = number / CELL_ORDERS;
        let renames = side_choice >= SIDES.len();
        let sides = if renames { SIDES[side_choice - SIDES_TO_RENAME] } else { SIDES[side_choice] };
        // Each of the three lowest bits makes one choice: 0b101 goes south, with rows first.
        Self {
            goes_south: (number & 0b001) != 0,
            goes_west: (number & 0b010) != 0,
            rows_first: (number & 0b100) != 0,
            sides,
            renames,
        }
    }

    /// Sorts the north and east walls of cells in the order in which the program meets them.
    pub(crate) fn rank(self, size: Size, wall: Wall) -> impl Ord {
        let Wall { cell, side } = self.as_met(size, wall);
        let row_turn = if self.goes_south { cell.row } else { size.height - 1 - cell.row };
        let col_turn = if self.goes_west { size.width - 1 - cell.col } else { cell.col };
        let side_turn = usize::from(side == self.sides[1]);
        if self.rows_first {
            [row_turn, col_turn, side_turn]
        } else {
            [col_turn, row_turn, side_turn]
        }
    }

    /// How the program writes a cell's north or east wall.
    pub(crate) fn name(self, size: Size, wall: Wall) -> Wall {
        if self.renames { wall } else { self.as_met(size, wall) }
    }

    /// The same wall, from the side on which the program meets it.
    fn as_met(self, size: Size, wall: Wall) -> Wall {
        match size.step(wall.cell, wall.side) {
            Some(behind) if !self.sides.contains(&wall.side) => {
                Wall { cell: behind, side: wall.side.opposite() }
            }
            _ => wall,
        }
    }
}
