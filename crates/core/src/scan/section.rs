//! Many numbers of one kind: the section that asks for them, and the batches that they arrive in.

use std::ops::RangeInclusive;

use fearless_simd::{Level, dispatch};

use super::error::Place;
use super::integer::{Bounds, bounds};
use super::position::Extent;
use super::source::Chunk;
use super::token;

/// What the batches of a section are sent to.
pub(super) type Sink<'a> = dyn FnMut(&Batch<'_>) + Send + 'a;

/// A stretch of the input: `count` numbers, all in one range.
pub struct Section<'a, Name = String> {
    /// How many numbers there are. Nothing is allocated for them in advance.
    pub count: usize,
    /// What each of them may be.
    pub range: RangeInclusive<u16>,
    /// How many a strict scanner expects on each line.
    pub per_line: usize,
    /// What an error calls the number with this index, such as "switch 3 of 6: row": text, or a
    /// [`Phrase`](super::Phrase).
    pub name: &'a (dyn Fn(usize) -> Name + Sync),
}

impl<Name> Section<'_, Name> {
    /// Whether all of `values` are in range.
    pub(super) fn allows(&self, values: &[u16], level: Level) -> bool {
        let min = *self.range.start();
        let max = *self.range.end();
        // A value below `min` wraps round to a large distance, so one comparison tests both ends.
        let distances = values.iter().map(move |value| value.wrapping_sub(min));
        let farthest = dispatch!(level, _ => distances.fold(0, u16::max));
        min <= max && farthest <= max - min
    }

    pub(super) fn wide_range(&self) -> Bounds {
        bounds(&self.range)
    }
}

/// The next numbers of a [`Section`]. There is at least one; how many is not specified.
pub struct Batch<'a> {
    pub(super) values: &'a [u16],
    pub(super) chunk: &'a Chunk,
    /// Where in the chunk the search for the first number began.
    pub(super) from: usize,
    pub(super) origin: Extent,
}

impl Batch<'_> {
    pub(super) fn send_to(self, sink: &mut Sink<'_>) {
        if !self.values.is_empty() {
            sink(&self);
        }
    }

    /// The numbers, each within the section's range.
    pub fn values(&self) -> &[u16] {
        self.values
    }

    /// Where `values()[index]` stands in the input. It reads the batch's text again.
    ///
    /// # Panics
    /// If there is no such value.
    pub fn place(&self, index: usize) -> Place {
        assert!(index < self.values.len(), "no value {index} in this batch");
        let mut span = token::next(self.chunk.text(), self.from);
        for _ in 0..index {
            span = token::next(self.chunk.text(), span.end);
        }
        self.origin.place(self.chunk, span)
    }
}
