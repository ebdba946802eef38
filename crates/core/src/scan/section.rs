//! Reading many numbers of one kind: plain chunks by the fast path, the others by the careful one.

use std::ops::{Range, RangeInclusive};

use fearless_simd::{Level, dispatch};

use super::decode::decode;
use super::position::Extent;
use super::source::Chunk;
use super::{Fault, InputError, Place, Scanner, token};

/// A stretch of the input: `count` numbers, all in one range.
pub struct Section<'a> {
    /// How many numbers there are. Nothing is allocated for them in advance.
    pub count: usize,
    /// What each of them may be.
    pub range: RangeInclusive<u16>,
    /// How many a strict scanner expects on each line.
    pub per_line: usize,
    /// What an error calls the number with this index, such as "switch 3 of 6: row".
    pub name: &'a (dyn Fn(usize) -> String + Sync),
}

impl Section<'_> {
    pub(super) fn admits(&self, values: &[u16], level: Level) -> bool {
        let (min, max) = (*self.range.start(), *self.range.end());
        let span = dispatch!(level, _ => {
            values.iter().fold(0, |span, value| value.wrapping_sub(min).max(span))
        });
        min <= max && span <= max - min
    }

    fn wide_range(&self) -> RangeInclusive<usize> {
        usize::from(*self.range.start())..=usize::from(*self.range.end())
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
    pub(super) fn hand_to(self, sink: &mut dyn FnMut(&Batch<'_>)) {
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
        self.origin.place(self.chunk, nth_token(self.chunk, self.from, index))
    }
}

fn nth_token(chunk: &Chunk, from: usize, index: usize) -> Range<usize> {
    let first = token::next(chunk.text(), from);
    (0..index).fold(first, |last, _| token::next(chunk.text(), last.end))
}

/// Where the next `count` numbers of a plain chunk end. It counts whole blocks while it can.
fn after_plain_numbers(chunk: &Chunk, mut count: usize) -> usize {
    let ends_number = |pair: &[u8]| u8::from((pair[0] >= b'0') & (pair[1] < b'0'));
    let mut at = chunk.at;
    for block_len in [64, 1] {
        while at + block_len < chunk.end {
            let ends: u8 = chunk.bytes[at..=at + block_len].windows(2).map(ends_number).sum();
            if usize::from(ends) >= count {
                break;
            }
            (at, count) = (at + block_len, count - usize::from(ends));
        }
    }
    at + 1
}

impl Scanner<'_> {
    /// Reads a section, handing its numbers to `sink` in order, in O(bytes).
    ///
    /// A long section is decoded on several threads, and `sink` is called from each in turn.
    ///
    /// # Errors
    /// At the first number that is missing, malformed or out of range.
    pub fn section(
        &mut self,
        section: &Section<'_>,
        mut sink: impl FnMut(&Batch<'_>) + Send,
    ) -> Result<(), InputError> {
        let mut done = 0;
        self.read_section(section, &mut done, &mut sink).map_err(|error| {
            let count = section.count;
            let hint = format!("the header promises {count} numbers here; the input has {done}");
            error.with_hint_for(Fault::Missing, hint)
        })
    }

    fn read_section(
        &mut self,
        section: &Section<'_>,
        done: &mut usize,
        sink: &mut (dyn FnMut(&Batch<'_>) + Send),
    ) -> Result<(), InputError> {
        let mut buffer = Vec::new();
        while *done < section.count {
            if self.strict {
                self.read_strictly(section, *done, sink)?;
                *done += 1;
                continue;
            }
            self.skip_titles()?;
            self.advance()?;
            let (from, wanted, level) = (self.chunk.at, section.count - *done, self.engine.level());
            let plain = decode(&self.chunk, &mut buffer, level)
                .filter(|values| section.admits(&values[..values.len().min(wanted)], level));
            let was_plain = plain.is_some();
            let values = match plain {
                Some(values) if values.len() > wanted => {
                    self.chunk.at = after_plain_numbers(&self.chunk, wanted);
                    &values[..wanted]
                }
                Some(values) => {
                    self.chunk.at = self.chunk.end;
                    values
                }
                None => self.read_carefully(section, *done, &mut buffer)?,
            };
            Batch { values, chunk: &self.chunk, from, origin: self.origin }.hand_to(sink);
            *done += values.len();
            self.engine.report("reading", *done, section.count);
            if *done < section.count && self.chunk.is_last {
                let end = self.chunk.end;
                return Err(self.unexpected(
                    end..end,
                    &(section.name)(*done),
                    &section.wide_range(),
                ));
            }
            if was_plain {
                self.read_in_parallel(section, done, sink)?;
            }
        }
        Ok(())
    }

    /// Reads token by token, to the end of the chunk or of the section.
    fn read_carefully<'b>(
        &mut self,
        section: &Section<'_>,
        done: usize,
        values: &'b mut Vec<u16>,
    ) -> Result<&'b [u16], InputError> {
        values.clear();
        let range = section.wide_range();
        for index in done..section.count {
            let span = token::next(self.chunk.text(), self.chunk.at);
            self.chunk.at = span.end;
            match token::value(&self.chunk.bytes[span.clone()]) {
                _ if span.is_empty() => break,
                Some(value) if range.contains(&value) => values.push(value as u16),
                _ => return Err(self.unexpected(span, &(section.name)(index), &range)),
            }
        }
        Ok(values)
    }

    fn read_strictly(
        &mut self,
        section: &Section<'_>,
        index: usize,
        sink: &mut dyn FnMut(&Batch<'_>),
    ) -> Result<(), InputError> {
        let (value, span) = self.read_number(&|| (section.name)(index), &section.wide_range())?;
        let values = &[value as u16];
        Batch { values, chunk: &self.chunk, from: span.start, origin: self.origin }.hand_to(sink);
        if (index + 1).is_multiple_of(section.per_line) {
            self.end_line();
        }
        Ok(())
    }
}
