//! Which language this process speaks.

use std::sync::OnceLock;

/// The language that has every message, and that JSON is always in.
pub const ENGLISH: &str = "en";

/// What `--lang` said. It stays unset in unit tests, which therefore read English.
static CHOICE: OnceLock<Option<String>> = OnceLock::new();

/// Speaks the language with this tag from now on, or with `None` that of the user's locale.
pub fn choose_language(tag: Option<String>) {
    CHOICE.get_or_init(|| tag);
}

/// The tag that `--lang` gave, which a suggested command must repeat.
pub fn chosen_language() -> Option<&'static str> {
    CHOICE.get()?.as_deref()
}

/// A tag such as `ko`. A catalog that lacks it answers in English.
pub fn language() -> &'static str {
    static OF_LOCALE: OnceLock<String> = OnceLock::new();
    match CHOICE.get() {
        None => ENGLISH,
        Some(Some(tag)) => tag,
        // The system is asked only when there is something to say, so solving never waits for it.
        Some(None) => OF_LOCALE.get_or_init(|| {
            let locale = sys_locale::get_locale().unwrap_or_default();
            locale.split('-').next().unwrap_or(ENGLISH).to_ascii_lowercase()
        }),
    }
}
