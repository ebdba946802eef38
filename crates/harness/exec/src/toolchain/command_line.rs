//! A command line, put together a piece at a time.

use std::ffi::{OsStr, OsString};
use std::path::Path;

#[derive(Clone, Default)]
pub struct Words(pub(crate) Vec<OsString>);

impl Words {
    pub(crate) fn of(word: impl AsRef<OsStr>) -> Self {
        Self::default().word(word)
    }

    /// Adds one word, whatever spaces it holds.
    pub(crate) fn word(mut self, word: impl AsRef<OsStr>) -> Self {
        self.0.push(word.as_ref().into());
        self
    }

    /// Adds each word of a text of our own.
    pub(crate) fn flags(self, text: impl AsRef<str>) -> Self {
        text.as_ref().split_ascii_whitespace().fold(self, Self::word)
    }

    /// Adds one word such as `-Fu/some/folder`.
    pub(crate) fn joined(self, flag: &str, path: &Path) -> Self {
        let mut word = OsString::from(flag);
        word.push(path);
        self.word(word)
    }

    pub(crate) fn then(mut self, more: Self) -> Self {
        self.0.extend(more.0);
        self
    }
}
