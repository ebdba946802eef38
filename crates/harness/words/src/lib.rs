//! What people read, in their own language, and safe to print.
//!
//! The words are in [Fluent](https://projectfluent.org) files, under `locales/LANGUAGE`: the harness's
//! in this crate, and each problem's in its own.
//! The code names a message and gives it values; it never joins pieces of a sentence, because
//! languages put them in different orders.
#![allow(missing_docs, reason = "only this workspace uses it")]

mod catalog;
mod locale;
mod message;
mod text;

pub use self::catalog::Catalog;
pub use self::locale::{ENGLISH, choose_language, chosen_language, language};
pub use self::message::{Message, Value};
pub use self::text::{
    clipped, counted, decode, escape, indented, is_printable, one_line, paragraphs, show_path,
    tokens,
};

/// The harness's own messages. A language is one more folder, and one more line here.
pub static CATALOG: Catalog = Catalog::new(&[
    crate::locale!("en": "class", "commands", "diagnosis", "pictures", "report", "solutions", "toolchain"),
    crate::locale!("ko": "class", "commands", "diagnosis", "help", "input", "pictures", "report", "solutions", "toolchain"),
]);

/// One of the harness's own messages.
pub fn message(id: &'static str) -> Message {
    CATALOG.message(id)
}

/// The language that the harness's messages come out in, for a page to declare.
pub fn shown_language() -> &'static str {
    CATALOG.languages().find(|&tag| tag == language()).unwrap_or(ENGLISH)
}

/// Text that is the same in every language, such as a compiler's own words.
pub fn verbatim(text: impl Into<String>) -> Message {
    message("verbatim").with("text", text.into())
}
