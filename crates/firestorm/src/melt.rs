//! One melting: first mark every cell that melts, then take a unit from each.
//!
//! Both go by small square tiles. However it has turned, a tile is still in one piece in memory.
//! A tile without holes between two more like it is skipped, since each of its cells has three icy
//! neighbours.
//!
//! Inside a block a neighbour is found by its address alone. At a block's edge it is in the next
//! block, so the four edges are first copied out and moved over by one block.
//!
//! ```text
//!         n n n        `n` is the south row of the block to the north,
//!       w . . . e      and so on round.
//!       w . . . e
//!         s s s
//! ```

use gridlab_core::Direction::{self, East, North, South, West};

use crate::ice::{Amount, Ice};
use crate::lanes::Lanes;
use crate::step::Step;
use crate::turns::Turns;

/// The side of a tile, in a block that is at least as wide.
const TILE: usize = 4;

/// A tile as it stands now, with a frame of its neighbours.
type Framed = [[Lanes; TILE + 2]; TILE + 2];

/// The buffers that a melting needs, kept from one cast to the next.
pub(crate) struct Melter {
    /// For each place along a block's edge, what lies beyond it on each side.
    halo: Vec<[Lanes; 4]>,
    /// The cells that lose a unit in this cast.
    melting: Vec<Lanes>,
    /// For each tile, whether any of it is marked in `melting`.
    has_melting: Vec<bool>,
    /// For each tile, whether every cell of it has ice in every block.
    solid: Vec<bool>,
}

impl Melter {
    pub(crate) fn new(ice: &Ice) -> Self {
        let solid: Vec<bool> = ice.icy.chunks(TILE * TILE).map(is_solid).collect();
        Self {
            halo: vec![[Lanes::default(); 4]; ice.turns.rows.len()],
            melting: vec![Lanes::default(); ice.icy.len()],
            has_melting: vec![false; solid.len()],
            solid,
        }
    }

    /// Melts once, and says whether anything melted. The outermost ice always does.
    #[inline(always)]
    pub(crate) fn melt(&mut self, ice: &mut Ice) -> bool {
        self.fill_halo(ice);
        match ice.turns.rows.len() {
            1 => self.mark::<1>(ice),
            2 => self.mark::<2>(ice),
            _ => self.mark::<TILE>(ice),
        }
        let area = ice.icy.len().min(TILE * TILE);
        let mut melted = false;
        for (tile, has_melting) in self.has_melting.iter_mut().enumerate() {
            if std::mem::take(has_melting) {
                let cells = tile * area..(tile + 1) * area;
                let amounts = &mut ice.amounts[cells.clone()];
                let icy = &mut ice.icy[cells.clone()];
                let melting = &self.melting[cells];
                for ((amount, icy), &melting) in amounts.iter_mut().zip(&mut *icy).zip(melting) {
                    if !melting.is_empty() {
                        *icy = subtract(amount, melting);
                    }
                }
                self.solid[tile] = self.solid[tile] && is_solid(icy);
                melted = true;
            }
        }
        melted
    }

    #[inline(always)]
    fn fill_halo(&mut self, ice: &Ice) {
        let Turns { rows, cols, .. } = &ice.turns;
        let last = rows.len() - 1;
        let edges = [
            (West, cols[last], rows),
            (North, rows[last], cols),
            (East, cols[0], rows),
            (South, rows[0], cols),
        ];
        for (side, far_edge, along) in edges {
            let step = Step::new(&ice.turns, side);
            for (beyond, along) in self.halo.iter_mut().zip(along) {
                beyond[side as usize] = step.take(ice.icy[far_edge ^ along]);
            }
        }
    }

    /// Fills in `melting`, for tiles of `SIDE` by `SIDE` cells.
    #[inline(always)]
    fn mark<const SIDE: usize>(&mut self, ice: &Ice) {
        let all_rows = &ice.turns.rows[..];
        let all_cols = &ice.turns.cols[..];
        let icy = &ice.icy[..];
        let area = SIDE * SIDE;
        let (tile_rows, _) = all_rows.as_chunks::<SIDE>();
        let (tile_cols, _) = all_cols.as_chunks::<SIDE>();
        let (halos, _) = self.halo.as_chunks::<SIDE>();
        let mut framed: Framed = [[Lanes::default(); TILE + 2]; TILE + 2];
        for (y, rows) in tile_rows.iter().enumerate() {
            let [north, south] = lines_beside::<SIDE>(all_rows, y);
            for (x, cols) in tile_cols.iter().enumerate() {
                let [west, east] = lines_beside::<SIDE>(all_cols, x);
                let tile = (rows[0] ^ cols[0]) / area;
                let solid = |line: Option<usize>, along: usize| {
                    line.is_some_and(|line| self.solid[(line ^ along) / area])
                };
                if self.solid[tile]
                    && ((solid(north, cols[0]) && solid(south, cols[0]))
                        || (solid(west, rows[0]) && solid(east, rows[0])))
                {
                    continue;
                }
                let icy_here = &icy[tile * area..][..area];
                for at in 0..SIDE {
                    let beyond = |line: Option<usize>,
                                  along: usize,
                                  halo: usize,
                                  side: Direction| match line {
                        Some(line) => &icy[line ^ along],
                        None => &halos[halo][at][side as usize],
                    };
                    framed[0][at + 1] = *beyond(north, cols[at], x, North);
                    framed[SIDE + 1][at + 1] = *beyond(south, cols[at], x, South);
                    framed[at + 1][0] = *beyond(west, rows[at], y, West);
                    framed[at + 1][SIDE + 1] = *beyond(east, rows[at], y, East);
                    for col in 0..SIDE {
                        framed[at + 1][col + 1] = icy_here[(rows[at] ^ cols[col]) % area];
                    }
                }
                let melting = &mut self.melting[tile * area..][..area];
                let mut any = Lanes::default();
                for row in 0..SIDE {
                    for col in 0..SIDE {
                        let melts = melts(&framed, row + 1, col + 1);
                        melting[(rows[row] ^ cols[col]) % area] = melts;
                        any = any | melts;
                    }
                }
                self.has_melting[tile] = !any.is_empty();
            }
        }
    }
}

/// Where the cell at `row` and `col` has ice, and fewer than three icy neighbours.
#[inline(always)]
fn melts(framed: &Framed, row: usize, col: usize) -> Lanes {
    let north = framed[row - 1][col];
    let south = framed[row + 1][col];
    let west = framed[row][col - 1];
    let east = framed[row][col + 1];
    let three_or_more = (north & south & (west | east)) | (west & east & (north | south));
    framed[row][col] & !three_or_more
}

/// The row or column just before a tile and the one just after, unless they are outside the block.
#[inline(always)]
fn lines_beside<const SIDE: usize>(lines: &[usize], tile: usize) -> [Option<usize>; 2] {
    let before = lines.get((tile * SIDE).wrapping_sub(1));
    let after = lines.get((tile + 1) * SIDE);
    [before.copied(), after.copied()]
}

#[inline(always)]
fn is_solid(icy: &[Lanes]) -> bool {
    icy.iter().all(|&lanes| (!lanes).is_empty())
}

/// Takes one from `amount` wherever `borrow` is set, and returns where any is left.
#[inline(always)]
fn subtract(amount: &mut Amount, mut borrow: Lanes) -> Lanes {
    let mut left = Lanes::default();
    for bit in amount {
        *bit = *bit ^ borrow;
        // A bit that has just gone from 0 to 1 borrows from the next.
        borrow = borrow & *bit;
        left = left | *bit;
    }
    left
}
