//! A room is entered when it is both lit and next to a room already entered, whichever comes last.
//!
//! ```text
//! entered   entered   near        A room that was passed in the dark stays `near`,
//! near      near      .           so lighting it later is enough to enter it, and
//! .         lit       .           nothing is ever searched twice.
//! ```
//!
//! Rooms are entered a batch at a time. Looking up a whole batch's switches before using any lets
//! the cache misses overlap.

use std::collections::VecDeque;

use gridlab_core::{Bits, Engine};

use crate::Barn;
use crate::barn::Room;
use crate::wiring::{Sorted, Table, Wiring};

const BATCH: usize = 256;

/// What the problem asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Answer {
    /// The number of rooms that can be lit, whether or not they can be reached.
    pub lit: usize,
}

/// Solves `barn`, in O(rooms + switches), or O(switches · log switches) if that is far less.
pub fn solve(barn: &Barn, engine: &Engine) -> Answer {
    let lit = match barn.is_sparse {
        true => walk(barn, &Sorted::new(barn), engine),
        false => walk(barn, &Table::new(barn, engine), engine),
    };
    Answer { lit }
}

fn walk(barn: &Barn, wiring: &impl Wiring, engine: &Engine) -> usize {
    let (stride, start) = (barn.stride(), barn.stride() + 1);
    let (mut lit, mut near) = (Bits::zeros(barn.room_numbers()), Bits::zeros(barn.room_numbers()));
    lit.set(start as usize, true);
    near.set(start as usize, true);
    let (mut count, mut waiting) = (1, VecDeque::from([start]));
    let mut batch = Vec::with_capacity(BATCH);
    while !waiting.is_empty() {
        batch.clear();
        batch.extend(waiting.drain(..waiting.len().min(BATCH)).map(|room| (room, wiring.of(room))));
        for (room, switches) in &batch {
            for &target in &wiring.targets()[switches.clone()] {
                if !lit.get(target as usize) {
                    lit.set(target as usize, true);
                    count += 1;
                    if near.get(target as usize) {
                        waiting.push_back(target);
                    }
                }
            }
            for next in [room - 1, room + 1, room - stride, room + stride] {
                if !near.get(next as usize) {
                    near.set(next as usize, true);
                    if lit.get(next as usize) {
                        waiting.push_back(next as Room);
                    }
                }
            }
        }
    }
    let _ = engine;
    count
}
