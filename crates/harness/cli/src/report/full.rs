//! One program's report in full: the verdict, the cause, the counterexample, and what to type next.
//! With a small counterexample it fits one screen.

use gridlab_judge::{Counterexample, Failure, Summary, Tally, Verdict};
use gridlab_picture::text::{row_width, side_by_side};
use gridlab_problem::suite::Test;
use gridlab_words::{Message, clipped, message};

use super::causes::{Cause, causes};
use super::columns;
use super::parts::{BOLD, Lines, Report, WIDTH, megabytes, seconds, style, verdict_in_words};
use super::sketch::Sketch;

const HEIGHT: usize = 24;
/// The columns get at least this many lines, however long the rest is.
const MIN_COLUMN_HEIGHT: usize = 5;
const GAP: usize = 3;
const MAX_COMPLAINT_LINES: usize = 14;

/// The start of a report, which can be printed before the cause is known.
pub(crate) fn headline(summary: &Summary) -> String {
    let style = style(summary.verdict);
    let verdict = format!("{style}{}{style:#}", verdict_in_words(summary.verdict));
    let dialect = summary.dialect.map(|name| format!(" ({name})")).unwrap_or_default();
    match &summary.tally {
        Some(tally) if summary.verdict == Verdict::Accepted => {
            let passed = message("passed-all").with("verdict", verdict).with("count", tally.passed);
            format!("{passed}{dialect}\n{}\n", worst_use(tally))
        }
        _ => format!("{verdict}{dialect}\n"),
    }
}

pub(crate) fn worst_use(tally: &Tally) -> Message {
    message("worst-use")
        .with("time", seconds(tally))
        .with("time_limit", tally.limits.time.as_secs_f64().to_string())
        .with("memory", megabytes(tally))
        .with("memory_limit", tally.limits.memory_mb)
}

pub(crate) fn fails_on(test: &Test) -> Message {
    message("fails-on").with("input", test.case.description())
}

impl Report<'_> {
    /// All that follows the [`headline`].
    pub(crate) fn body(&self) -> String {
        let mut lines: Lines = causes(self.finding).iter().flat_map(Cause::lines).collect();
        if let Some(failure) = &self.finding.failure {
            // The headline has taken one line.
            let room = HEIGHT.saturating_sub(1 + lines.len());
            lines.extend(self.counterexample(failure, room));
        } else if let Some(complaint) = &self.finding.messages {
            lines.extend(excerpt(complaint));
        }
        lines.iter().map(|line| format!("{}\n", line.trim_end())).collect()
    }

    /// The failing input and the commands to try next, in `room` lines if it can be done.
    fn counterexample(&self, failure: &Failure, room: usize) -> Lines {
        let test = &failure.counterexample.test;
        let mut lines = vec![format!("{BOLD}{}{BOLD:#}", fails_on(test))];
        if let Some(file) = &self.file {
            let saved = message("input-in-file").with("file", file.as_str());
            lines.push(saved.with("numbers", test.numbers).to_string());
        }
        let sketch = Sketch::of(self.finding);
        let mut commands = Lines::new();
        if let Some(sketch) = &sketch {
            commands.extend(self.see_why(test, sketch));
        }
        commands.extend(self.run_again(test));

        let room_for_rows = room.saturating_sub(lines.len() + commands.len());
        lines.extend(rows(&failure.counterexample, sketch.as_ref(), room_for_rows));
        // Blank lines go in where there is room for them.
        if lines.len() + commands.len() < room {
            lines.insert(0, String::new());
        }
        if lines.len() + commands.len() < room {
            lines.push(String::new());
        }
        lines.extend(commands);
        lines
    }
}

/// The input and the outputs side by side, with the picture beside them or else below, if it fits.
fn rows(failure: &Counterexample, sketch: Option<&Sketch>, room: usize) -> Lines {
    let height = room.max(MIN_COLUMN_HEIGHT);
    let mut blocks = columns::input(&failure.test, height);
    blocks.extend(columns::outputs(failure, height));
    let mut rows = side_by_side(&blocks, WIDTH).concat();
    let Some(sketch) = sketch else { return rows };

    let beside = sketch.draw(WIDTH.saturating_sub(row_width(&blocks) + GAP), height);
    if beside.is_empty() {
        rows.extend(sketch.draw(WIDTH, room.saturating_sub(rows.len())));
        return rows;
    }
    blocks.push(beside);
    side_by_side(&blocks, WIDTH).concat()
}

/// The first lines of a compiler's complaint, safe to print.
fn excerpt(complaint: &str) -> Lines {
    if complaint.trim().is_empty() {
        return Lines::new();
    }
    let mut lines = vec![String::new(), format!("{BOLD}{}{BOLD:#}", message("compiler-says"))];
    for line in complaint.trim().lines().take(MAX_COMPLAINT_LINES) {
        lines.push(format!("  {}", clipped(&line.replace('\t', "    "), WIDTH - 2)));
    }
    if complaint.trim().lines().count() > MAX_COMPLAINT_LINES {
        lines.push("  ...".into());
    }
    lines
}
