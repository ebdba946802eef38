//! The user's shell: what it leaves undone in our arguments, and commands that can be pasted into it.

mod unix;
mod windows;

use std::ffi::{OsStr, OsString};

/// Both are built everywhere, so that both are tested everywhere.
pub(crate) const SHELL: Shell = if cfg!(windows) { windows::SHELL } else { unix::SHELL };

/// A word as the user's shell needs it.
pub(crate) fn shell_word(word: impl AsRef<OsStr>) -> String {
    (SHELL.quote)(word.as_ref())
}

/// What differs between shells.
pub(crate) struct Shell {
    quote: fn(&OsStr) -> String,
    /// Does to our arguments what this shell has not.
    pub(crate) expand: fn(Vec<OsString>) -> Vec<OsString>,
    /// Rewrites the `printf '...' |` example in a help text, if this shell has no `printf`.
    pub(crate) adapt_example: fn(String) -> String,
    /// Whether a command goes on after a line that ends in `\`.
    pub(crate) continues_lines: bool,
    /// What to press to end the input that is typed.
    pub(crate) end_of_input: &'static str,
}
