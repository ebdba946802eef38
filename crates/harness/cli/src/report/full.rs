//! One program's report in full: the verdict, the cause, the counterexample, and what to type next.
//! With a small counterexample it fits one screen.

use gridlab_judge::{Counterexample, Diagnostic, Failure, Samples, Summary, Tally, Verdict};
use gridlab_picture::text::{row_width, side_by_side};
use gridlab_picture::wrap;
use gridlab_problem::suite::Test;
use gridlab_words::{Message, clipped, message, show_path};

use super::causes::{Cause, causes};
use super::columns;
use super::parts::{
    BOLD, Lines, Report, WIDTH, Whereabouts, megabytes, paragraph, seconds, style, verdict_in_words,
};
use super::printed::end_of_errors;
use super::sketch::Sketch;

const HEIGHT: usize = 24;
/// The columns get at least this many lines, however long the rest is.
const MIN_COLUMN_HEIGHT: usize = 5;
/// The end of standard error gets this many lines, and more up to the second if there is room.
const ERROR_LINES: [usize; 2] = [2, 8];
const FIXABLE_LINES: usize = 3;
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
        lines.extend(self.standing());
        if let Some(failure) = &self.finding.failure {
            // The headline has taken one line, and a watch takes two more.
            let mut taken = lines.len() + if self.options.watch { 3 } else { 1 };
            taken += if self.may_get_line { FIXABLE_LINES } else { 0 };
            lines.extend(self.counterexample(failure, HEIGHT.saturating_sub(taken)));
        } else if let Some(complaint) = &self.finding.messages {
            lines.extend(excerpt(complaint));
        }
        lines.iter().map(|line| format!("{}\n", line.trim_end())).collect()
    }

    /// What is added once the search has found a line, and the command that shows the change.
    pub(crate) fn fixable(&self, hint: &Diagnostic) -> String {
        let mut lines = Cause::of(hint).lines();
        lines.extend(self.see_fix());
        lines.join("\n") + "\n"
    }

    /// How it does on the inputs that the learner knows: the samples, and the last counterexample.
    fn standing(&self) -> Lines {
        let mut sentences = Vec::from_iter(self.finding.samples.map(Samples::sentence));
        sentences.extend(self.finding.passes_last_failure.then(|| message("last-failure-passes")));
        if sentences.is_empty() { Lines::new() } else { paragraph(&sentences) }
    }

    /// The failing input and the commands to try next, in `room` lines if it can be done.
    fn counterexample(&self, failure: &Failure, room: usize) -> Lines {
        let test = &failure.counterexample.test;
        let mut lines = vec![format!("{BOLD}{}{BOLD:#}", fails_on(test))];
        if let Whereabouts::File(file) = self.input {
            let saved = message("input-in-file").with("file", show_path(file));
            lines.push(saved.with("numbers", test.numbers).to_string());
        }
        let sketch = Sketch::of(self.finding);
        let mut commands = Lines::from_iter(sketch.iter().flat_map(|sketch| self.see_why(sketch)));
        commands.extend(self.run_again());

        let [fewest_errors, most_errors] = ERROR_LINES;
        let kept = commands.len() + end_of_errors(self.finding, fewest_errors).len();
        lines.extend(rows(
            &failure.counterexample,
            sketch.as_ref(),
            room.saturating_sub(lines.len() + kept),
        ));
        let spare = room.saturating_sub(lines.len() + kept);
        lines.extend(end_of_errors(self.finding, most_errors.min(fewest_errors + spare)));
        // Blank lines go in where there is room for them.
        if lines.len() + commands.len() < room {
            lines.insert(0, String::new());
        }
        if lines.len() + commands.len() < room && !commands.is_empty() {
            lines.push(String::new());
        }
        lines.extend(commands);
        lines
    }
}

/// The input and the outputs side by side, with the picture beside them or else below, if it fits.
fn rows(failure: &Counterexample, sketch: Option<&Sketch>, room: usize) -> Lines {
    // A picture's key takes a line.
    let room = room.saturating_sub(sketch.is_some().into());
    let height = room.max(MIN_COLUMN_HEIGHT);
    let mut blocks = columns::input(&failure.test, height);
    // `run` has just shown the whole output.
    let output_height = if failure.result.printed.is_some() { MIN_COLUMN_HEIGHT } else { height };
    blocks.extend(columns::outputs(failure, output_height));
    let rows = side_by_side(&blocks, WIDTH).concat();
    let Some(sketch) = sketch else { return rows };

    if let Some(beside) = sketch.draw(WIDTH.saturating_sub(row_width(&blocks) + GAP), height) {
        blocks.push(beside.grids);
        return [side_by_side(&blocks, WIDTH).concat(), wrap(&beside.key, WIDTH)].concat();
    }
    match sketch.draw(WIDTH, room.saturating_sub(rows.len())) {
        Some(below) => [rows, below.grids, wrap(&below.key, WIDTH)].concat(),
        None => rows,
    }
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
