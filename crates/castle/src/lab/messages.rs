//! The problem's own messages. Their words are in the crate's `locales` folder.

use gridlab_harness::{Catalog, Message, locale};

pub(super) static CATALOG: Catalog = Catalog::new(&[
    locale!("en": "lesson", "mistakes", "pictures", "report", "solutions"),
    locale!("ko": "lesson", "mistakes", "pictures", "report", "solutions"),
]);

pub(super) fn message(id: &'static str) -> Message {
    CATALOG.message(id)
}
