//! What every form of a report is made from.

use anstyle::{AnsiColor, Style};

use crate::judge::{Finding, Submission, Tally};
use crate::messages::{Message, message};
use crate::problem::{Edition, Explained, Judged};
use crate::suite::Verdict;

/// An input with more numbers than this is not shown, but kept in a file.
pub(crate) const MAX_NUMBERS_SHOWN: usize = 100;

/// A fixed width keeps a report the same wherever it is made.
pub(super) const WIDTH: usize = 80;

pub(super) const BOLD: Style = Style::new().bold();
pub(super) const RED: Style = AnsiColor::Red.on_default().bold();

pub(super) type Lines = Vec<String>;

pub(crate) struct Report<'a, P: Judged + Explained> {
    pub(crate) edition: &'static Edition<P::Format>,
    pub(crate) submission: &'a Submission,
    pub(crate) finding: &'a Finding<P>,
    /// The file that holds the counterexample, as a shell needs its name.
    pub(crate) file: Option<String>,
    /// The options that would judge it in the same way again, each after a space.
    pub(crate) options: &'a str,
}

pub(crate) fn style(verdict: Verdict) -> Style {
    if verdict == Verdict::Accepted { AnsiColor::Green.on_default().bold() } else { RED }
}

pub(crate) fn verdict_in_words(verdict: Verdict) -> Message {
    message("verdict").with("name", verdict.name())
}

pub(crate) fn seconds(tally: &Tally) -> String {
    message("seconds").with("seconds", format!("{:.2}", tally.worst_time.as_secs_f64())).to_string()
}

pub(crate) fn megabytes(tally: &Tally) -> String {
    format!("{} MB", tally.worst_bytes.div_ceil(1 << 20))
}
