//! Solving without sorting the switches, when a few passes over them are enough.
//!
//! Walk as far as the lights allow. Then pass over the switches of each bucket in which a room was
//! entered, use those that have been reached, and walk again. A long chain of switches would need a
//! pass for every link, so this gives up once a bucket has cost about as much as sorting it.

use std::ops::Range;

use gridlab_core::{Engine, ones};

use crate::barn::{Barn, Room, Wire};
use crate::walk::{Switches, Walk};

/// The most passes over one bucket.
const MAX_PASSES: usize = 4;

/// The buckets in which a room has been entered since their last pass.
pub(crate) struct Pending {
    /// A word's bucket is its number, shifted right by this.
    word_bits: u32,
    buckets: Vec<bool>,
}

impl Pending {
    pub(crate) fn new(barn: &Barn) -> Self {
        Self { word_bits: barn.bucket_words().ilog2(), buckets: vec![false; barn.buckets()] }
    }
}

impl Switches<'static> for Pending {
    fn targets(&mut self, word: usize, _bits: Range<usize>) -> &'static [Room] {
        self.buckets[word >> self.word_bits] = true;
        &[]
    }
}

/// Finishes `walk`, or returns `false` if that would take too many passes.
#[inline(always)]
pub(crate) fn try_finish(
    walk: &mut Walk,
    mut pending: Pending,
    barn: &Barn,
    engine: &Engine,
) -> bool {
    let mut passes = vec![0; barn.buckets()];
    // For each bucket, the pages that may still have a useful switch.
    let mut pages: Vec<Vec<&[Wire]>> =
        (0..barn.buckets()).map(|bucket| barn.bucket(bucket).collect()).collect();
    loop {
        walk.advance(&mut pending, engine);
        if !pending.buckets.contains(&true) {
            return true;
        }
        for bucket in 0..barn.buckets() {
            if !std::mem::take(&mut pending.buckets[bucket]) {
                continue;
            }
            if passes[bucket] == MAX_PASSES && !pages[bucket].is_empty() {
                return false;
            }
            passes[bucket] += 1;
            let first_room = (64 * bucket * barn.bucket_words()) as Room;
            for page in std::mem::take(&mut pages[bucket]) {
                if use_reached(walk, page, first_room) {
                    pages[bucket].push(page);
                }
            }
        }
    }
}

/// Uses the switches of `page` whose room has been entered, and says whether another may still
/// matter. They are from the bucket that begins at `first_room`.
#[inline(always)]
fn use_reached(walk: &mut Walk, page: &[Wire], first_room: Room) -> bool {
    let is_reached =
        |walk: &Walk, wire: &Wire| walk.has_entered(first_room + Room::from(wire.from));
    if !page.iter().any(|wire| is_reached(walk, wire)) {
        return true;
    }
    let mut any_waits = false;
    for wires in page.chunks(64) {
        // No branches here, since the processor could not guess them.
        let mut for_dark_rooms = 0;
        let mut reached = 0;
        for (at, wire) in wires.iter().enumerate() {
            for_dark_rooms |= u64::from(!walk.lights.is_on(wire.to)) << at;
            reached |= u64::from(is_reached(walk, wire)) << at;
        }
        walk.lights.switch_on(ones(for_dark_rooms & reached).map(|at| wires[at].to));
        any_waits |= (for_dark_rooms & !reached) != 0;
    }
    any_waits
}
