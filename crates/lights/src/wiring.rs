//! The switches sorted by room: the rooms that they light, side by side in one flat array.
//!
//! Only a room with a switch has an entry in `starts`. Counting the bits before a room finds its
//! entry, so a huge barn with few switches needs no table of all its rooms.
//!
//! ```text
//! room         0  1  2  3  4
//! has_switch   0  1  0  1  1        room 3 has one bit before it, so it has entry 1,
//! starts       0  2  5  6           and it lights targets[2..5]
//! targets      7  4  9  9  1  8
//! ```
//!
//! Each bucket of the barn is a counting sort of its own, so threads share nothing.

use std::ops::Range;

use bytemuck::Zeroable;
use fearless_simd::dispatch;
use gridlab_core::{Engine, ones};

use crate::barn::{Barn, Room};
use crate::walk::Switches;

/// The fewest switches that are worth a thread.
const THREAD_SWITCHES: usize = 1 << 16;

pub(crate) struct Wiring {
    words: Vec<Word>,
    starts: Vec<u32>,
    targets: Vec<Room>,
}

/// 64 rooms.
#[derive(Clone, Copy, Zeroable)]
struct Word {
    has_switch: u64,
    /// The entry of the first room that has a switch.
    first_entry: u32,
}

impl Word {
    /// The entry of the first room with a switch from `bit` on, where `bit` is 0 to 64.
    #[inline(always)]
    fn entry(self, bit: usize) -> usize {
        let before = self.has_switch & !u64::MAX.unbounded_shl(bit as u32);
        (self.first_entry + before.count_ones()) as usize
    }
}

/// One bucket's part of each array of a [`Wiring`].
struct Part<'a> {
    bucket: usize,
    words: &'a mut [Word],
    starts: &'a mut [u32],
    targets: &'a mut [Room],
    /// Where `starts` and `targets` begin in the whole arrays.
    first_entry: usize,
    first_target: usize,
}

impl Wiring {
    pub(crate) fn new(barn: &Barn, engine: &Engine) -> Self {
        let switches: Vec<usize> = (0..barn.buckets()).map(|at| barn.bucket_len(at)).collect();
        // A bucket needs at most an entry for each switch or room, and one for its end.
        let max_entries = |switches: usize| switches.min(64 * barn.bucket_words()) + 1;
        let total = switches.iter().sum();
        let mut wiring = Self {
            words: bytemuck::zeroed_vec(barn.room_numbers() / 64),
            starts: vec![0; switches.iter().copied().map(max_entries).sum()],
            targets: vec![0; total],
        };

        let mut parts = Vec::new();
        let mut free_starts = &mut wiring.starts[..];
        let mut free_targets = &mut wiring.targets[..];
        let mut first_entry = 0;
        let mut first_target = 0;
        for (bucket, words) in wiring.words.chunks_mut(barn.bucket_words()).enumerate() {
            let count = switches[bucket];
            if count > 0 {
                let starts = free_starts.split_off_mut(..max_entries(count)).expect("counted");
                let targets = free_targets.split_off_mut(..count).expect("counted");
                parts.push(Part { bucket, words, starts, targets, first_entry, first_target });
                first_entry += max_entries(count);
                first_target += count;
            }
        }

        // Each thread takes the buckets of one band of switches. Neighbouring buckets go together,
        // or two threads would wait on the same fresh pages.
        let band_len = engine.bands(total, THREAD_SWITCHES).first().map_or(1, Range::len);
        let same_band = |a: &Part, b: &Part| a.first_target / band_len == b.first_target / band_len;
        engine.map(parts.chunk_by_mut(same_band).collect(), |parts: &mut [Part]| {
            let mut places = vec![0; 64 * barn.bucket_words()];
            for part in parts {
                dispatch!(engine.level(), _ => part.sort(barn, &mut places));
                if part.first_target < band_len {
                    engine.report("sorting", part.first_target, band_len);
                }
            }
        });
        wiring
    }
}

impl Part<'_> {
    /// `places` has a number for each room of a bucket. They are 0 before, and again afterwards.
    #[inline(always)]
    fn sort(&mut self, barn: &Barn, places: &mut [u32]) {
        let words = &mut *self.words;
        let targets = &mut *self.targets;
        // Ten wires nearly fill a cache line. Read one of each ten first, so that the misses overlap.
        let mut touched = 0;
        for page in barn.bucket(self.bucket) {
            touched = page.iter().step_by(10).fold(touched, |touched, wire| touched ^ wire.from);
        }
        std::hint::black_box(touched);
        // Count each room's switches, and mark the words that have any.
        for page in barn.bucket(self.bucket) {
            for wire in page {
                let from = usize::from(wire.from);
                places[from] += 1;
                words[from / 64].has_switch = u64::MAX;
            }
        }
        // Turn each count into the place of the room's first target.
        let mut entry = 0;
        let mut start = 0;
        for (at, word) in words.iter_mut().enumerate().filter(|(_, word)| word.has_switch != 0) {
            // Leave only the bits of the rooms that have a switch.
            for (bit, &count) in places[64 * at..][..64].iter().enumerate() {
                word.has_switch ^= u64::from(count == 0) << bit;
            }
            word.first_entry = (self.first_entry + entry) as u32;
            for bit in ones(word.has_switch) {
                self.starts[entry] = self.first_target as u32 + start;
                let count = std::mem::replace(&mut places[64 * at + bit], start);
                start += count;
                entry += 1;
            }
        }
        self.starts[entry] = self.first_target as u32 + start;
        // Put each target in its place.
        for page in barn.bucket(self.bucket) {
            for wire in page {
                let place = &mut places[usize::from(wire.from)];
                targets[*place as usize] = wire.to;
                *place += 1;
            }
        }
        for (word, places) in words.iter().zip(places.chunks_mut(64)) {
            if word.has_switch != 0 {
                places.fill(0);
            }
        }
    }
}

impl<'w> Switches<'w> for &'w Wiring {
    #[inline(always)]
    fn targets(&mut self, word: usize, bits: Range<usize>) -> &'w [Room] {
        let word = self.words[word];
        let start = self.starts[word.entry(bits.start)] as usize;
        let end = self.starts[word.entry(bits.end)] as usize;
        &self.targets[start..end]
    }
}
