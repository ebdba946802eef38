//! The place that has been reached in the input, and moving it forward.

use std::collections::VecDeque;
use std::io;
use std::ops::Range;

use super::error::{InputError, Place};
use super::integer::Bounds;
use super::phrase::Phrase;
use super::position::Extent;
use super::source::{Chunk, Source};
use super::token;
use crate::engine::Engine;

/// Small, because touching fresh memory is most of the cost of a small input.
const CHUNK_BYTES: usize = 1 << 14;

pub(super) struct Cursor<'a> {
    pub(super) source: Source<'a>,
    pub(super) engine: Engine,
    pub(super) chunk: Chunk,
    /// How far into the input `chunk` begins.
    pub(super) origin: Extent,
    /// Chunks that were read early and put back.
    pub(super) ahead: VecDeque<Chunk>,
}

impl<'a> Cursor<'a> {
    pub(super) fn new(source: Source<'a>, engine: &Engine) -> Self {
        Self {
            source,
            engine: engine.clone(),
            chunk: Chunk::before_input(),
            origin: Extent::default(),
            ahead: VecDeque::new(),
        }
    }

    /// Moves to the start of the next token, which is empty at the input's end.
    pub(super) fn next_token(&mut self) -> io::Result<Range<usize>> {
        loop {
            self.refill()?;
            let span = token::next(self.chunk.text(), self.chunk.at);
            self.chunk.at = span.start;
            if !self.chunk.is_used_up() {
                return Ok(span);
            }
        }
    }

    /// The next byte, or `None` at the input's end.
    pub(super) fn peek(&mut self) -> io::Result<Option<u8>> {
        self.refill()?;
        Ok(self.chunk.text().get(self.chunk.at).copied())
    }

    /// Moves on to the next chunk if this one is used up.
    pub(super) fn refill(&mut self) -> io::Result<()> {
        while self.chunk.is_used_up() {
            self.origin = self.end_of_chunk();
            match self.ahead.pop_front() {
                Some(chunk) => self.chunk = chunk,
                None => self.source.fill(&mut self.chunk, self.engine.grain(CHUNK_BYTES))?,
            }
        }
        Ok(())
    }

    /// How far into the input `chunk` ends.
    pub(super) fn end_of_chunk(&self) -> Extent {
        self.origin.then(Extent::of(&self.chunk, self.chunk.end, self.engine.level()))
    }

    pub(super) fn bytes(&self, span: &Range<usize>) -> &[u8] {
        &self.chunk.bytes[span.clone()]
    }

    pub(super) fn place(&self, span: Range<usize>) -> Place {
        self.origin.place(&self.chunk, span)
    }

    /// The error for finding `span` in place of the number `name`.
    pub(super) fn unexpected(
        &self,
        span: Range<usize>,
        name: Phrase,
        range: &Bounds,
    ) -> InputError {
        token::unexpected(self.bytes(&span), name, range).at(self.place(span))
    }
}
