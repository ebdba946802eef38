//! Standard output for results, and standard error for the rest. Colour codes may be written to
//! either: they are dropped unless it is a terminal that wants them.

pub(crate) mod progress;
pub(crate) mod prose;

use std::io::{self, Write};

use console::Term;
use gridlab_words::message;

pub(crate) fn print(text: &str) -> io::Result<()> {
    let mut out = anstream::stdout().lock();
    out.write_all(text.as_bytes())?;
    out.flush()
}

/// Writes a line to standard error. If that fails, there is nowhere left to say so.
pub(crate) fn warn(line: &str) {
    let _ = anstream::stderr().write_all(format!("{line}\n").as_bytes());
}

/// Writes an error and its causes to standard error.
pub(crate) fn warn_of(error: &anyhow::Error) {
    warn(&format!("{}: {error:#}", message("error-label")));
}

/// Prints a result whose exit status must stand even if nobody is left to read it.
pub(crate) fn print_result(text: &str) -> io::Result<()> {
    unless_unread(print(text))
}

/// The same for bytes that must arrive just as they are.
pub(crate) fn print_bytes(bytes: &[u8]) -> io::Result<()> {
    let mut out = io::stdout().lock();
    unless_unread(out.write_all(bytes).and_then(|()| out.flush()))
}

fn unless_unread(result: io::Result<()>) -> io::Result<()> {
    match result {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        result => result,
    }
}

/// Sets what comes next apart from all before: by a clear screen, or else by an empty line.
pub(crate) fn start_anew() {
    let screen = Term::stdout();
    if !screen.is_term() || screen.clear_screen().is_err() {
        warn("");
    }
}

/// The number of columns that standard output has room for.
pub(crate) fn width() -> usize {
    const USUAL_WIDTH: usize = 80;
    let asked = std::env::var("COLUMNS").ok().and_then(|columns| columns.parse().ok());
    let measured = || Term::stdout().size_checked().map(|(_, columns)| usize::from(columns));
    asked.or_else(measured).unwrap_or(USUAL_WIDTH)
}
