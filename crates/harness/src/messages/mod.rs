//! What people read, in their own language.
//!
//! The words are in [Fluent](https://projectfluent.org) files, under `locales/LANGUAGE` in each crate.
//! The code names a message and gives it values; it never joins pieces of a sentence, because
//! languages put them in different orders.

mod catalog;
mod locale;
mod message;
mod recognise;

pub use self::catalog::Catalog;
pub(crate) use self::locale::{ENGLISH, choose_language, chosen_language, language};
pub use self::message::{Message, Value};
pub(crate) use self::recognise::recognise;

/// The harness's own messages. A language is one more folder, and one more line here.
pub(crate) static CATALOG: Catalog = Catalog::new(&[
    crate::locale!("en": "class", "commands", "diagnosis", "input", "pictures", "report", "solutions", "toolchain"),
    crate::locale!("ko": "class", "commands", "diagnosis", "input", "pictures", "report", "solutions", "toolchain"),
]);

/// One of the harness's own messages.
pub(crate) fn message(id: &'static str) -> Message {
    CATALOG.message(id)
}

/// The language that the harness's messages come out in, for a page to declare.
pub(crate) fn shown_language() -> &'static str {
    CATALOG.languages().find(|&tag| tag == language()).unwrap_or(ENGLISH)
}

/// Text that is the same in every language, such as a compiler's own words.
pub(crate) fn verbatim(text: impl Into<String>) -> Message {
    message("verbatim").with("text", text.into())
}
