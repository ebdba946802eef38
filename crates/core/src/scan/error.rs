//! What the scanner has to say about an input.

use std::fmt;
use std::ops::Range;

use super::phrase::Phrase;

/// A place in the input, with the text around it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Place {
    /// Counted from 1. LF, CRLF and CR each end a line.
    pub line: usize,
    /// In characters, counted from 1.
    pub column: usize,
    /// A short piece of the line, safe to print: unprintable characters are escaped.
    pub excerpt: String,
    /// The bytes of `excerpt` that are meant.
    pub span: Range<usize>,
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", self.line, self.column)
    }
}

/// Something odd about an input that did not stop it being read.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Note {
    /// Where it is.
    pub place: Place,
    /// What it is, and what was done about it.
    pub message: String,
    /// The same, for translating.
    pub phrase: Phrase,
}

impl Note {
    pub(super) fn new(place: Place, phrase: Phrase) -> Self {
        Self { place, message: phrase.to_string(), phrase }
    }
}

/// The kind of an [`InputError`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Fault {
    /// The reader failed, so nothing is known against the input itself.
    Unreadable,
    /// The input ends before a number, or a row before its last cell.
    Missing,
    /// The input goes on after its last number.
    LeftOver,
    /// A word, a fraction or a negative number.
    NotANumber,
    /// A number outside its range, or a character that is not allowed.
    OutOfRange,
    /// Spacing or spelling that a strict scanner does not allow.
    Layout,
    /// Numbers that are each in range but together break a rule of the problem.
    Rule,
}

/// Why an input was refused. It displays as `line:column: message`.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}{message}", .place.as_ref().map_or_else(String::new, |place| format!("{place}: ")))]
#[non_exhaustive]
pub struct InputError {
    /// Its kind.
    pub fault: Fault,
    /// What was expected, and what was found.
    pub message: String,
    /// Where it is, unless it concerns the input as a whole.
    pub place: Option<Box<Place>>,
    /// The likely cause.
    pub hint: Option<String>,
    /// The message, for translating.
    pub phrase: Box<Phrase>,
    /// The hint, for translating.
    pub hint_phrase: Option<Box<Phrase>>,
}

impl InputError {
    /// An error with no place and no hint.
    pub fn new(fault: Fault, message: impl Into<Phrase>) -> Self {
        let phrase = Box::new(message.into());
        Self {
            fault,
            message: phrase.to_string(),
            place: None,
            hint: None,
            phrase,
            hint_phrase: None,
        }
    }

    /// The same error, at `place`.
    pub fn at(self, place: Place) -> Self {
        Self { place: Some(Box::new(place)), ..self }
    }

    /// The same error, with its likely cause.
    pub fn with_hint(self, hint: impl Into<Phrase>) -> Self {
        let phrase = Box::new(hint.into());
        Self { hint: Some(phrase.to_string()), hint_phrase: Some(phrase), ..self }
    }

    /// The same error, with this likely cause if it is of the kind `fault`.
    pub fn with_hint_for(self, fault: Fault, hint: impl Into<Phrase>) -> Self {
        if self.fault == fault { self.with_hint(hint) } else { self }
    }
}

impl From<std::io::Error> for InputError {
    fn from(error: std::io::Error) -> Self {
        Self::new(Fault::Unreadable, error.to_string())
    }
}
