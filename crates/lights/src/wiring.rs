//! The rooms that each room lights, side by side in one flat array.
//!
//! ```text
//! starts    0     2  2        5       room r lights targets[starts[r]..starts[r + 1]]
//! targets   7  4  9  9  1
//! ```
//!
//! Each bucket of the barn is a counting sort of its own, so threads share nothing. A barn with few
//! switches skips the table of all rooms, and searches its sorted switches instead.

use std::ops::Range;

use gridlab_core::Engine;

use crate::barn::{Barn, Room};

/// The fewest switches that are worth a thread.
const THREAD_SWITCHES: usize = 1 << 16;

pub(crate) trait Wiring {
    /// The rooms that the switches in `rooms` light.
    fn lit_from(&self, rooms: Range<Room>) -> &[Room];
}

pub(crate) struct Table {
    starts: Vec<u32>,
    targets: Vec<Room>,
}

/// One bucket's share of a [`Table`].
struct Share<'a> {
    bucket: usize,
    /// Where `targets` begins in the whole table.
    offset: u32,
    ends: &'a mut [u32],
    targets: &'a mut [Room],
}

impl Table {
    pub(crate) fn new(barn: &Barn, engine: &Engine) -> Self {
        let buckets = barn.room_numbers().div_ceil(1 << barn.bucket_bits);
        let lens: Vec<usize> =
            (0..buckets).map(|at| barn.bucket(at).map(<[_]>::len).sum()).collect();
        let total = lens.iter().sum();
        let mut table = Self { starts: vec![0; barn.room_numbers() + 1], targets: vec![0; total] };

        let mut shares = Vec::new();
        let mut rest = &mut table.targets[..];
        for (bucket, ends) in table.starts[1..].chunks_mut(1 << barn.bucket_bits).enumerate() {
            let offset = (total - rest.len()) as u32;
            let targets;
            (targets, rest) = rest.split_at_mut(lens[bucket]);
            shares.push(Share { bucket, offset, ends, targets });
        }
        // Neighbouring buckets go to one thread, or two would wait on the same fresh pages.
        let threads = engine.bands(total, THREAD_SWITCHES).len().max(1);
        engine.map(shares.chunks_mut(buckets.div_ceil(threads)).collect(), |shares| {
            let first = shares[0].bucket;
            let len = shares.len();
            for share in shares {
                share.sort(barn);
                if first == 0 {
                    engine.report("sorting", share.bucket, len);
                }
            }
        });
        table
    }
}

impl Share<'_> {
    fn sort(&mut self, barn: &Barn) {
        let ends = &mut *self.ends;
        let targets = &mut *self.targets;
        let within = (1 << barn.bucket_bits) - 1;
        let offset = self.offset;
        for page in barn.bucket(self.bucket) {
            for wire in page {
                ends[wire.from as usize & within] += 1;
            }
        }
        let mut next = offset;
        for end in ends.iter_mut() {
            let count = *end;
            *end = next;
            next += count;
        }
        for page in barn.bucket(self.bucket) {
            for wire in page {
                let end = &mut ends[wire.from as usize & within];
                targets[(*end - offset) as usize] = wire.to;
                *end += 1;
            }
        }
    }
}

impl Wiring for Table {
    #[inline(always)]
    fn lit_from(&self, rooms: Range<Room>) -> &[Room] {
        let start = |room: Room| self.starts[room as usize] as usize;
        &self.targets[start(rooms.start)..start(rooms.end)]
    }
}

pub(crate) struct Sorted {
    sources: Vec<Room>,
    targets: Vec<Room>,
}

impl Sorted {
    pub(crate) fn new(barn: &Barn) -> Self {
        let mut wires: Vec<_> = barn.wires().collect();
        wires.sort_unstable_by_key(|wire| wire.from);
        let (sources, targets) = wires.iter().map(|wire| (wire.from, wire.to)).unzip();
        Self { sources, targets }
    }
}

impl Wiring for Sorted {
    fn lit_from(&self, rooms: Range<Room>) -> &[Room] {
        let start = self.sources.partition_point(|&from| from < rooms.start);
        let len = self.sources[start..].iter().take_while(|&&from| from < rooms.end).count();
        &self.targets[start..start + len]
    }
}
