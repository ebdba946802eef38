//! One program's report in full: what failed, what it looks like, and what to type next.

use std::fs::File;
use std::io::{ErrorKind, Write};
use std::path::PathBuf;

use anyhow::Context as _;
use clap::builder::styling::{AnsiColor, Style};

use super::supervisor::{ERRORS_LIMIT, OUTPUT_LIMIT};
use super::trial::{Failure, Finding, Tally};
use super::verdict::Verdict;
use super::{Args, Entrant, Form};
use crate::commands::Context;
use crate::explaining::{self, Explained};
use crate::judging::Judged;
use crate::judging::test::Test;
use crate::judging::words::{self, clipped, counted, indented, quoted};

/// An input with more numbers than this goes to a file.
pub(super) const MOST_NUMBERS_SHOWN: usize = 100;
const MOST_LINES: usize = 12;
const MOST_COLUMNS: usize = 160;

const BOLD: Style = Style::new().bold();

pub(super) struct Report<'a, P: Judged + Explained> {
    pub(super) context: &'a Context<P>,
    pub(super) args: &'a Args,
    pub(super) entrant: &'a Entrant,
    pub(super) finding: Finding<P>,
}

impl<P: Judged + Explained> Report<'_, P> {
    pub(super) fn in_full(&self) -> anyhow::Result<String> {
        let verdict = self.finding.verdict();
        let (style, words) = (style(verdict), verdict.name().replace('-', " "));
        let headline = format!("{style}{words}{style:#}");
        Ok(match &self.finding {
            Finding::NotCompiled { complaint } => {
                format!("{headline}\n{}", excerpt(complaint, 0, 2 * MOST_LINES))
            }
            Finding::Tried { tally, failure: None } => format!(
                "{headline} on {}\nat worst {} of {} s, and {} of {} MB\n",
                counted(tally.passed, "case", "cases"),
                seconds(tally),
                tally.limits.time.as_secs_f64(),
                megabytes(tally),
                tally.limits.megabytes,
            ),
            Finding::Tried { tally, failure: Some(failure) } => {
                let saved = self.save_if_large(&failure.test)?;
                let headline = format!("{headline} on {}\n", P::describe(&failure.test.case));
                let parts = [
                    headline + &cause(failure, tally),
                    evidence(failure, saved.as_deref()),
                    self.diagnosis(failure),
                    self.next_steps(failure, saved.as_deref()),
                ];
                Vec::from_iter(parts.into_iter().filter(|part| !part.is_empty())).join("\n")
            }
        })
    }

    /// The file, as a shell needs its name, that holds an input too large to show.
    pub(super) fn save_if_large(&self, test: &Test<P>) -> anyhow::Result<Option<String>> {
        if test.numbers <= MOST_NUMBERS_SHOWN {
            return Ok(None);
        }
        if let Some(given) = self.args.input.as_ref().filter(|path| path.is_file()) {
            return Ok(Some(quoted(given)));
        }
        let save_in = |folder: PathBuf| {
            for number in 1.. {
                let path = folder.join(format!("{}-failure-{number}.in", P::NAME));
                match File::create_new(&path) {
                    Err(error) if error.kind() == ErrorKind::AlreadyExists => {}
                    file => return file?.write_all(test.input.as_bytes()).map(|()| path),
                }
            }
            Err(ErrorKind::AlreadyExists.into())
        };
        let path = save_in(PathBuf::new()).or_else(|_| save_in(std::env::temp_dir()));
        Ok(Some(quoted(path.context("cannot save the failing input")?)))
    }

    fn diagnosis(&self, failure: &Failure<P>) -> String {
        let likenesses = failure.behaves_like.iter().map(|likeness| {
            let explaining::Mistake { name, cause, fix, .. } = likeness.mistake;
            format!("behaves like {BOLD}{name}{BOLD:#}: {cause}\n  {fix}\n")
        });
        likenesses.chain(self.other_edition()).collect()
    }

    /// A source that names another edition's file was probably written for that edition.
    fn other_edition(&self) -> Option<String> {
        let Form::Source(source) = &self.entrant.form else { return None };
        let named = P::EDITIONS.iter().find_map(|edition| {
            edition.files.filter(|[input, _]| source.text.contains(input)).zip(Some(edition.name))
        });
        let ([file, _], name) = named.filter(|&(_, name)| name != self.context.edition.name)?;
        Some(format!("the source names {file}; if it is for that judge, add --edition {name}\n"))
    }

    fn next_steps(&self, failure: &Failure<P>, saved: Option<&str>) -> String {
        let (feed, file) = match saved {
            Some(file) => (String::new(), file),
            None => (format!("printf '{}' | ", failure.test.input.replace('\n', r"\n")), "-"),
        };
        let mut again = words::command(self.context, "judge");
        again.extend(self.args.time_limit.map(|it| format!(" --time-limit {}", it.as_secs_f64())));
        again.extend(self.args.memory_limit.map(|it| format!(" --memory-limit {it}")));
        again += &format!(" --input {file} {}", self.entrant.arguments);

        let mut explain = words::command(self.context, "explain");
        let shown = failure.behaves_like.iter().find(|likeness| likeness.is_shown);
        explain.extend(shown.map(|likeness| format!(" --mistake {}", likeness.mistake.name)));
        explain.extend(saved.map(|file| format!(" {file}")));
        section("see why", &format!("  {feed}{explain}\n"))
            + &section("run this input again", &format!("  {feed}{again}\n"))
    }
}

