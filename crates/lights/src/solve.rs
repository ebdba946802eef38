//! Walk the barn: by a few passes over its switches if that is enough, or else by sorting them.

use fearless_simd::dispatch;
use gridlab_core::{BitGrid, Bits, Engine, Size};

use crate::barn::Barn;
use crate::passes;
use crate::walk::Walk;
use crate::wiring::Wiring;

/// What the problem asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Answer {
    /// The number of rooms that can be lit, whether or not they can be reached.
    pub lit: usize,
}

/// Solves `barn`, in O(rooms / 64 + switches).
pub fn solve(barn: &Barn, engine: &Engine) -> Answer {
    let (lit, _) = walk(barn, engine);
    Answer { lit }
}

/// The rooms that can be lit, whether or not they can be reached. It costs what [`solve`] does, and
/// one more bit a room.
pub fn lit_rooms(barn: &Barn, engine: &Engine) -> BitGrid {
    let (_, words) = walk(barn, engine);
    let side = barn.side();
    let mut bits = Bits::default();
    // Leave out the border: the first row, and the first bit and the padding of each row.
    for row in words.chunks(barn.stride() as usize / 64).skip(1).take(side) {
        for (at, col) in (0..side).step_by(64).enumerate() {
            let next = row.get(at + 1).copied().unwrap_or(0);
            bits.push_word((row[at] >> 1) | (next << 63), (side - col).min(64));
        }
    }
    BitGrid::from_bits(Size::square(side), bits)
}

/// How many rooms end up lit, and a bit for each room number.
fn walk(barn: &Barn, engine: &Engine) -> (usize, Vec<u64>) {
    if let Some(walk) = dispatch!(engine.level(), _ => passes::try_walk(barn, engine)) {
        return (walk.lit_count, walk.lit);
    }
    let wiring = Wiring::new(barn, engine);
    let mut walk = Walk::new(barn);
    dispatch!(engine.level(), _ => walk.advance(&mut &wiring, engine));
    (walk.lit_count, walk.lit)
}
