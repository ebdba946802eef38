//! Filling in the commands of the table of languages.

use std::collections::HashMap;
use std::ffi::OsString;

/// The values of the names in templates.
#[derive(Default)]
pub(super) struct Values(HashMap<&'static str, OsString>);

impl Values {
    pub(super) fn set(&mut self, name: &'static str, value: impl Into<OsString>) {
        self.0.insert(name, value.into());
    }

    /// A value never splits a word, whatever spaces it holds.
    pub(super) fn fill_words(&self, template: &str) -> Vec<OsString> {
        template.split_ascii_whitespace().map(|word| self.fill(word)).collect()
    }

    pub(super) fn fill(&self, word: &str) -> OsString {
        let mut filled = OsString::new();
        // Cut at the braces, the pieces are plain text and names in turn.
        for (index, piece) in word.split(['{', '}']).enumerate() {
            if index % 2 == 0 {
                filled.push(piece);
            } else {
                filled.push(&self.0[piece]);
            }
        }
        filled
    }
}
