//! The exact layout that a strict scanner demands.

use std::ops::Range;

use super::cursor::Cursor;
use super::error::{Fault, InputError};

/// What must come before the next number.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Gap {
    Nothing,
    Space,
    LineEnd,
}

/// Passes over `gap`, and nothing more. An early end is left to the caller.
pub(super) fn pass_gap(cursor: &mut Cursor<'_>, gap: Gap) -> Result<(), InputError> {
    match (gap, cursor.peek()?) {
        (Gap::Nothing, _) | (_, None) => {}
        (Gap::Space, Some(b' ')) | (Gap::LineEnd, Some(b'\n')) => cursor.chunk.at += 1,
        (Gap::Space, Some(b'\n')) => return Err(error(cursor, "this line has too few numbers")),
        (Gap::LineEnd, Some(b' ')) => {
            return Err(error(cursor, "the line must end here, with no more spaces or numbers"));
        }
        (_, Some(byte)) => return Err(error(cursor, rule_against(byte))),
    }
    let rule = match cursor.peek()? {
        Some(b' ' | b'\n') if gap == Gap::Space => {
            "numbers must be one space apart, with none at a line's end"
        }
        Some(b' ') => "a line must not begin with a space",
        Some(b'\n') => "blank lines are not allowed",
        Some(byte) if !byte.is_ascii_graphic() || b",;".contains(&byte) => rule_against(byte),
        _ => return Ok(()),
    };
    Err(error(cursor, rule))
}

/// Passes over the line end that closes the input.
pub(super) fn pass_final_gap(cursor: &mut Cursor<'_>) -> Result<(), InputError> {
    if cursor.peek()?.is_none() {
        return Err(error(cursor, "the last line must end with a line end"));
    }
    pass_gap(cursor, Gap::LineEnd)
}

/// Checks that a number is spelled with digits alone after its sign, and no more of them than it
/// needs.
pub(super) fn check_spelling(
    cursor: &mut Cursor<'_>,
    span: &Range<usize>,
) -> Result<(), InputError> {
    let token = cursor.bytes(span);
    let digits = token.strip_prefix(b"-").unwrap_or(token);
    if let Some(offset) = digits.iter().position(|byte| !byte.is_ascii_digit()) {
        let rule = rule_against(digits[offset]);
        cursor.chunk.at = span.end - digits.len() + offset;
        return Err(error(cursor, rule));
    }
    let rule = match token {
        [b'0', _, ..] | [b'-', b'0', _, ..] => "a number must not have leading zeros",
        b"-0" => "zero must have no sign",
        _ => return Ok(()),
    };
    Err(InputError::new(Fault::Layout, rule).at(cursor.place(span.clone())))
}

/// The rule that forbids `byte`.
fn rule_against(byte: u8) -> &'static str {
    match byte {
        b'\r' => "lines must end with LF alone, not CR or CRLF",
        0x80.. => "the input must be plain ASCII, with no byte order mark",
        b'\t' | b',' | b';' => "numbers must be separated by spaces",
        _ => "control characters are not allowed",
    }
}

/// An error that points at the next character.
fn error(cursor: &Cursor<'_>, rule: &str) -> InputError {
    let at = cursor.chunk.at;
    let rest = &cursor.chunk.text()[at..];
    let character = rest.utf8_chunks().next().and_then(|piece| piece.valid().chars().next());
    let len = match character {
        Some(character) => character.len_utf8(),
        None => rest.len().min(1),
    };
    InputError::new(Fault::Layout, rule).at(cursor.place(at..at + len))
}
