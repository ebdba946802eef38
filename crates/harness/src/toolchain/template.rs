//! Filling in the commands of the table of languages.

use std::collections::HashMap;
use std::ffi::OsString;

/// The values of the names in templates.
#[derive(Default)]
pub(super) struct Values {
    values: HashMap<&'static str, OsString>,
    /// The names that stand for several words.
    lists: HashMap<&'static str, Vec<OsString>>,
    /// The names that stand for any number of words, which are a template themselves.
    templates: HashMap<&'static str, &'static str>,
}

impl Values {
    pub(super) fn set(&mut self, name: &'static str, value: impl Into<OsString>) {
        self.values.insert(name, value.into());
    }

    pub(super) fn set_list(&mut self, name: &'static str, words: Vec<OsString>) {
        self.lists.insert(name, words);
    }

    pub(super) fn set_words(&mut self, name: &'static str, template: &'static str) {
        self.templates.insert(name, template);
    }

    /// A value never splits a word, whatever spaces it holds.
    pub(super) fn fill_words(&self, template: &str) -> Vec<OsString> {
        let mut words = Vec::new();
        for word in template.split_ascii_whitespace() {
            let name = word.strip_prefix('{').and_then(|rest| rest.strip_suffix('}'));
            if let Some(inner) = name.and_then(|name| self.templates.get(name)) {
                words.extend(self.fill_words(inner));
            } else if let Some(list) = name.and_then(|name| self.lists.get(name)) {
                words.extend(list.iter().cloned());
            } else {
                words.push(self.fill(word));
            }
        }
        words
    }

    pub(super) fn fill(&self, word: &str) -> OsString {
        let mut filled = OsString::new();
        // Cut at the braces, the pieces are plain text and names in turn.
        for (index, piece) in word.split(['{', '}']).enumerate() {
            if index % 2 == 0 {
                filled.push(piece);
            } else {
                filled.push(&self.values[piece]);
            }
        }
        filled
    }
}
