//! One melting: first mark every cell that melts, then take a unit from each.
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

use gridlab_core::Direction::{East, North, South, West};

use crate::ice::Ice;
use crate::lanes::Lanes;

/// The room that a melting needs, kept from one cast to the next.
pub(crate) struct Melter {
    /// What lies beyond a block's west, north, east and south edges.
    halo: Vec<Lanes>,
    melting: Vec<Lanes>,
}

impl Melter {
    pub(crate) fn new(ice: &Ice) -> Self {
        let halo = vec![Lanes::default(); 4 * ice.turns.rows.len()];
        Self { halo, melting: vec![Lanes::default(); ice.icy.len()] }
    }

    /// Melts once, and says whether there was any ice to melt.
    #[inline(always)]
    pub(crate) fn melt(&mut self, ice: &mut Ice) -> bool {
        self.fill_halo(ice);
        let had_ice = self.mark(ice);
        for ((&melting, amount), icy) in self.melting.iter().zip(&mut ice.amounts).zip(&mut ice.icy)
        {
            if melting.is_empty() {
                continue;
            }
            let (mut borrow, mut left) = (melting, Lanes::default());
            for bit in amount {
                *bit = *bit ^ borrow;
                (borrow, left) = (borrow & *bit, left | *bit);
            }
            *icy = left;
        }
        had_ice
    }

    #[inline(always)]
    fn fill_halo(&mut self, ice: &Ice) {
        let (rows, cols) = (&ice.turns.rows, &ice.turns.cols);
        let last = rows.len() - 1;
        let halo = self.halo.as_chunks_mut::<4>().0;
        for ((beyond, row), col) in halo.iter_mut().zip(rows).zip(cols) {
            beyond[West as usize] = ice.icy[row ^ cols[last]];
            beyond[North as usize] = ice.icy[rows[last] ^ col];
            beyond[East as usize] = ice.icy[row ^ cols[0]];
            beyond[South as usize] = ice.icy[rows[0] ^ col];
        }
        ice.turns.apply(&mut self.halo);
        for beyond in self.halo.as_chunks_mut::<4>().0 {
            for side in [West, North, East, South] {
                beyond[side as usize] = beyond[side as usize].seen_from(side);
            }
        }
        ice.turns.undo(&mut self.halo);
    }

    #[inline(always)]
    fn mark(&mut self, ice: &Ice) -> bool {
        let (rows, cols, icy) = (&ice.turns.rows[..], &ice.turns.cols[..], &ice.icy[..]);
        let (halo, melting) = (self.halo.as_chunks::<4>().0, &mut self.melting[..icy.len()]);
        let mut any = Lanes::default();
        for (y, &row) in rows.iter().enumerate() {
            let (above, below) = (rows.get(y.wrapping_sub(1)), rows.get(y + 1));
            let (mut west, mut here) = (halo[y][West as usize], icy[row ^ cols[0]]);
            for (x, (&col, beyond)) in cols.iter().zip(halo).enumerate() {
                let north = *above.map_or(&beyond[North as usize], |row| &icy[row ^ col]);
                let south = *below.map_or(&beyond[South as usize], |row| &icy[row ^ col]);
                let east = *cols.get(x + 1).map_or(&halo[y][East as usize], |col| &icy[row ^ col]);
                let three = north & south & (west | east) | west & east & (north | south);
                melting[row ^ col] = here & !three;
                (any, west, here) = (any | here, here, east);
            }
        }
        !any.is_empty()
    }
}
