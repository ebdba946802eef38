//! The amounts of 4 by 4 cells of every block, in bit planes.
//!
//! A cast takes at most one unit from a cell, so it need not touch all eight bits of an amount. An
//! icy cell's amount is kept in three parts, and only the tank changes in a cast:
//!
//! ```text
//! amount   =   1   +   tank   +   8 * reserve
//!  100         1       1011           01011        1 + 11 + 88
//! ```
//!
//! The 1 is the cell's icy bit, which goes when the tank is empty. A tank that has 8 units lasts for
//! eight meltings, so only every eighth one has to refill it.

use crate::lanes::Lanes;
use crate::plane::{Plane, WORDS};

/// The units that a refill moves from the reserve to the tank.
const REFILL: u8 = 8;

/// Each number has its lowest bit first. Those of a cell without ice mean nothing.
#[derive(Clone, Default)]
pub(crate) struct Tile {
    tank: [Plane; 4],
    reserve: [Plane; 5],
    /// The meltings until the next refill, which is due before the first.
    meltings_left: u8,
}

impl Tile {
    /// Gives `cell` the eight bits of an amount, and returns where that is not 0.
    #[inline(always)]
    pub(crate) fn set(&mut self, cell: usize, amount: &[Lanes; 8]) -> Lanes {
        // The tank's top bit stays clear until the first refill.
        let planes = self.tank[..3].iter_mut().chain(&mut self.reserve);
        let mut borrow = !Lanes::default();
        for (plane, &bit) in planes.zip(amount) {
            plane.set(cell, bit ^ borrow);
            borrow = borrow & !bit;
        }
        !borrow
    }

    /// Takes a unit from the cells of `melting`, and clears in `icy` those that lose their last.
    #[inline(always)]
    pub(crate) fn melt(&mut self, melting: &Plane, icy: &mut Plane) {
        if self.meltings_left == 0 {
            self.refill();
        }
        self.meltings_left -= 1;
        for word in 0..WORDS {
            let was_empty = subtract_one(&mut self.tank, word, melting.0[word]);
            icy.0[word] &= !was_empty;
        }
    }

    #[inline(always)]
    fn refill(&mut self) {
        let [.., has_eight] = &mut self.tank;
        for word in 0..WORDS {
            let has_reserve = self.reserve.iter().fold(0, |any, plane| any | plane.0[word]);
            subtract_one(&mut self.reserve, word, has_reserve & !has_eight.0[word]);
            has_eight.0[word] |= has_reserve;
        }
        self.meltings_left = REFILL;
    }

    /// The sum of the amounts of some `icy` cells in one word of the planes.
    #[inline(always)]
    pub(crate) fn total(&self, word: usize, icy: u64) -> u32 {
        icy.count_ones()
            + sum(&self.tank, word, icy)
            + u32::from(REFILL) * sum(&self.reserve, word, icy)
    }
}

/// Takes one from `number` in `word` wherever `borrow` is set, and returns where it was 0.
#[inline(always)]
fn subtract_one(number: &mut [Plane], word: usize, mut borrow: u64) -> u64 {
    for plane in number {
        plane.0[word] ^= borrow;
        // A bit that has just gone from 0 to 1 borrows from the next.
        borrow &= plane.0[word];
    }
    borrow
}

/// The sum of `number` over the `cells` of `word`.
#[inline(always)]
fn sum(number: &[Plane], word: usize, cells: u64) -> u32 {
    let mut sum = 0;
    for (power, plane) in number.iter().enumerate() {
        sum += (plane.0[word] & cells).count_ones() << power;
    }
    sum
}