pub(super) fn style(verdict: Verdict) -> Style {
    let colour = if verdict == Verdict::Accepted { AnsiColor::Green } else { AnsiColor::Red };
    colour.on_default().bold()
}

pub(super) fn seconds(tally: &Tally) -> String {
    format!("{:.2} s", tally.worst_time.as_secs_f64())
}

pub(super) fn megabytes(tally: &Tally) -> String {
    format!("{} MB", tally.worst_bytes.div_ceil(1 << 20))
}

fn cause<P: Judged + Explained>(failure: &Failure<P>, Tally { limits, .. }: &Tally) -> String {
    let cause = match failure.run.verdict {
        Verdict::TimeLimit => Some(format!("it took more than {} s", limits.time.as_secs_f64())),
        Verdict::MemoryLimit => Some(format!("it needed more than {} MB", limits.megabytes)),
        Verdict::OutputLimit => Some(format!(
            "it wrote more than {} KB of output, or {} MB to standard error",
            OUTPUT_LIMIT >> 10,
            ERRORS_LIMIT >> 20
        )),
        _ => failure.run.usage.ending.crash().map(|crash| format!("it ended with {crash}")),
    };
    indented(&cause.unwrap_or_default())
}

fn evidence<P: Judged + Explained>(
    Failure { test, run, .. }: &Failure<P>,
    saved: Option<&str>,
) -> String {
    let mut text = match saved {
        Some(file) => section("input", &format!("  {} numbers, saved as {file}\n", test.numbers)),
        None => {
            let picture = explaining::sketch::<P>(&test.case);
            section("input", &indented(&test.input))
                + &picture.map_or_else(String::new, |it| section("picture", &indented(&it)))
        }
    };
    text += &section("expected", &indented(&test.expected));
    text += &section("output", &excerpt(&run.output, 0, MOST_LINES));
    if run.verdict != Verdict::WrongAnswer && !run.errors.trim().is_empty() {
        // A recursion's trace repeats itself for pages.
        let mut lines = Vec::from_iter(run.errors.trim_end().lines());
        lines.dedup();
        let skipped = lines.len().saturating_sub(MOST_LINES);
        text += &section("end of standard error", &excerpt(&lines.join("\n"), skipped, MOST_LINES));
    }
    text
}

fn section(title: &str, body: &str) -> String {
    format!("{BOLD}{title}{BOLD:#}\n{body}")
}

/// Some lines of what a program wrote, safe to print.
fn excerpt(text: &str, skipped: usize, most: usize) -> String {
    if text.trim().is_empty() {
        return "  (nothing)\n".into();
    }
    let mut lines = text.lines().skip(skipped);
    let show = |line: &str| format!("  {}\n", clipped(&line.replace('\t', "    "), MOST_COLUMNS));
    let shown: String = lines.by_ref().take(most).map(show).collect();
    shown + if lines.next().is_some() { "  ...\n" } else { "" }
}
