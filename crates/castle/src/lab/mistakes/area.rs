//! The cells that a program's loops visit when it tries the walls.

use gridlab_core::{Pos, Size};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Area {
    /// Every cell, which is correct.
    Whole,
    /// All but the last row and the last column.
    BeforeLastLines,
    BelowTopRow,
    /// The same, but a castle of one row has a loop of its own, which is right.
    BelowTopRowOfSeveral,
    /// The rows are counted up to the width.
    RowsToWidth,
    /// The columns are counted up to the height.
    ColumnsToHeight,
    /// Both of those.
    BoundsSwapped,
}

impl Area {
    /// Whether the loops come to this cell of a castle of this size.
    pub(crate) fn contains(self, Size { width, height }: Size, Pos { row, col }: Pos) -> bool {
        match self {
            Self::Whole => true,
            Self::BeforeLastLines => row + 1 < height && col + 1 < width,
            Self::BelowTopRow => row > 0,
            Self::BelowTopRowOfSeveral => row > 0 || height == 1,
            Self::RowsToWidth => row < width,
            Self::ColumnsToHeight => col < height,
            Self::BoundsSwapped => row < width && col < height,
        }
    }
}
