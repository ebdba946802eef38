//! The slow path: text to tokens, and a token to a number or to the reason that it is none.

use std::ops::Range;

use super::error::{Fault, InputError};
use super::integer::Bounds;
use super::phrase::Phrase;
use crate::phrase;

/// No-break, narrow no-break, figure and ideographic spaces.
const WIDE_SPACES: [&str; 4] = ["\u{a0}", "\u{202f}", "\u{2007}", "\u{3000}"];
const ZERO_WIDTHS: [&str; 5] = ["\u{200b}", "\u{200c}", "\u{200d}", "\u{2060}", "\u{feff}"];

/// The keyboard's, and the one that web pages use.
const MINUS_SIGNS: [&str; 2] = ["-", "\u{2212}"];

/// A token with more bytes than this after its leading zeros is refused whatever follows them.
pub(super) const MAX_LEN: usize = 64;

/// The most bytes of a token that a message quotes.
const MAX_QUOTED: usize = 24;

/// The length of the separator that `text` begins with, if it does.
#[inline]
pub(super) fn separator(text: &[u8]) -> Option<usize> {
    match text.first()? {
        b' ' | b'\t'..=b'\r' | b',' | b';' => Some(1),
        0x80.. => prefix(text, &WIDE_SPACES),
        _ => None,
    }
}

/// The length of whichever of `choices` `text` begins with.
fn prefix(text: &[u8], choices: &[&str]) -> Option<usize> {
    choices.iter().find(|choice| text.starts_with(choice.as_bytes())).map(|choice| choice.len())
}

fn zero_width(text: &[u8]) -> Option<usize> {
    if text.first()?.is_ascii() { None } else { prefix(text, &ZERO_WIDTHS) }
}

/// The first token at or after `from`. It is empty, at the text's end, if there is none.
#[inline]
pub(super) fn next(text: &[u8], from: usize) -> Range<usize> {
    let mut start = from;
    while let Some(len) = separator(&text[start..]).or_else(|| zero_width(&text[start..])) {
        start += len;
    }
    start..end(text, start)
}

/// The first separator at or after `from`, or the text's end.
#[inline]
pub(super) fn end(text: &[u8], from: usize) -> usize {
    (from..text.len()).find(|&at| separator(&text[at..]).is_some()).unwrap_or(text.len())
}

/// `token` without its leading zeros.
pub(super) fn significant(token: &[u8]) -> &[u8] {
    let zeros = token.iter().take_while(|&&byte| byte == b'0').count();
    &token[zeros..]
}

/// The value of a token, or `None` if it is not a whole number. A minus sign is part of a number
/// only where `range` has negative ones.
#[inline]
pub(super) fn value(token: &[u8], range: &Bounds) -> Option<i128> {
    let Some(sign) = prefix(token, &MINUS_SIGNS) else { return magnitude(token) };
    let has_digit = token.get(sign).is_some_and(u8::is_ascii_digit);
    let is_number = *range.start() < 0 && has_digit && token.len() <= MAX_LEN;
    if is_number { Some(-magnitude(&token[sign..])?) } else { None }
}

/// The value of a token without a sign. Past 64 bits it only stays out of every range.
#[inline]
fn magnitude(token: &[u8]) -> Option<i128> {
    let token = significant(token);
    let mut value: i128 = 0;
    let mut len = 0;
    for digit in token.iter().take(MAX_LEN).take_while(|byte| byte.is_ascii_digit()) {
        value = value.min(1 << 64) * 10 + i128::from(digit - b'0');
        len += 1;
    }
    if len == MAX_LEN {
        return Some(value);
    }
    // Only zero-width characters, of three bytes each, may follow the digits.
    let is_number =
        token.len() <= MAX_LEN && token[len..].chunks(3).all(|rest| zero_width(rest).is_some());
    is_number.then_some(value)
}

/// Whether a line that begins with `token` is a title, rather than data or a binary file.
pub(super) fn begins_title(token: &[u8]) -> bool {
    !token.is_empty() && !looks_numeric(token) && !clip(token, MAX_LEN).contains(&0)
}

