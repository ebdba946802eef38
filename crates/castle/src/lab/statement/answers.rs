//! The answers to a castle.

use std::cmp::Reverse;
use std::fmt;

use gridlab_core::{Direction, Pos};

/// Everything that any edition asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Answers {
    pub(crate) rooms: usize,
    pub(crate) largest: usize,
    pub(crate) largest_after_removal: usize,
    /// The wall to remove. A castle of one room has none.
    pub(crate) wall: Option<Wall>,
}

impl From<castle::Answer> for Answers {
    fn from(answer: castle::Answer) -> Self {
        Self {
            rooms: answer.rooms,
            largest: answer.largest,
            largest_after_removal: answer.largest_after_removal,
            wall: answer.wall.map(|wall| Wall { cell: wall.cell, side: wall.side }),
        }
    }
}

/// One side of one cell. It displays as the judges write it, such as `4 1 E`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Wall {
    pub(crate) cell: Pos,
    pub(crate) side: Direction,
}

impl Wall {
    pub(crate) fn letter(self) -> char {
        match self.side {
            Direction::West => 'W',
            Direction::North => 'N',
            Direction::East => 'E',
            Direction::South => 'S',
        }
    }

    /// Sorts equally good walls: the westmost cell, then the southmost, then north before east.
    pub(crate) fn tie_break_key(self) -> impl Ord {
        (self.cell.col, Reverse(self.cell.row), self.side)
    }
}

impl fmt::Display for Wall {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {} {}", self.cell.row + 1, self.cell.col + 1, self.letter())
    }
}
