//! Cuts a stream into chunks that each end between two tokens, so that each can be read alone.
//!
//! ```text
//! | margin: text before | the chunk's own text | text after | slack |
//! 0                     MARGIN                 end          filled
//! ```
//!
//! The text on both sides makes an error's excerpt the same wherever the cuts fall.

use std::io::{self, ErrorKind, Read};

use memchr::memrchr2;

use super::token;

pub(super) const MARGIN: usize = 64;

/// Vector loads may run this far past the text.
const SLACK: usize = 64;

#[derive(Default)]
pub(super) struct Chunk {
    pub(super) bytes: Vec<u8>,
    /// The first byte that has not been scanned.
    pub(super) at: usize,
    pub(super) end: usize,
    pub(super) filled: usize,
    pub(super) is_last: bool,
}

impl Chunk {
    /// An empty chunk, to stand before the first.
    pub(super) fn before_input() -> Self {
        let bytes = vec![b'\n'; MARGIN + SLACK];
        Self { bytes, at: MARGIN, end: MARGIN, filled: MARGIN, is_last: false }
    }

    /// Everything up to the chunk's end, margin included, so that offsets hold.
    pub(super) fn text(&self) -> &[u8] {
        &self.bytes[..self.end]
    }

    /// Makes sure that the buffer can take text up to byte `len`.
    fn reserve(&mut self, len: usize) {
        if self.bytes.len() < len + SLACK {
            self.bytes.resize(len + SLACK, 0);
        }
    }

    /// Whether the next byte is in the next chunk.
    pub(super) fn is_used_up(&self) -> bool {
        self.at == self.end && !self.is_last
    }
}

pub(super) struct Source<'a> {
    reader: Box<dyn Read + Send + 'a>,
    /// The next chunk's margin, and the text that was read past the last cut.
    carry: Vec<u8>,
    forgives_ctrl_z: bool,
}

impl<'a> Source<'a> {
    pub(super) fn new(reader: impl Read + Send + 'a, forgives_ctrl_z: bool) -> Self {
        Self { reader: Box::new(reader), carry: vec![b'\n'; MARGIN], forgives_ctrl_z }
    }

    /// Reads the next chunk, of about `len` bytes, into the buffer of an old one. It returns as
    /// soon as it has a whole line, so a bad header is refused while the writer is still silent.
    pub(super) fn fill(&mut self, chunk: &mut Chunk, len: usize) -> io::Result<()> {
        let mut filled = self.carry.len();
        let mut goal = filled + len;
        chunk.reserve(goal);
        chunk.bytes[..filled].copy_from_slice(&self.carry);
        let (end, is_last) = loop {
            let count = match self.reader.read(&mut chunk.bytes[filled..goal]) {
                Err(error) if error.kind() == ErrorKind::Interrupted => continue,
                count => count?,
            };
            filled += count;
            let text = self.without_ctrl_z(&chunk.bytes[MARGIN..filled]);
            if count == 0 {
                filled = MARGIN + text.len();
                break (filled, true);
            }
            // A long stretch with no cut is searched again only when it has doubled.
            let worth_a_search = filled == goal || filled - count < (1 << 12);
            if worth_a_search && let Some(cut) = cut(text) {
                break (MARGIN + cut, false);
            }
            if filled == goal {
                goal += len.max(filled - MARGIN);
                chunk.reserve(goal);
            }
        };
        self.carry.clear();
        self.carry.extend_from_slice(&chunk.bytes[end - MARGIN..filled]);
        chunk.at = MARGIN;
        chunk.end = end;
        chunk.filled = filled;
        chunk.is_last = is_last;
        Ok(())
    }

    /// `text` without the Ctrl-Z, and the line ends after it, that would be its end.
    fn without_ctrl_z<'t>(&self, text: &'t [u8]) -> &'t [u8] {
        if !self.forgives_ctrl_z {
            return text;
        }
        let endings: [&[u8]; 4] = [b"\x1a", b"\x1a\n", b"\x1a\r", b"\x1a\r\n"];
        endings.iter().find_map(|ending| text.strip_suffix(*ending)).unwrap_or(text)
    }
}

/// The last place where `text` can end a chunk, with all of an excerpt's text in sight.
fn cut(text: &[u8]) -> Option<usize> {
    let near_end = text.len().saturating_sub(2 * MARGIN);
    if let Some(line_end) = memrchr2(b'\n', b'\r', &text[near_end..]) {
        return Some(near_end + line_end + 1);
    }
    let limit = text.len().checked_sub(MARGIN + 3)?;
    for at in (0..limit).rev() {
        if let Some(len) = token::separator(&text[at..]) {
            return Some(at + len);
        }
    }
    // One endless token is an error or a title, and its start is enough to tell which.
    let only_token = token::significant(&text[token::next(text, 0)]);
    (only_token.len() > 4 * token::MAX_LEN).then_some(limit)
}
