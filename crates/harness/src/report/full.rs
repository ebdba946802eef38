//! One program's report in full: what failed, what it looks like, and what to type next.

use anstyle::Style;

use super::parts::{MAX_NUMBERS_SHOWN, Report, megabytes, seconds, style};
use crate::judge::{Failure, Finding, Tally};
use crate::picture::{self, Replay};
use crate::problem::{Explained, Judged, Mistake, command_line};
use crate::process::{ERRORS_LIMIT, OUTPUT_LIMIT};
use crate::suite::{Counterexample, RunResult, Verdict};
use crate::text::{clipped, counted, indented};

const MAX_LINES: usize = 12;
const MAX_COLUMNS: usize = 160;
/// The longest side of a grid that a report has room for.
const MAX_PICTURE_SIDE: usize = 16;
/// A fixed width keeps a report the same wherever it is made.
const PICTURE_WIDTH: usize = 80;

const BOLD: Style = Style::new().bold();

impl<P: Judged + Explained> Report<'_, P> {
    pub(crate) fn in_full(&self) -> String {
        let verdict = self.finding.verdict();
        let style = style(verdict);
        let headline = format!("{style}{}{style:#}", verdict.name().replace('-', " "));
        match self.finding {
            Finding::NotCompiled { complaint } => {
                format!("{headline}\n{}", excerpt(complaint, 2 * MAX_LINES))
            }
            Finding::Ran { tally, failure: None } => format!(
                "{headline} on {}\nat worst {} of {} s, and {} of {} MB\n",
                counted(tally.passed, "case", "cases"),
                seconds(tally),
                tally.limits.time.as_secs_f64(),
                megabytes(tally),
                tally.limits.memory_mb,
            ),
            Finding::Ran { tally, failure: Some(failure) } => {
                let Counterexample { test, result } = &failure.counterexample;
                let mut parts = vec![
                    format!("{headline} on {}\n{}", P::describe(&test.case), cause(result, tally)),
                    self.evidence(failure),
                    self.mistakes(failure),
                    self.next_steps(failure),
                ];
                parts.retain(|part| !part.is_empty());
                parts.join("\n")
            }
        }
    }

    fn evidence(&self, failure: &Failure<P>) -> String {
        let Counterexample { test, result } = &failure.counterexample;
        let title = self.file.as_ref().map_or("input".into(), |file| format!("input, in {file}"));
        let mut text = String::new();
        if test.numbers > MAX_NUMBERS_SHOWN {
            text += &section(&title, &format!("  {} numbers\n", test.numbers));
        } else {
            text += &section(&title, &indented(&test.input));
            let sheet = Replay::right::<P>(&test.case).sheet(None);
            if sheet.panels.iter().all(|panel| panel.longest_side() <= MAX_PICTURE_SIDE) {
                text += &section("picture", &indented(&picture::text::draw(&sheet, PICTURE_WIDTH)));
            }
        }
        text += &section("expected", &indented(&test.expected));
        text += &section("output", &excerpt(&result.output, MAX_LINES));
        if result.verdict != Verdict::WrongAnswer && !result.errors.trim().is_empty() {
            // A recursion's trace repeats itself for pages.
            let mut lines: Vec<&str> = result.errors.trim_end().lines().collect();
            lines.dedup();
            let end = lines[lines.len().saturating_sub(MAX_LINES)..].join("\n");
            text += &section("end of standard error", &excerpt(&end, MAX_LINES));
        }
        text
    }

    fn mistakes(&self, failure: &Failure<P>) -> String {
        let mut text = String::new();
        for found in &failure.behaves_like {
            let Mistake { name, cause, fix, .. } = found.mistake;
            text += &format!("behaves like {BOLD}{name}{BOLD:#}: {cause}\n  {fix}\n");
        }
        text + &self.other_edition().unwrap_or_default()
    }

    /// A source that names another edition's file was probably written for that edition.
    fn other_edition(&self) -> Option<String> {
        let source = self.submission.source()?;
        P::EDITIONS.iter().filter(|other| other.name != self.edition.name).find_map(|other| {
            let [file, _] = other.files.filter(|[input, _]| source.text.contains(input))?;
            let name = other.name;
            Some(format!(
                "the source names {file}; if it is for that judge, add --edition {name}\n"
            ))
        })
    }

    fn next_steps(&self, failure: &Failure<P>) -> String {
        let mut explain = command_line::<P>(self.edition, "explain");
        if let Some(shown) = failure.behaves_like.iter().find(|found| found.is_shown) {
            explain += &format!(" --mistake {}", shown.mistake.name);
        }
        let judge = command_line::<P>(self.edition, "judge") + self.options;
        let program = &self.submission.arguments;
        let (explain, judge) = match &self.file {
            Some(file) => {
                (format!("{explain} {file}"), format!("{judge} --input {file} {program}"))
            }
            None => {
                let input = failure.counterexample.test.input.replace('\n', r"\n");
                let pipe = format!("printf '{input}' |");
                (format!("{pipe} {explain}"), format!("{pipe} {judge} --input - {program}"))
            }
        };
        section("see why", &indented(&explain))
            + &section("run this input again", &indented(&judge))
    }
}

fn cause(result: &RunResult, Tally { limits, .. }: &Tally) -> String {
    let cause = match (result.verdict, &result.crash) {
        (Verdict::TimeLimit, _) => format!("it took more than {} s", limits.time.as_secs_f64()),
        (Verdict::MemoryLimit, _) => format!("it needed more than {} MB", limits.memory_mb),
        (Verdict::OutputLimit, _) => format!(
            "it wrote more than {} KB of output, or {} MB to standard error",
            OUTPUT_LIMIT >> 10,
            ERRORS_LIMIT >> 20
        ),
        (_, Some(crash)) => format!("it ended with {crash}"),
        (_, None) => String::new(),
    };
    indented(&cause)
}

fn section(title: &str, body: &str) -> String {
    format!("{BOLD}{title}{BOLD:#}\n{body}")
}

/// The first lines of what a program wrote, safe to print.
fn excerpt(text: &str, max_lines: usize) -> String {
    if text.trim().is_empty() {
        return "  (nothing)\n".into();
    }
    let mut shown = String::new();
    for line in text.lines().take(max_lines) {
        shown += &format!("  {}\n", clipped(&line.replace('\t', "    "), MAX_COLUMNS));
    }
    if text.lines().count() > max_lines {
        shown += "  ...\n";
    }
    shown
}
