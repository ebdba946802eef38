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
//! A grid under 16 cells wide sits in the corner of an empty one, which no cast can move it out of.

use gridlab_core::{BitGrid, Bits, Grid, Pos, Size, prefault};

use crate::lanes::{BLOCKS, Lanes, transpose};
use crate::turns::Turns;

/// The eight bits of an amount, lowest first.
pub(crate) type Amount = [Lanes; 8];

pub(crate) struct Ice {
    pub(crate) turns: Turns,
    pub(crate) amounts: Vec<Amount>,
    /// Where the amount is not 0.
    pub(crate) icy: Vec<Lanes>,
}

impl Ice {
    #[inline(always)]
    pub(crate) fn new(grid: &Grid<u8>) -> Self {
        let padded;
        let mut grid = grid;
        if grid.size().width < BLOCKS {
            let size = Size::square(BLOCKS);
            padded = Grid::from_fn(size, |pos| grid.get(pos).copied().unwrap_or(0));
            grid = &padded;
        }
        let width = grid.size().width;
        let side = width / BLOCKS;
        let mut amounts = Vec::with_capacity(side * side);
        prefault(amounts.spare_capacity_mut());
        amounts.resize(side * side, Amount::default());
        let mut ice =
            Self { turns: Turns::new(side), amounts, icy: vec![Lanes::default(); side * side] };
        // Eight cells of eight bits from each of 64 blocks make a square of bits to transpose.
        let mut square = [Lanes::default(); 64];
        for row in 0..side {
            for col in (0..side).step_by(8) {
                for (bit, lanes) in square.iter_mut().enumerate() {
                    for (word, bytes) in lanes.0.iter_mut().enumerate() {
                        let block = Lanes::block(word, bit);
                        let first = Pos::new(block.row * side + row, block.col * side + col);
                        let at = first.row * width + first.col;
                        *bytes = first_eight(&grid.cells()[at..]);
                    }
                }
                transpose(&mut square);
                let (amounts, _) = square.as_chunks::<8>();
                for (amount, col) in amounts.iter().zip(&ice.turns.cols[col..]) {
                    let at = ice.turns.rows[row] ^ col;
                    ice.amounts[at] = *amount;
                    ice.icy[at] = amount.iter().fold(Lanes::default(), |any, &bit| any | bit);
                }
            }
        }
        ice
    }

    pub(crate) fn is_all_gone(&self) -> bool {
        self.icy.iter().all(|lanes| lanes.is_empty())
    }

    #[inline(always)]
    pub(crate) fn total(&self) -> u64 {
        let mut total = 0;
        for amount in &self.amounts {
            for (power, bit) in amount.iter().enumerate() {
                total += bit.count_ones() << power;
            }
        }
        total
    }

    /// The amount in the cell that is now at `pos`.
    pub(crate) fn amount_at(&self, pos: Pos) -> u8 {
        let Turns { rows, cols, .. } = &self.turns;
        let side = rows.len();
        let (word, bit) = self.turns.lane(Pos::new(pos.row / side, pos.col / side));
        let planes = &self.amounts[rows[pos.row % side] ^ cols[pos.col % side]];
        let mut amount = 0;
        for (power, plane) in planes.iter().enumerate() {
            amount |= ((plane.0[word] >> bit) & 1) << power;
        }
        amount as u8
    }

    /// Which cells have ice, as an ordinary grid.
    #[inline(always)]
    pub(crate) fn mask(&self) -> BitGrid {
        let Turns { rows, cols, .. } = &self.turns;
        // Each square holds up to 64 cells of one row, for every block.
        let mut squares = Vec::new();
        for row in rows {
            for cols in cols.chunks(64) {
                let mut square = [Lanes::default(); 64];
                for (lanes, col) in square.iter_mut().zip(cols) {
                    *lanes = self.icy[row ^ col];
                }
                transpose(&mut square);
                squares.push(square);
            }
        }
        let side = rows.len();
        let mut bits = Bits::default();
        for block_row in 0..BLOCKS {
            for row in squares.chunks(side.div_ceil(64)) {
                for block_col in 0..BLOCKS {
                    let (word, bit) = self.turns.lane(Pos::new(block_row, block_col));
                    for square in row {
                        bits.push_word(square[bit].0[word], side.min(64));
                    }
                }
            }
        }
        BitGrid::from_bits(Size::square(side * BLOCKS), bits)
    }
}

/// Up to eight bytes as one word, lowest first.
#[inline(always)]
fn first_eight(bytes: &[u8]) -> u64 {
    match bytes.first_chunk() {
        Some(&eight) => u64::from_le_bytes(eight),
        None => bytes.iter().rfold(0, |word, &byte| (word << 8) | u64::from(byte)),
    }
}
