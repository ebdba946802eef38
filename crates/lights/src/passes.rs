//! Solving without sorting the switches, when a few passes over them are enough.
//!
//! Walk as far as the lights allow. Then pass over the switches of each bucket in which a room was
//! entered, use those that have been reached, and walk again. A long chain of switches would need a
//! pass for every link, so this gives up once a bucket has cost about as much as sorting it.

use std::collections::BTreeSet;
use std::ops::Range;

use gridlab_core::Engine;

use crate::barn::{Barn, Room, Wire};
use crate::walk::{Switches, Walk};

/// The most passes over one bucket.
const MAX_PASSES: usize = 4;

/// The buckets in which a room has been entered since their last pass.
struct Pending<'b> {
    barn: &'b Barn,
    buckets: BTreeSet<usize>,
}

impl Switches<'static> for Pending<'_> {
    fn targets(&mut self, word: usize, _bits: Range<usize>) -> &'static [Room] {
        self.buckets.insert(word / self.barn.bucket_words());
        &[]
    }
}

/// The finished walk, or `None` if it would take too many passes.
#[inline(always)]
pub(crate) fn try_walk(barn: &Barn, engine: &Engine) -> Option<Walk<'static>> {
    let mut walk = Walk::new(barn);
    let mut pending = Pending { barn, buckets: BTreeSet::new() };
    let mut passes = vec![0; barn.buckets()];
    // For each bucket, the pages that may still have a useful switch.
    let mut pages: Vec<Vec<&[Wire]>> =
        (0..barn.buckets()).map(|bucket| barn.bucket(bucket).collect()).collect();
    loop {
        walk.advance(&mut pending, engine);
        if pending.buckets.is_empty() {
            return Some(walk);
        }
        for bucket in std::mem::take(&mut pending.buckets) {
            if passes[bucket] == MAX_PASSES && !pages[bucket].is_empty() {
                return None;
            }
            passes[bucket] += 1;
            let first_word = bucket * barn.bucket_words();
            for page in std::mem::take(&mut pages[bucket]) {
                if walk.use_reached(page, first_word) {
                    pages[bucket].push(page);
                }
            }
        }
    }
}
