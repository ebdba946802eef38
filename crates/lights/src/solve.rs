//! Walk the barn: by a few passes over its switches if that is enough, or else by sorting them.

use fearless_simd::dispatch;
use gridlab_core::scan::{InputError, Scanner};
use gridlab_core::{BitGrid, Bits, Engine, Size};

use crate::barn::{Barn, Line};
use crate::input::{read_header, read_switches};
use crate::lights::Lights;
use crate::passes::{self, Pending};
use crate::sieve::Sieve;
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
    Answer { lit: walk(barn, engine).count }
}

/// The same as [`read`](crate::read) and then [`solve`], on the scanner's engine. It walks while it reads, and
/// stores only the switches that may still matter, which often saves most of the time and memory.
///
/// # Errors
/// As [`read`](crate::read).
pub fn read_and_solve(scanner: &mut Scanner<'_>) -> Result<Answer, InputError> {
    let engine = &scanner.engine().clone();
    let header = read_header(scanner)?;
    let mut sieve = Sieve::new(header.side, engine);
    let sift = |lines: &[Line]| dispatch!(engine.level(), _ => sieve.add(lines, engine));
    read_switches(scanner, header, sift)?;
    let lights = finish(sieve.walk, sieve.pending, &sieve.barn, engine);
    Ok(Answer { lit: lights.count })
}

/// The rooms that can be lit, whether or not they can be reached. It costs what [`solve`] does, and
/// one more bit a room.
pub fn lit_rooms(barn: &Barn, engine: &Engine) -> BitGrid {
    let words = walk(barn, engine).words;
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

fn walk(barn: &Barn, engine: &Engine) -> Lights {
    finish(Walk::new(barn), Pending::new(barn), barn, engine)
}

/// The lights at the end of `walk`, which has the switches of `barn` still to use.
fn finish(mut walk: Walk, pending: Pending, barn: &Barn, engine: &Engine) -> Lights {
    if dispatch!(engine.level(), _ => passes::try_finish(&mut walk, pending, barn, engine)) {
        return walk.lights;
    }
    let wiring = Wiring::new(barn, engine);
    let mut walk = walk.restart(barn);
    dispatch!(engine.level(), _ => walk.advance(&mut &wiring, engine));
    walk.lights
}
