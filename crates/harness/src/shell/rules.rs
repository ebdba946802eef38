//! What differs between shells.

use std::ffi::{OsStr, OsString};

pub(crate) struct Shell {
    pub(super) quote: fn(&OsStr) -> String,
    /// Does to our arguments what this shell has not.
    pub(crate) expand: fn(Vec<OsString>) -> Vec<OsString>,
    /// Rewrites the `printf '...' |` example in a help text, if this shell has no `printf`.
    pub(crate) adapt_example: fn(String) -> String,
    /// Whether a command goes on after a line that ends in `|` or `\`.
    pub(crate) continues_lines: bool,
    /// What to press to end the input that is typed.
    pub(crate) end_of_input: &'static str,
}
