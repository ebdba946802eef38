//! What people read, in their own language.
//!
//! The words are in [Fluent](https://projectfluent.org) files, under `locales/LANGUAGE` in each crate.
//! The code names a message and gives it values; it never joins pieces of a sentence, because
//! languages put them in different orders.

mod catalog;
mod locale;
mod message;

pub use self::catalog::Catalog;
pub(crate) use self::locale::{ENGLISH, choose_language, chosen_language, language};
pub use self::message::{Message, Value};

/// The harness's own messages. A language is one more folder, and one more line here.
pub(crate) static CATALOG: Catalog = Catalog::new(&[
    crate::locale!("en": "class", "commands", "diagnosis", "pictures", "report", "solutions", "toolchain"),
    crate::locale!("ko": "class", "commands", "diagnosis", "pictures", "report", "solutions", "toolchain"),
]);

/// One of the harness's own messages.
pub(crate) fn message(id: &'static str) -> Message {
    CATALOG.message(id)
}