fn looks_numeric(token: &[u8]) -> bool {
    let signs = ["-", "+", "\u{2212}"];
    let unsigned = &token[prefix(token, &signs).unwrap_or(0)..];
    let digits = unsigned.strip_prefix(b".").unwrap_or(unsigned);
    digits.first().is_some_and(u8::is_ascii_digit)
}

/// The error for finding `token`, or the input's end if it is empty, in place of `name`.
pub(super) fn unexpected(token: &[u8], name: Phrase, bounds: &Bounds) -> InputError {
    let (min, max) = (*bounds.start(), *bounds.end());
    let range = if min == max {
        min.to_string().into()
    } else {
        phrase!("scan-range", "{min} to {max}", min = min.to_string(), max = max.to_string())
    };
    if token.is_empty() {
        let message =
            phrase!("scan-end", "{name} must be {range}, found the end of the input", name, range);
        return InputError::new(Fault::Missing, message);
    }
    let message = |found: String| match min == max {
        true => {
            phrase!("scan-other-value", "{name} must be {range}, found {found}", name, range, found)
        }
        false => phrase!(
            "scan-outside-range",
            "{name} must be {range}, found {found}",
            name,
            range,
            found
        ),
    };
    if value(token, bounds).is_some() {
        return InputError::new(Fault::OutOfRange, message(quote(token)));
    }
    InputError::new(Fault::NotANumber, message(format!("`{}`", quote(token))))
        .with_hint(likely_cause(token, min < 0))
}

fn likely_cause(token: &[u8], may_be_negative: bool) -> Phrase {
    let token = &token[..token.len().min(MAX_LEN)];
    if token.contains(&0) {
        phrase!(
            "scan-binary",
            "this looks like a binary file, or UTF-16 without a byte order mark; save it as UTF-8"
        )
    } else if (0..token.len()).any(|at| zero_width(&token[at..]).is_some()) {
        phrase!(
            "scan-zero-width",
            "an invisible zero-width character is inside this number; type it again"
        )
    } else if !may_be_negative && looks_numeric(token) && prefix(token, &MINUS_SIGNS).is_some() {
        phrase!("scan-negative", "this number cannot be negative")
    } else if looks_numeric(token) && token.contains(&b'.') {
        phrase!("scan-fraction", "only whole numbers are allowed, without a decimal point")
    } else if may_be_negative {
        phrase!("scan-signed", "a number here is digits, with or without a minus sign before them")
    } else {
        phrase!("scan-word", "only digits and separators may follow the header's first number")
    }
}

/// The start of `token`, safe to print.
pub(super) fn quote(token: &[u8]) -> String {
    let shown = clip(token, MAX_QUOTED);
    let mut quoted = escape(shown);
    if shown.len() < token.len() {
        quoted += "...";
    }
    quoted
}

/// At most `len` bytes of `text`, ending between characters.
pub(super) fn clip(text: &[u8], len: usize) -> &[u8] {
    let splits = |end: &usize| text.get(*end).is_some_and(|&byte| is_continuation(byte));
    let end = (len.saturating_sub(3)..=len).rev().find(|end| !splits(end)).unwrap_or(len);
    &text[..end.min(text.len())]
}

/// Whether `byte` is in a UTF-8 character, but not its first byte.
pub(super) fn is_continuation(byte: u8) -> bool {
    (byte & 0xc0) == 0x80
}

/// Spells out control characters, invisible characters and bytes that are not UTF-8.
pub(super) fn escape(text: &[u8]) -> String {
    let mut escaped = String::new();
    for piece in text.utf8_chunks() {
        for character in piece.valid().chars() {
            match character {
                '"' | '\'' | '\\' => escaped.push(character),
                _ => escaped.extend(character.escape_debug()),
            }
        }
        escaped.extend(piece.invalid().escape_ascii().map(char::from));
    }
    escaped
}
