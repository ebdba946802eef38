//! Giving every block the bit of the block beside it, however the blocks have turned.
//!
//! The next block's number is this one's plus 1, and adding 1 carries through 0 to 3 bits:
//!
//! ```text
//! xx0 -> xx1     x01 -> x10     011 -> 100     111 -> 000, in the next quadrant
//! ```
//!
//! For each length of carry the neighbour is stored a fixed distance away, so four shifts move all
//! the blocks.

use std::hint::select_unpredictable;

use gridlab_core::Direction;

use crate::lanes::Lanes;
use crate::turns::{Turns, WORD_PAIRS};

/// For each bit of an index below 64, the places of a word in whose index it is clear.
const CLEAR_IN: [u64; 6] = [
    0x5555_5555_5555_5555,
    0x3333_3333_3333_3333,
    0x0f0f_0f0f_0f0f_0f0f,
    0x00ff_00ff_00ff_00ff,
    0x0000_ffff_0000_ffff,
    0x0000_0000_ffff_ffff,
];

/// The blocks that have one length of carry, and how many bits away their neighbours are stored.
#[derive(Clone, Copy, Default)]
struct Shift {
    blocks: u64,
    distance: i32,
}

pub(crate) struct Step {
    /// One for each length of carry.
    shifts: [Shift; WORD_PAIRS + 1],
}

impl Step {
    /// The step to the neighbour on `side`.
    #[inline(always)]
    pub(crate) fn new(turns: &Turns, side: Direction) -> Self {
        let is_vertical = matches!(side, Direction::North | Direction::South);
        let counts_down = matches!(side, Direction::West | Direction::North);
        let mut shifts = [Shift::default(); WORD_PAIRS + 1];
        // The blocks whose carry has not stopped yet, and how far it has moved them.
        let mut carrying = Shift { blocks: u64::MAX, distance: 0 };
        for (k, shift) in shifts.iter_mut().enumerate().take(WORD_PAIRS) {
            let pair = turns.block_pair(k);
            let flip = if is_vertical { pair.row } else { pair.col };
            let clear = CLEAR_IN[flip.trailing_zeros() as usize];
            // The carry stops in the blocks whose stored bit is clear, or else in the others.
            let stops_at_set = ((pair.origin & flip) != 0) != counts_down;
            let stops = select_unpredictable(stops_at_set, !clear, clear);
            let distance = select_unpredictable(stops_at_set, -(flip as i32), flip as i32);
            shift.blocks = carrying.blocks & stops;
            shift.distance = carrying.distance + distance;
            carrying.blocks &= !stops;
            carrying.distance -= distance;
        }
        shifts[WORD_PAIRS] = carrying;
        Self { shifts }
    }

    /// Gives each block the bit of its neighbour on the step's `side`, or 0 at the grid's edge.
    #[inline(always)]
    pub(crate) fn take(&self, lanes: Lanes, side: Direction) -> Lanes {
        let sources = [lanes, lanes, lanes, lanes.next_quadrant(side)];
        let mut taken = Lanes::default();
        for (source, Shift { blocks, distance }) in sources.into_iter().zip(self.shifts) {
            let down = distance.max(0);
            let up = (-distance).max(0);
            taken = taken.zip(source, |taken, word| taken | (((word >> down) << up) & blocks));
        }
        taken
    }
}
