//! Small pieces of the reports.

use std::ffi::OsStr;

use super::test::tokens;
use crate::commands::Context;
use crate::{Problem, terminal};

/// A number of things, such as "one switch" or "3 switches".
pub fn counted(count: usize, one: &str, many: &str) -> String {
    if count == 1 { format!("one {one}") } else { format!("{count} {many}") }
}

/// The start of an output, in backticks and safe to print.
pub(super) fn one_line(output: &str) -> String {
    const MOST: usize = 60;
    match Vec::from_iter(tokens(output).take(MOST)).join(" ") {
        line if line.is_empty() => "nothing".into(),
        line => format!("`{}`", clipped(&line, MOST)),
    }
}

/// At most `most` characters of a line, safe to print.
pub(super) fn clipped(line: &str, most: usize) -> String {
    match line.char_indices().nth(most) {
        Some((end, _)) => terminal::escape(&line[..end]) + "...",
        None => terminal::escape(line),
    }
}

pub(super) fn indented(text: &str) -> String {
    text.lines().map(|line| format!("  {line}\n")).collect()
}

/// The start of one of our command lines, in the edition at hand.
pub(super) fn command<P: Problem>(context: &Context<P>, subcommand: &str) -> String {
    match context.edition.name {
        name if name == P::EDITIONS[0].name => format!("{} {subcommand}", P::NAME),
        name => format!("{} {subcommand} --edition {name}", P::NAME),
    }
}

/// A word as a shell needs it, and safe to print.
pub(super) fn quoted(word: impl AsRef<OsStr>) -> String {
    let word = word.as_ref().to_string_lossy();
    let is_plain = |character: char| character.is_alphanumeric() || "+,-./:=@_".contains(character);
    if !word.is_empty() && word.chars().all(is_plain) {
        return word.into_owned();
    }
    format!("'{}'", terminal::escape(&word).replace('\'', r"'\''"))
}
