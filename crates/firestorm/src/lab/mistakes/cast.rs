//! The two halves of a cast, turning and melting, in the ways that programs do them.

use gridlab_core::{Grid, Pos, Size};
use gridlab_problem::combined;

use crate::lab::statement::reference::NEIGHBOURS_TO_STAY_FROZEN;

/// Signed, since a mistaken program can melt ice that is not there.
pub(crate) type Ice = Grid<i16>;

/// What a program does to each block.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Turn {
    Clockwise,
    CounterClockwise,
    /// The block's four quadrants move round, but are not turned.
    QuadrantsClockwise,
    QuadrantsCounterClockwise,
    /// The block is mirrored in the diagonal through its first cell.
    Transpose,
    /// The block is mirrored in the other diagonal.
    AntiTranspose,
}

impl Turn {
    /// For each cell, the number of the cell whose ice a turn of this level brings there.
    pub(crate) fn origins(self, size: Size, level: u8) -> Vec<usize> {
        let block_side: usize = 1 << level;
        let origin = |pos: Pos| {
            let in_block = Pos::new(pos.row % block_side, pos.col % block_side);
            let corner = Pos::new(pos.row - in_block.row, pos.col - in_block.col);
            let source = self.source_in_block(block_side, in_block);
            size.index(Pos::new(corner.row + source.row, corner.col + source.col))
        };
        size.positions().map(origin).collect()
    }

    /// Where the ice that arrives at a cell comes from. Both count from the block's corner.
    fn source_in_block(self, block_side: usize, Pos { row, col }: Pos) -> Pos {
        let last = block_side - 1;
        let half = block_side / 2;
        // Where the cell's quadrant starts, and the cell's place within that quadrant.
        let top = if row < half { 0 } else { half };
        let left = if col < half { 0 } else { half };
        let down = row - top;
        let across = col - left;
        match self {
            Self::Clockwise => Pos::new(last - col, row),
            Self::CounterClockwise => Pos::new(col, last - row),
            Self::QuadrantsClockwise => Pos::new(half - left + down, top + across),
            Self::QuadrantsCounterClockwise => Pos::new(left + down, half - top + across),
            Self::Transpose => Pos::new(col, row),
            Self::AntiTranspose => Pos::new(last - col, last - row),
        }
    }
}

/// Moves the ice as [`Turn::origins`] says.
pub(crate) fn turn(ice: &Ice, origins: &[usize]) -> Ice {
    let amounts = origins.iter().map(|&origin| ice.cells()[origin]).collect();
    Grid::from_vec(ice.size(), amounts)
}

/// How a program tests a cell for ice. The two differ only once an amount is below zero.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum IceTest {
    Positive,
    NonZero,
}

impl IceTest {
    pub(crate) fn is_icy(self, amount: i16) -> bool {
        match self {
            Self::Positive => amount > 0,
            Self::NonZero => amount != 0,
        }
    }
}

/// How a program melts the ice.
#[derive(Clone, Copy)]
pub(crate) struct Melt {
    /// Whether later cells see what has already melted. Any scan that starts in the north-west
    /// corner, by rows or by columns, meets the same neighbours first.
    pub(crate) in_place: bool,
    pub(crate) melts_empty: bool,
    pub(crate) neighbour_test: IceTest,
    pub(crate) outside_is_icy: bool,
}

impl Melt {
    pub(crate) const CORRECT: Self = Self {
        in_place: false,
        melts_empty: false,
        neighbour_test: IceTest::Positive,
        outside_is_icy: false,
    };

    pub(crate) fn apply(self, ice: &Ice) -> Ice {
        let side = ice.size().width;
        let stride = side + 2;
        let mut icy = self.padded_flags(ice);
        let mut melted = ice.cells().to_vec();
        for (row, amounts) in melted.chunks_mut(side).enumerate() {
            let row_start = (row + 1) * stride + 1;
            for (here, amount) in (row_start..).zip(amounts) {
                let icy_neighbours =
                    icy[here - 1] + icy[here + 1] + icy[here - stride] + icy[here + stride];
                let is_exposed = icy_neighbours < NEIGHBOURS_TO_STAY_FROZEN as u8;
                let can_melt = (*amount > 0) | self.melts_empty;
                // Subtracts 1 or 0. On ragged ice, the branches of `if` and `&&` would be slower.
                *amount -= i16::from(is_exposed & can_melt);
                if self.in_place {
                    icy[here] = u8::from(self.neighbour_test.is_icy(*amount));
                }
            }
        }
        Grid::from_vec(ice.size(), melted)
    }

    /// 1 for each icy cell and 0 for the others, row by row. A border of one cell stands for the
    /// outside, so that looking at a neighbour needs no bounds test.
    fn padded_flags(self, ice: &Ice) -> Vec<u8> {
        let stride = ice.size().width + 2;
        let mut flags = vec![u8::from(self.outside_is_icy); stride * stride];
        let inner_rows = flags.chunks_mut(stride).skip(1);
        for (row_flags, amounts) in inner_rows.zip(ice.rows()) {
            for (flag, &amount) in row_flags[1..].iter_mut().zip(amounts) {
                *flag = u8::from(self.neighbour_test.is_icy(amount));
            }
        }
        flags
    }

    pub(crate) fn combine(self, other: Self) -> Option<Self> {
        Some(combined!(self, other: in_place, melts_empty, neighbour_test, outside_is_icy))
    }
}
