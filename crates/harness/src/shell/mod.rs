//! The user's shell: what it leaves undone in our arguments, and commands that can be pasted into it.

mod rules;
mod unix;
mod windows;

use std::ffi::OsStr;

use self::rules::Shell;

/// Both are built everywhere, so that both are tested everywhere.
pub(crate) const SHELL: Shell = if cfg!(windows) { windows::SHELL } else { unix::SHELL };

/// A word as the user's shell needs it.
pub(crate) fn shell_word(word: impl AsRef<OsStr>) -> String {
    (SHELL.quote)(word.as_ref())
}
