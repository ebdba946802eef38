//! Which cells of a tile have too few icy neighbours, with the tiles as they have turned now.
//!
//! Inside a block a neighbour is found by its address alone. At a block's edge it is at the far edge
//! of the next block, so its bits are moved over by one block.
//!
//! ```text
//!         n n n n
//!       w . . . . e        `n` is the south row of the tile to the north,
//!       w . . . . e        and so on round.
//!       w . . . . e
//!       w . . . . e
//!         s s s s
//! ```

use gridlab_core::Direction::{self, East, North, South, West};
use gridlab_core::Pos;

use crate::lanes::Lanes;
use crate::plane::{AREA, Plane, SIDE};
use crate::step::Step;
use crate::turns::{Tables, Turns};

/// The tile on one side of another.
#[derive(Clone, Copy)]
pub(crate) struct Neighbour {
    pub(crate) tile: usize,
    pub(crate) is_in_next_block: bool,
}

/// Where everything is during one melting. Each thread works it out for itself.
pub(crate) struct Neighbours {
    tables: Tables,
    /// For each tile, its first row and column in the block.
    corners: Vec<[u16; 2]>,
    /// For each row and column of a tile, its place in a [`Plane`].
    cells: [[usize; SIDE]; SIDE],
    steps: [Step; 4],
}

impl Neighbours {
    pub(crate) fn new(turns: &Turns) -> Self {
        let tables = turns.tables();
        let mut corners = vec![[0; 2]; tables.rows.len() * tables.cols.len() / AREA];
        for (row, row_part) in tables.rows.iter().enumerate().step_by(SIDE) {
            for (col, col_part) in tables.cols.iter().enumerate().step_by(SIDE) {
                corners[(row_part ^ col_part) / AREA] = [row as u16, col as u16];
            }
        }
        let cell = |row, col| tables.index(Pos::new(row, col)) % AREA;
        let cells = std::array::from_fn(|row| std::array::from_fn(|col| cell(row, col)));
        Self { tables, corners, cells, steps: Direction::ALL.map(|side| Step::new(turns, side)) }
    }

    /// The tiles around `tile`, in the order of [`Direction::ALL`].
    #[inline(always)]
    pub(crate) fn around(&self, tile: usize) -> [Neighbour; 4] {
        let [row, col] = self.corners[tile].map(usize::from);
        let side = self.tables.rows.len();
        // The side is a power of two, so the mask brings a step off the block back at its far edge.
        let at = |row: usize, col: usize| Neighbour {
            tile: self.tables.index(Pos::new(row & (side - 1), col & (side - 1))) / AREA,
            is_in_next_block: row >= side || col >= side,
        };
        [
            at(row, col.wrapping_sub(1)),
            at(row.wrapping_sub(1), col),
            at(row, col + SIDE),
            at(row + SIDE, col),
        ]
    }

    /// The cells of `tile` that have ice, and fewer than three icy neighbours.
    #[inline(always)]
    pub(crate) fn melting(&self, icy: &[Plane], tile: usize, around: &[Neighbour; 4]) -> Plane {
        let west = self.edge(icy, around, West);
        let east = self.edge(icy, around, East);
        let south = self.edge(icy, around, South);
        let mut above = self.edge(icy, around, North);
        let mut line = self.row(&icy[tile], 0);
        let mut melting = Plane::default();
        for row in 0..SIDE {
            let below = if row + 1 < SIDE { self.row(&icy[tile], row + 1) } else { south };
            let across = [west[row], line[0], line[1], line[2], line[3], east[row]];
            for col in 0..SIDE {
                let holds = three_or_more(above[col], below[col], across[col], across[col + 2]);
                melting.set(self.cells[row][col], line[col] & !holds);
            }
            above = line;
            line = below;
        }
        melting
    }

    #[inline(always)]
    fn row(&self, plane: &Plane, row: usize) -> [Lanes; SIDE] {
        let mut line = [Lanes::default(); SIDE];
        for (lanes, cell) in line.iter_mut().zip(self.cells[row]) {
            *lanes = plane.get(cell);
        }
        line
    }

    /// The cells just beyond a tile on `side`.
    #[inline(always)]
    fn edge(&self, icy: &[Plane], around: &[Neighbour; 4], side: Direction) -> [Lanes; SIDE] {
        let Neighbour { tile, is_in_next_block } = around[side as usize];
        let mut line = [Lanes::default(); SIDE];
        for (along, lanes) in line.iter_mut().enumerate() {
            let cell = match side {
                West => self.cells[along][SIDE - 1],
                North => self.cells[SIDE - 1][along],
                East => self.cells[along][0],
                South => self.cells[0][along],
            };
            *lanes = icy[tile].get(cell);
        }
        if is_in_next_block {
            for lanes in &mut line {
                *lanes = self.steps[side as usize].take(*lanes, side);
            }
        }
        line
    }
}

#[inline(always)]
fn three_or_more(a: Lanes, b: Lanes, c: Lanes, d: Lanes) -> Lanes {
    (a & b & (c | d)) | (c & d & (a | b))
}
