//! One crate's messages, in every language that it has.

use std::fmt;
use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};

use crate::locale::{ENGLISH, language};

type Bundle = FluentBundle<FluentResource>;

/// A row of a [`Catalog`]: `locale!("ko": "a", "b")` is the calling crate's `locales/ko/a.ftl` and
/// `locales/ko/b.ftl`.
#[macro_export]
macro_rules! locale {
    ($tag:literal: $($file:literal),+) => {
        ($tag, concat!($(
            include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/locales/", $tag, "/", $file, ".ftl")),
            "\n",
        )+))
    };
}

/// One crate's messages, in every language that it has.
pub struct Catalog {
    sources: &'static [(&'static str, &'static str)],
    /// One for each source. It is parsed when its first message is shown.
    bundles: OnceLock<Vec<OnceLock<Bundle>>>,
}

impl Catalog {
    /// Each source is a language's tag and its Fluent text, as [`locale!`](crate::locale) gives them.
    pub const fn new(sources: &'static [(&'static str, &'static str)]) -> Self {
        Self { sources, bundles: OnceLock::new() }
    }

    pub fn languages(&self) -> impl Iterator<Item = &'static str> {
        self.sources.iter().map(|&(tag, _)| tag)
    }

    /// Whether the reader can be shown the message with this id.
    pub fn has(&self, id: &str) -> bool {
        let has = |language| self.bundle(language).is_some_and(|bundle| bundle.has_message(id));
        has(language()) || has(ENGLISH)
    }

    pub(super) fn format(&self, id: &str, values: &FluentArgs<'_>, language: &str) -> String {
        let text = self.format_exactly(id, values, language);
        let text = text.or_else(|| self.format_exactly(id, values, ENGLISH));
        debug_assert!(text.is_some(), "there is no message {id}");
        text.unwrap_or_default()
    }

    fn bundle(&self, language: &str) -> Option<&Bundle> {
        let index = self.languages().position(|tag| tag == language)?;
        let bundles =
            self.bundles.get_or_init(|| self.languages().map(|_| OnceLock::new()).collect());
        Some(bundles[index].get_or_init(|| parse(&self.sources[index])))
    }

    fn format_exactly(&self, id: &str, values: &FluentArgs<'_>, language: &str) -> Option<String> {
        let bundle = self.bundle(language)?;
        let pattern = bundle.get_message(id)?.value()?;
        let mut errors = Vec::new();
        let text = bundle.format_pattern(pattern, Some(values), &mut errors);
        debug_assert!(errors.is_empty(), "in the message {id}: {errors:?}");
        Some(text.into_owned())
    }
}

impl fmt::Debug for Catalog {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.languages()).finish()
    }
}

/// Keeps every message that is well formed. The tests check that all of them are.
fn parse(&(tag, text): &(&str, &str)) -> Bundle {
    let resource = FluentResource::try_new(text.to_owned()).unwrap_or_else(|(rest, _)| rest);
    let mut bundle = Bundle::new_concurrent(vec![tag.parse().unwrap_or_default()]);
    // Fluent would put invisible marks around each value, and terminals show them as boxes.
    bundle.set_use_isolating(false);
    bundle.add_resource_overriding(resource);
    bundle
}
