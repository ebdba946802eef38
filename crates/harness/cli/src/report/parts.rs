//! What every form of a report is made from.

use std::path::Path;

use anstyle::{AnsiColor, Style};
use gridlab_judge::{Finding, Tally, Verdict};
use gridlab_picture::wrap;
use gridlab_problem::Task;
use gridlab_words::{Message, message};

use crate::round::Options;

/// An input with more numbers than this is not shown.
pub(crate) const MAX_NUMBERS_SHOWN: usize = 100;

/// A fixed width keeps a report the same wherever it is made.
pub(super) const WIDTH: usize = 80;

pub(super) const BOLD: Style = Style::new().bold();
pub(super) const RED: Style = AnsiColor::Red.on_default().bold();

pub(super) type Lines = Vec<String>;

pub(crate) struct Report<'a> {
    pub(crate) task: &'static dyn Task,
    pub(crate) finding: &'a Finding,
    pub(crate) input: Whereabouts<'a>,
    /// The report of `run` has none.
    pub(crate) rerun: Option<Rerun<'a>>,
    pub(crate) options: &'a Options,
    /// Whether a search for a fix follows, whose line must fit on the screen too.
    pub(crate) may_get_line: bool,
}

/// Where a command can get the counterexample from.
#[derive(Clone, Copy)]
pub(crate) enum Whereabouts<'a> {
    File(&'a Path),
    Sample,
    Nowhere,
}

/// The program, as a shell needs it.
#[derive(Clone, Copy)]
pub(crate) enum Rerun<'a> {
    Source(&'a str),
    Command(&'a str),
}

pub(crate) fn style(verdict: Verdict) -> Style {
    if verdict == Verdict::Accepted { AnsiColor::Green.on_default().bold() } else { RED }
}

pub(crate) fn verdict_in_words(verdict: Verdict) -> Message {
    message("verdict").with("name", verdict.name())
}

/// Sentences one after another, in lines of the report's width.
pub(crate) fn paragraph(sentences: &[Message]) -> Lines {
    wrap(&Vec::from_iter(sentences.iter().map(Message::to_string)).join(" "), WIDTH)
}

pub(crate) fn seconds(tally: &Tally) -> String {
    message("seconds").with("seconds", format!("{:.2}", tally.worst_time.as_secs_f64())).to_string()
}

pub(crate) fn megabytes(tally: &Tally) -> String {
    format!("{} MB", tally.worst_bytes.div_ceil(1 << 20))
}
