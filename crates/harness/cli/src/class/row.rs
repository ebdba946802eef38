//! What is kept of one submission: a row of the table and of the spreadsheet.

use std::cmp::Reverse;

use gridlab_judge::{Finding, Kind, MAX_TIME_LIMITS, Score, Tally, Verdict};
use gridlab_words::{Message, clipped, escape, message, show_path};

use super::roster::Student;
use crate::report::{MAX_NUMBERS_SHOWN, causes};

const MAX_CAUSE_COLUMNS: usize = 60;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Status {
    Judged(Verdict),
    /// The student has handed in nothing.
    Absent,
    /// The file is no source or could not be read, or its toolchain is missing.
    NotJudged,
}

impl Status {
    /// What stands in the place of a verdict, in every language.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Judged(verdict) => verdict.name(),
            Self::Absent => "absent",
            Self::NotJudged => "not-judged",
        }
    }

    pub(crate) fn is_accepted(self) -> bool {
        self == Self::Judged(Verdict::Accepted)
    }
}

/// Its texts are safe to print, each on one line.
pub(crate) struct Row {
    /// The student's place in the roster, counting from 1. Two students may have one name.
    pub(super) number: usize,
    pub(crate) student: String,
    /// Of the rows that share this, one counts.
    key: String,
    pub(crate) file: String,
    pub(crate) status: Status,
    /// It is counted only for a report.
    pub(super) score: Option<Score>,
    pub(super) tally: Option<Tally>,
    pub(super) mistakes: Vec<&'static str>,
    /// The kind of its first diagnostic.
    pub(super) kind: Option<Kind>,
    /// The cause in a few words.
    pub(super) short_cause: String,
    /// The first cause in whole sentences.
    pub(super) cause: String,
    pub(super) fails_on: String,
}

impl Row {
    pub(crate) fn absent(number: usize, student: &Student) -> Self {
        let cause = message("no-source").to_string();
        Self::without_verdict(number, student, "", Status::Absent, cause)
    }

    pub(crate) fn not_judged(
        number: usize,
        student: &Student,
        file: &str,
        why: &anyhow::Error,
    ) -> Self {
        Self::without_verdict(
            number,
            student,
            file,
            Status::NotJudged,
            one_line(&format!("{why:#}")),
        )
    }

    pub(crate) fn judged(number: usize, student: &Student, file: &str, finding: &Finding) -> Self {
        let cause = causes(finding).first().map(|first| match first.place {
            Some(place) => message("sentence-at-line")
                .with("cause", first.text.as_str())
                .with("line", place.line)
                .to_string(),
            None => first.text.clone(),
        });
        Self {
            number,
            student: student.name.clone(),
            key: student.key.clone(),
            file: file.into(),
            status: Status::Judged(finding.summary.verdict),
            score: finding.score,
            tally: finding.summary.tally,
            mistakes: finding.mistake_names(),
            kind: finding.diagnosis.diagnostics.first().map(|first| first.kind),
            short_cause: short_cause(finding),
            cause: one_line(&cause.unwrap_or_default()),
            fails_on: fails_on(finding),
        }
    }

    fn without_verdict(
        number: usize,
        student: &Student,
        file: &str,
        status: Status,
        why: String,
    ) -> Self {
        Self {
            number,
            student: student.name.clone(),
            key: student.key.clone(),
            file: file.into(),
            status,
            score: None,
            tally: None,
            mistakes: Vec::new(),
            kind: None,
            short_cause: why.clone(),
            cause: why,
            fails_on: String::new(),
        }
    }

    /// Whether it is the best of its student's `rows`, or the first of equals.
    pub(super) fn counts(&self, rows: &[Self]) -> bool {
        let rank = |row: &&Self| {
            let is_judged = matches!(row.status, Status::Judged(_));
            let has_built = is_judged && row.status != Status::Judged(Verdict::CompileError);
            let passed = row.score.map(|score| score.passed);
            Reverse((row.status.is_accepted(), passed, has_built, row.status != Status::Absent))
        };
        let best = rows.iter().filter(|row| row.key == self.key).min_by_key(rank);
        best.is_some_and(|best| std::ptr::eq(best, self))
    }

    /// The short cause, or the start of the whole one where that would say only "pattern".
    pub(super) fn telling_cause(&self) -> String {
        let is_vague = self.mistakes.is_empty() && self.kind == Some(Kind::Pattern);
        if is_vague { clipped(&self.cause, MAX_CAUSE_COLUMNS) } else { self.short_cause.clone() }
    }

    /// What must be known about its score.
    pub(super) fn score_note(&self) -> Option<Message> {
        let score = self.score?;
        if score.is_cut_short {
            return Some(message("score-cut-short").with("limits", MAX_TIME_LIMITS));
        }
        score.fails_only_elsewhere.then(|| message("score-fails-elsewhere"))
    }

    /// Such as `57/60`. A `+` says that the counting stopped early.
    pub(super) fn score_text(&self) -> String {
        let Some(Score { passed, cases, is_cut_short, .. }) = self.score else {
            return String::new();
        };
        format!("{passed}{}/{cases}", if is_cut_short { "+" } else { "" })
    }
}

fn one_line(text: &str) -> String {
    escape(text).replace('\n', " ")
}

/// The names of its mistakes, or else its first diagnostic's kind and line.
fn short_cause(finding: &Finding) -> String {
    let names = finding.mistake_names();
    let Some(first) = finding.diagnosis.diagnostics.first().filter(|_| names.is_empty()) else {
        return names.join(", ");
    };
    let kind = first.kind.label();
    match &first.place {
        Some(place) => {
            message("kind-at-line").with("kind", kind).with("line", place.line).to_string()
        }
        None => kind.to_string(),
    }
}

/// The user's own file, or a small input on one line, or a large one in words.
fn fails_on(finding: &Finding) -> String {
    let Some(failure) = &finding.failure else { return String::new() };
    let test = &failure.counterexample.test;
    match &failure.file {
        Some(file) => show_path(file),
        None if test.numbers <= MAX_NUMBERS_SHOWN => test.input.trim_end().replace('\n', " / "),
        None => test.case.description().to_string(),
    }
}
