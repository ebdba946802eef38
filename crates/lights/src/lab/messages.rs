//! The problem's own messages. Their words are in the crate's `locales` folder.

use gridlab_harness::{Catalog, Message, locale};

pub(super) static CATALOG: Catalog = Catalog::new(&[
    locale!("en": "input", "lesson", "mistakes", "pictures", "report", "solutions"),
    locale!("ko": "input", "lesson", "mistakes", "pictures", "report", "solutions"),
]);

pub(super) fn message(id: &'static str) -> Message {
    CATALOG.message(id)
}
