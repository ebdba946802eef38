//! What every form of a report is made from.

use anstyle::{AnsiColor, Style};
use gridlab_judge::{Finding, Tally, Verdict};
use gridlab_problem::Task;
use gridlab_words::{Message, message};

/// An input with more numbers than this is not shown, but kept in a file.
pub(crate) const MAX_NUMBERS_SHOWN: usize = 100;

/// A fixed width keeps a report the same wherever it is made.
pub(super) const WIDTH: usize = 80;

pub(super) const BOLD: Style = Style::new().bold();
pub(super) const RED: Style = AnsiColor::Red.on_default().bold();

pub(super) type Lines = Vec<String>;

pub(crate) struct Report<'a> {
    pub(crate) task: &'static dyn Task,
    /// What would judge the program again, as a shell needs it.
    pub(crate) arguments: &'a str,
    pub(crate) finding: &'a Finding,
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
