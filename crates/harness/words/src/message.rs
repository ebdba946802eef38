//! A message and its values, not yet put into any language.

use std::borrow::Cow;
use std::fmt;

use fluent_bundle::FluentArgs;

use crate::catalog::Catalog;
use crate::locale::{ENGLISH, language};

/// A message and its named values. It displays in the user's language.
#[derive(Clone, Debug)]
pub struct Message {
    catalog: &'static Catalog,
    id: Cow<'static, str>,
    values: Vec<(&'static str, Value)>,
}

impl Catalog {
    /// The message with this id. A language that lacks it shows the English one.
    pub fn message(&'static self, id: impl Into<Cow<'static, str>>) -> Message {
        Message { catalog: self, id: id.into(), values: Vec::new() }
    }
}

impl Message {
    /// The same message, with `value` for its `{ $name }`.
    #[must_use]
    pub fn with(mut self, name: &'static str, value: impl Into<Value>) -> Self {
        self.values.push((name, value.into()));
        self
    }

    pub fn id(&self) -> &str {
        &self.id
    }

    /// Its text for JSON, which never depends on the language.
    pub fn in_english(&self) -> String {
        self.in_language(ENGLISH)
    }

    /// Its text for a file that must be the same for every user.
    pub fn in_language(&self, language: &str) -> String {
        let mut values = FluentArgs::new();
        for (name, value) in &self.values {
            match value {
                Value::Count(count) => values.set(*name, *count),
                Value::Text(text) => values.set(*name, text.as_str()),
                Value::Message(message) => values.set(*name, message.in_language(language)),
            }
        }
        self.catalog.format(&self.id, &values, language)
    }
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.in_language(language()))
    }
}

/// So that a message can be an error: `bail!(message("no-hints"))`.
impl std::error::Error for Message {}

/// What a [`Message`] is filled in with.
#[derive(Clone, Debug)]
pub enum Value {
    /// A number, which can choose between a singular and a plural.
    Count(u64),
    /// The same in every language, such as a file's name.
    Text(String),
    /// Something with a name in each language.
    Message(Message),
}

impl From<u64> for Value {
    fn from(count: u64) -> Self {
        Self::Count(count)
    }
}

impl From<usize> for Value {
    fn from(count: usize) -> Self {
        Self::Count(count as u64)
    }
}

impl From<String> for Value {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl From<&str> for Value {
    fn from(text: &str) -> Self {
        Self::Text(text.to_owned())
    }
}

impl From<Message> for Value {
    fn from(message: Message) -> Self {
        Self::Message(message)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const EN: &str = "
room = room
found = { $count ->
    [one] Found one { $thing }.
   *[other] Found { $count } of { $thing }.
}
untranslated = Only in English.
";
    const KO: &str = "room = 방\nfound = { $thing } { $count }개를 찾았습니다.";
    static CATALOG: Catalog = Catalog::new(&[("en", EN), ("ko", KO)]);

    #[test]
    fn a_message_and_the_messages_in_it_take_one_language() {
        let found = |count: usize| {
            CATALOG.message("found").with("count", count).with("thing", CATALOG.message("room"))
        };
        assert_eq!(found(1).in_english(), "Found one room.");
        assert_eq!(found(20_000).in_english(), "Found 20000 of room.");
        assert_eq!(found(3).in_language("ko"), "방 3개를 찾았습니다.");
    }

    #[test]
    fn what_is_missing_falls_back_to_english() {
        assert_eq!(CATALOG.message("untranslated").in_language("ko"), "Only in English.");
        assert_eq!(CATALOG.message("room").in_language("fr"), "room");
        assert!(CATALOG.has("room") && !CATALOG.has("hall"));
    }

    #[test]
    fn a_value_is_never_read_as_a_message() {
        let found = CATALOG.message("found").with("count", 1_usize).with("thing", "{ room }");
        assert_eq!(found.in_english(), "Found one { room }.");
    }
}
