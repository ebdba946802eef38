//! Lines and columns. They are counted a chunk at a time, and worked out in full only for an error.

use std::ops::Range;

use fearless_simd::{Level, dispatch, prelude::*, u8x64};
use memchr::{memchr2, memrchr2};

use super::error::Place;
use super::source::{Chunk, MARGIN};
use super::token::{self, clip, escape, is_continuation};

/// The most bytes that an excerpt shows on each side of its token.
const CONTEXT: usize = 32;

/// A distance in text: so many line ends, then so many characters.
#[derive(Clone, Copy, Default)]
pub(super) struct Extent {
    lines: usize,
    characters: usize,
}

impl Extent {
    /// From the start of `chunk` to its byte `end`.
    pub(super) fn of(chunk: &Chunk, end: usize, level: Level) -> Self {
        dispatch!(level, simd => Self::measure(simd, &chunk.bytes, end))
    }

    #[inline(always)]
    fn measure<S: Simd>(simd: S, bytes: &[u8], end: usize) -> Self {
        let mut lines = 0;
        let mut after_return = u64::from(bytes[MARGIN - 1] == b'\r');
        for at in (MARGIN..end).step_by(64) {
            let block = u8x64::from_slice(simd, &bytes[at..at + 64]);
            let returns = block.simd_eq(b'\r').to_bitmask();
            let feeds = block.simd_eq(b'\n').to_bitmask();
            // The LF of a CRLF ends no line of its own.
            let follows_return = (returns << 1) | after_return;
            let line_ends = returns | (feeds & !follows_return);
            let past_end = (at + 64).saturating_sub(end);
            lines += (line_ends << past_end).count_ones() as usize;
            after_return = returns >> 63;
        }
        let text = &bytes[MARGIN..end];
        let line_start = memrchr2(b'\n', b'\r', text).map_or(0, |at| at + 1);
        let line = &text[line_start..];
        let characters = if line.is_ascii() {
            line.len()
        } else {
            line.iter().filter(|&&byte| !is_continuation(byte)).count()
        };
        Self { lines, characters }
    }

    /// This distance, followed by `more`.
    pub(super) fn then(self, more: Self) -> Self {
        let kept = if more.lines == 0 { self.characters } else { 0 };
        Self { lines: self.lines + more.lines, characters: kept + more.characters }
    }

    /// The place of the bytes `span` of a chunk that begins this far into the input.
    pub(super) fn place(self, chunk: &Chunk, span: Range<usize>) -> Place {
        let Self { lines, characters } = self.then(Self::of(chunk, span.start, Level::baseline()));
        let before = &chunk.bytes[span.start - CONTEXT..span.start];
        let mut excerpt = match memrchr2(b'\n', b'\r', before) {
            Some(line_end) => escape(&before[line_end + 1..]),
            None => {
                let partial = before.iter().take_while(|&&byte| is_continuation(byte)).count();
                format!("...{}", escape(&before[partial..]))
            }
        };
        let start = excerpt.len();
        let marked = &chunk.bytes[span.clone()];
        excerpt += &token::quote(marked);
        let shown = start..excerpt.len();
        if !excerpt[start..].ends_with("...") && memchr2(b'\n', b'\r', marked).is_none() {
            let after = &chunk.bytes[span.end..chunk.filled.min(span.end + CONTEXT + 1)];
            let line = &after[..memchr2(b'\n', b'\r', after).unwrap_or(after.len())];
            excerpt += &escape(clip(line, CONTEXT));
            if line.len() > CONTEXT {
                excerpt += "...";
            }
        }
        Place { line: lines + 1, column: characters + 1, excerpt, span: shown }
    }
}
