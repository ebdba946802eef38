//! The exact layout that a strict scanner demands.

use std::ops::Range;

use super::{Fault, InputError, Scanner};

/// What must come before the next number.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Gap {
    Nothing,
    Space,
    LineEnd,
}

impl Scanner<'_> {
    /// Passes over the gap that is due, and nothing more. An early end is left to the caller.
    pub(super) fn pass_gap(&mut self) -> Result<(), InputError> {
        let gap = std::mem::replace(&mut self.gap, Gap::Space);
        match (gap, self.peek()?) {
            (Gap::Nothing, _) | (_, None) => {}
            (Gap::Space, Some(b' ')) | (Gap::LineEnd, Some(b'\n')) => self.chunk.at += 1,
            (Gap::Space, Some(b'\n')) => return Err(self.breach("this line has too few numbers")),
            (Gap::LineEnd, Some(b' ')) => {
                return Err(self.breach("the line must end here, with no more spaces or numbers"));
            }
            (_, Some(byte)) => return Err(self.stray(byte)),
        }
        match self.peek()? {
            Some(b' ' | b'\n') if gap == Gap::Space => {
                Err(self.breach("numbers must be one space apart, with none at a line's end"))
            }
            Some(b' ') => Err(self.breach("a line must not begin with a space")),
            Some(b'\n') => Err(self.breach("blank lines are not allowed")),
            Some(byte) if !byte.is_ascii_graphic() || b",;".contains(&byte) => {
                Err(self.stray(byte))
            }
            _ => Ok(()),
        }
    }

    /// Checks that a number is spelled with digits alone, and no more of them than it needs.
    pub(super) fn check_spelling(&mut self, span: &Range<usize>) -> Result<(), InputError> {
        let token = &self.chunk.bytes[span.clone()];
        if let Some(offset) = token.iter().position(|byte| !byte.is_ascii_digit()) {
            self.chunk.at = span.start + offset;
            return Err(self.stray(self.chunk.bytes[self.chunk.at]));
        }
        if token.len() > 1 && token[0] == b'0' {
            let error = InputError::new(Fault::Layout, "a number must not have leading zeros");
            return Err(error.at(self.place(span.clone())));
        }
        Ok(())
    }

    /// Passes over the line end that closes the input.
    pub(super) fn pass_final_gap(&mut self) -> Result<(), InputError> {
        if self.peek()?.is_none() {
            return Err(self.breach("the last line must end with a line end"));
        }
        self.end_line();
        self.pass_gap()
    }

    fn stray(&self, byte: u8) -> InputError {
        self.breach(match byte {
            b'\r' => "lines must end with LF alone, not CR or CRLF",
            0x80.. => "the input must be plain ASCII, with no byte order mark",
            b'\t' | b',' | b';' => "numbers must be separated by spaces",
            _ => "control characters are not allowed",
        })
    }

    /// An error at the next character.
    fn breach(&self, rule: &str) -> InputError {
        let rest = &self.chunk.text()[self.chunk.at..];
        let next = rest.utf8_chunks().next().and_then(|piece| piece.valid().chars().next());
        let len = next.map_or(rest.len().min(1), char::len_utf8);
        InputError::new(Fault::Layout, rule).at(self.place(self.chunk.at..self.chunk.at + len))
    }
}
