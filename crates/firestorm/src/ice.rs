//! The grid as 16 by 16 blocks laid on top of each other, in bit planes.
//!
//! One [`Lanes`] holds the same bit of the same cell of all 256 blocks. A cell's neighbour is then
//! simply another `Lanes`, with nothing to shift, and one instruction works on 256 cells.
//!
//! ```text
//! a b | e f
//! c d | g h        [a e i m]  [b f j n]
//! ----+----   =>   [c g k o]  [d h l p]
//! i j | m n
//! k l | o p
//! ```
//!
//! A block is cut into tiles, and the tiles into square patches, which threads share out. However
//! they have turned, each is still in one piece in memory. A grid under 64 cells wide sits in the
//! corner of an empty one, which no cast can move it out of.

use fearless_simd::dispatch;
use gridlab_core::{BitGrid, Bits, Engine, Grid, Pos, Size, prefault};

use crate::lanes::{BLOCKS, Lanes, transpose};
use crate::plane::{self, AREA, Plane};
use crate::tile::Tile;
use crate::turns::{Tables, Turns};

/// The cells along the side of a patch, in a block that is at least as wide.
const PATCH_SIDE: usize = 32;

pub(crate) struct Ice {
    pub(crate) turns: Turns,
    pub(crate) patches: Vec<Vec<Tile>>,
    /// For each tile, where the amount is not 0.
    pub(crate) icy: Vec<Plane>,
}

impl Ice {
    pub(crate) fn new(grid: &Grid<u8>, engine: &Engine) -> Self {
        let padded;
        let mut grid = grid;
        if grid.size().width < BLOCKS * plane::SIDE {
            let size = Size::square(BLOCKS * plane::SIDE);
            padded = Grid::from_fn(size, |pos| grid.get(pos).copied().unwrap_or(0));
            grid = &padded;
        }
        let side = grid.size().width / BLOCKS;
        let turns = Turns::new(side);
        let tables = turns.tables();
        let patch_side = side.min(engine.grain(PATCH_SIDE).next_power_of_two().max(plane::SIDE));
        let patch_area = patch_side * patch_side;

        let corners = Size::square(side / patch_side).positions();
        let mut corners =
            Vec::from_iter(corners.map(|at| Pos::new(at.row * patch_side, at.col * patch_side)));
        corners.sort_by_key(|&corner| tables.index(corner));
        let mut icy = blank(side * side / AREA);
        let jobs = corners.into_iter().zip(icy.chunks_mut(patch_area / AREA)).collect();
        let patches = engine.map(
            jobs,
            |(corner, icy)| dispatch!(engine.level(), _ => read_patch(grid, &tables, corner, icy)),
        );
        Self { turns, patches, icy }
    }

    pub(crate) fn is_all_gone(&self) -> bool {
        self.icy.iter().all(Plane::is_empty)
    }

    #[inline(always)]
    pub(crate) fn total(&self) -> u64 {
        let mut total = 0;
        for (tile, icy) in self.patches.iter().flatten().zip(&self.icy) {
            for (word, &icy) in icy.0.iter().enumerate() {
                total += u64::from(tile.total(word, icy));
            }
        }
        total
    }

    /// The amounts as they now lie, in a grid of `size`.
    pub(crate) fn amounts(&self, size: Size) -> Grid<u8> {
        let tables = self.turns.tables();
        let side = tables.rows.len();
        let patch_len = self.patches[0].len();
        Grid::from_fn(size, |pos| {
            let (word, bit) = self.turns.lane(Pos::new(pos.row / side, pos.col / side));
            let index = tables.index(Pos::new(pos.row % side, pos.col % side));
            let tile = index / AREA;
            let word = Plane::place(index, word);
            let icy = self.icy[tile].0[word] & (1 << bit);
            self.patches[tile / patch_len][tile % patch_len].total(word, icy) as u8
        })
    }

    /// Which cells have ice, as an ordinary grid.
    #[inline(always)]
    pub(crate) fn mask(&self) -> BitGrid {
        let Tables { rows, cols } = &self.turns.tables();
        // Each square holds up to 64 cells of one row, for every block.
        let mut squares = Vec::with_capacity(rows.len() * cols.len().div_ceil(64));
        prefault(squares.spare_capacity_mut());
        for row in rows {
            for cols in cols.chunks(64) {
                let mut square = [Lanes::default(); 64];
                for (lanes, col) in square.iter_mut().zip(cols) {
                    *lanes = self.icy[(row ^ col) / AREA].get(row ^ col);
                }
                transpose(&mut square);
                squares.push(square);
            }
        }
        let side = rows.len();
        let mut bits = Bits::default();
        for block_row in 0..BLOCKS {
            let lanes: [_; BLOCKS] =
                std::array::from_fn(|col| self.turns.lane(Pos::new(block_row, col)));
            for row in squares.chunks(side.div_ceil(64)) {
                for (word, bit) in lanes {
                    for square in row {
                        bits.push_word(square[bit].0[word], side.min(64));
                    }
                }
            }
        }
        BitGrid::from_bits(Size::square(side * BLOCKS), bits)
    }
}

/// `len` items with no bit set.
pub(crate) fn blank<T: Clone + Default>(len: usize) -> Vec<T> {
    let mut items = Vec::with_capacity(len);
    prefault(items.spare_capacity_mut());
    items.resize(len, T::default());
    items
}

/// Makes the tiles of the patch whose first cell is at `corner` of a block, and fills in its `icy`.
#[inline(always)]
fn read_patch(grid: &Grid<u8>, tables: &Tables, corner: Pos, icy: &mut [Plane]) -> Vec<Tile> {
    let width = grid.size().width;
    let side = width / BLOCKS;
    let patch_side = (icy.len() * AREA).isqrt();
    let mut tiles: Vec<Tile> = blank(icy.len());
    // Eight cells of eight bits from each of 64 blocks make a square of bits to transpose.
    let mut square = [Lanes::default(); 64];
    for row in 0..patch_side {
        for col in (0..patch_side).step_by(8) {
            let cells = &grid.cells()[(corner.row + row) * width + corner.col + col..];
            for (bit, lanes) in square.iter_mut().enumerate() {
                for (word, bytes) in lanes.0.iter_mut().enumerate() {
                    let block = Lanes::block(word, bit);
                    *bytes = first_eight(&cells[(block.row * width + block.col) * side..]);
                }
            }
            transpose(&mut square);
            let (amounts, _) = square.as_chunks::<8>();
            for (amount, col) in amounts.iter().zip(col..patch_side) {
                let index = tables.index(Pos::new(row, col));
                icy[index / AREA].set(index, tiles[index / AREA].set(index, amount));
            }
        }
    }
    tiles
}

/// Up to eight bytes as one word, lowest first.
#[inline(always)]
fn first_eight(bytes: &[u8]) -> u64 {
    match bytes.first_chunk() {
        Some(&eight) => u64::from_le_bytes(eight),
        None => bytes.iter().rfold(0, |word, &byte| (word << 8) | u64::from(byte)),
    }
}
