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
    /// Everything up to the chunk's end, margin included, so that offsets hold.
    pub(super) fn text(&self) -> &[u8] {
        &self.bytes[..self.end]
    }

    pub(super) fn is_spent(&self) -> bool {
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
        chunk.bytes.resize(chunk.bytes.len().max(goal + SLACK), 0);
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
            let worth_a_search = filled == goal || filled - count < 1 << 12;
            if worth_a_search && let Some(cut) = cut(text) {
                break (MARGIN + cut, false);
            }
            if filled == goal {
                goal += len.max(filled - MARGIN);
                chunk.bytes.resize(chunk.bytes.len().max(goal + SLACK), 0);
            }
        };
        self.carry.clear();
        self.carry.extend_from_slice(&chunk.bytes[end - MARGIN..filled]);
        (chunk.at, chunk.end, chunk.filled, chunk.is_last) = (MARGIN, end, filled, is_last);
        Ok(())
    }

    /// `text` without the Ctrl-Z, and the line ends after it, that would be its end.
    fn without_ctrl_z<'t>(&self, text: &'t [u8]) -> &'t [u8] {
        let endings: [&[u8]; 4] = [b"\x1a", b"\x1a\n", b"\x1a\r", b"\x1a\r\n"];
        let stripped = endings.iter().find_map(|ending| text.strip_suffix(*ending));
        stripped.filter(|_| self.forgives_ctrl_z).unwrap_or(text)
    }
}

/// The last place where `text` can end a chunk, with all of an excerpt's text in sight.
fn cut(text: &[u8]) -> Option<usize> {
    let near_end = text.len().saturating_sub(2 * MARGIN);
    if let Some(line_end) = memrchr2(b'\n', b'\r', &text[near_end..]) {
        return Some(near_end + line_end + 1);
    }
    let room = text.len().checked_sub(MARGIN + 3)?;
    let after_separator = (0..room).rev().find_map(|at| Some(at + token::separator(&text[at..])?));
    // One endless token is an error or a title, and its start is enough to tell which.
    let is_hopeless = || token::significant(&text[token::next(text, 0)]).len() > 4 * token::LONGEST;
    after_separator.or_else(|| is_hopeless().then_some(room))
}
