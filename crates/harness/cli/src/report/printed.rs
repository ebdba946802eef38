//! What a program has printed: all of it after `run`, and the end of standard error in a report.

use std::io;

use gridlab_exec::pattern;
use gridlab_judge::{Finding, Printed};
use gridlab_words::{Message, clipped, is_printable, message};

use super::parts::{BOLD, Lines, WIDTH};
use crate::terminal;

/// The frames of Python's, Java's and Node's stacks.
const STACK_FRAMES: &str =
    r"(?m)^(?:Traceback \(most recent call last\):\n(?: .*\n)*|(?:\t|    )at .*\n)";

/// Each stream goes to our own stream of that name. `print` writes to standard output.
pub(crate) fn show_printed(
    finding: &Finding,
    print: &dyn Fn(&str) -> io::Result<()>,
) -> io::Result<()> {
    let Some(Printed { output, errors, file, is_cut }) = &finding.printed else { return Ok(()) };
    let show_errors = || {
        if !errors.is_empty() {
            terminal::warn(&section(message("printed-errors"), errors));
        }
    };
    // A log comes before the answer, and a crash after all else.
    let failure = finding.failure.as_ref();
    let has_crashed = failure.is_some_and(|failure| failure.counterexample.result.crash.is_some());
    if !has_crashed {
        show_errors();
    }
    if !output.is_empty() {
        print(&(section(message("printed-output"), output) + "\n"))?;
    }
    if let Some((name, text)) = file {
        print(&(section(message("printed-file").with("file", *name), text) + "\n"))?;
    }
    if has_crashed {
        show_errors();
    }
    if *is_cut {
        terminal::warn(&message("printed-is-cut").to_string());
    }
    Ok(())
}

/// The text stays as it is, but for the characters that a terminal would obey.
fn section(title: Message, text: &str) -> String {
    let mut shown = format!("{BOLD}{title}{BOLD:#}\n");
    for character in text.replace("\r\n", "\n").chars() {
        if is_printable(character) || "\t\n".contains(character) {
            shown.push(character);
        } else {
            shown.extend(character.escape_debug());
        }
    }
    if shown.ends_with('\n') { shown } else { shown + "\n" }
}

/// A title, and at most `count` lines.
pub(super) fn end_of_errors(finding: &Finding, count: usize) -> Lines {
    let errors = finding.messages.as_deref().unwrap_or_default();
    // Once the cause has its line, a stack would only push out what the learner has printed.
    let has_line = finding.diagnosis.diagnostics.first().is_some_and(|first| first.place.is_some());
    let errors =
        if has_line { pattern(STACK_FRAMES).replace_all(errors, "") } else { errors.into() };

    let all: Vec<&str> = errors.lines().filter(|line| !line.trim().is_empty()).collect();
    if all.is_empty() {
        return Lines::new();
    }
    let title = message(if all.len() > count { "printed-end-of-errors" } else { "printed-errors" });
    let mut lines = vec![format!("{BOLD}{title}{BOLD:#}")];
    for line in &all[all.len().saturating_sub(count)..] {
        lines.push(format!("  {}", clipped(&line.replace('\t', " "), WIDTH - 2)));
    }
    lines
}
