//! The two halves of a cast, turning and melting, in the ways that programs do them.

use gridlab_core::{Grid, Pos, Size};

/// Signed, since a mistaken program can melt ice that is not there.
pub(super) type Ice = Grid<i16>;

#[derive(Clone, Copy)]
pub(super) enum Turn {
    Clockwise,
    CounterClockwise,
    QuadrantsClockwise,
    QuadrantsCounterClockwise,
    Transpose,
    AntiTranspose,
}

impl Turn {
    /// For each cell, the number of the cell whose ice a turn of this level brings there.
    pub(super) fn origins(self, size: Size, level: u8) -> Vec<usize> {
        let block: usize = 1 << level;
        let (last, half) = (block - 1, block / 2);
        let origin = |pos: Pos| {
            let (row, col) = (pos.row % block, pos.col % block);
            // The bit `half` of a coordinate says which quadrant it is in.
            let [south, east] = [row & half, col & half];
            let [down, across] = [row - south, col - east];
            let (from_row, from_col) = match self {
                Self::Clockwise => (last - col, row),
                Self::CounterClockwise => (col, last - row),
                Self::QuadrantsClockwise => (half - east + down, south + across),
                Self::QuadrantsCounterClockwise => (east + down, half - south + across),
                Self::Transpose => (col, row),
                Self::AntiTranspose => (last - col, last - row),
            };
            size.index(Pos::new(pos.row - row + from_row, pos.col - col + from_col))
        };
        size.positions().map(origin).collect()
    }
}

pub(super) fn turn(ice: &Ice, origins: &[usize]) -> Ice {
    Grid::from_vec(ice.size(), origins.iter().map(|&origin| ice.cells()[origin]).collect())
}

/// How a program tests a cell for ice.
#[derive(Clone, Copy)]
pub(super) enum Icy {
    Positive,
    NonZero,
}

impl Icy {
    pub(super) fn holds(self, amount: i16) -> bool {
        amount > 0 || (amount < 0 && matches!(self, Self::NonZero))
    }
}

#[derive(Clone, Copy)]
pub(super) struct Melt {
    /// Whether later cells see what has already melted. Any scan that starts in the north-west
    /// corner, by rows or by columns, meets the same neighbours first.
    pub(super) in_place: bool,
    pub(super) melts_empty: bool,
    pub(super) neighbours: Icy,
    pub(super) outside_is_icy: bool,
}

impl Melt {
    pub(super) const RIGHT: Self = Self {
        in_place: false,
        melts_empty: false,
        neighbours: Icy::Positive,
        outside_is_icy: false,
    };

    pub(super) fn apply(self, ice: &Ice) -> Ice {
        // A border of one cell stands in for the bounds tests.
        let side = ice.size().width;
        let stride = side + 2;
        let mut icy = vec![u8::from(self.outside_is_icy); stride * stride];
        for (flags, amounts) in icy.chunks_mut(stride).skip(1).zip(ice.rows()) {
            for (flag, &amount) in flags[1..].iter_mut().zip(amounts) {
                *flag = self.neighbours.holds(amount).into();
            }
        }
        let mut melted = ice.cells().to_vec();
        for (row, amounts) in melted.chunks_mut(side).enumerate() {
            for (at, amount) in ((row + 1) * stride + 1..).zip(amounts) {
                let around = icy[at - 1] + icy[at + 1] + icy[at - stride] + icy[at + stride];
                *amount -= i16::from((around < 3) & ((*amount > 0) | self.melts_empty));
                if self.in_place {
                    icy[at] = self.neighbours.holds(*amount).into();
                }
            }
        }
        Grid::from_vec(ice.size(), melted)
    }
}
