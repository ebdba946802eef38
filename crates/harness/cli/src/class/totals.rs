//! What the rows add up to: how many were accepted, and the commonest causes.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use console::{Alignment, measure_text_width, pad_str};
use gridlab_judge::{Kind, MAX_TIME_LIMITS};
use gridlab_words::{Message, message};

use super::roster::Roster;
use super::row::{Row, Status};

pub(crate) struct Totals {
    /// Whole sentences.
    pub(super) summary: Vec<Message>,
    /// The commonest first, and the unnamed rest last.
    pub(super) causes: Vec<CommonCause>,
}

pub(super) struct CommonCause {
    /// A mistake's name, or else a diagnostic's kind.
    pub(super) name: String,
    /// The numbers of the students who have it.
    pub(super) students: BTreeSet<usize>,
}

impl Totals {
    pub(crate) fn new(roster: &Roster, rows: &[Row]) -> Self {
        let count = |status: Status| rows.iter().filter(|row| row.status == status).count();
        let accepted = rows.iter().filter(|row| row.status.is_accepted()).count();
        let cut_short = rows.iter().flat_map(|row| row.score).filter(|score| score.is_cut_short);
        let expected: usize =
            roster.students.iter().map(|student| student.entries.len().max(1)).sum();

        let mut summary =
            vec![message("total-accepted").with("accepted", accepted).with("count", rows.len())];
        let remarks = [
            (message("total-absent"), count(Status::Absent)),
            (message("total-not-judged"), count(Status::NotJudged)),
            (message("total-passed-over"), roster.passed_over),
            (message("total-cut-short").with("limits", MAX_TIME_LIMITS), cut_short.count()),
            (message("total-unfinished"), expected - rows.len()),
        ];
        for (remark, count) in remarks {
            if count > 0 {
                summary.push(remark.with("count", count));
            }
        }
        summary.extend(roster.remarks.iter().cloned());
        Self { summary, causes: commonest_causes(rows) }
    }

    /// The end of the table in the terminal.
    pub(crate) fn text(&self) -> String {
        let mut text = String::from("\n");
        for sentence in &self.summary {
            text += &format!("{sentence}\n");
        }
        if !self.causes.is_empty() {
            text += &format!("\n{}\n", message("commonest-mistakes"));
        }
        let width =
            self.causes.iter().map(|cause| measure_text_width(&cause.name)).max().unwrap_or(0);
        for CommonCause { name, students } in &self.causes {
            let count = students.len();
            text += &format!("  {}  {count}\n", pad_str(name, width, Alignment::Left, None));
        }
        text
    }
}

/// A student with one mistake in two files counts once.
fn commonest_causes(rows: &[Row]) -> Vec<CommonCause> {
    let unnamed = message("unnamed-mistakes").to_string();
    let mut students: BTreeMap<String, BTreeSet<usize>> = BTreeMap::new();
    for row in rows.iter().filter(|row| !row.status.is_accepted()) {
        let mut names: Vec<String> = row.mistakes.iter().map(|&name| name.into()).collect();
        if names.is_empty() {
            names.extend(row.kind.map(|kind| match kind {
                Kind::Suspicious | Kind::Pattern => unnamed.clone(),
                _ => kind.label().to_string(),
            }));
        }
        for name in names {
            students.entry(name).or_default().insert(row.number);
        }
    }
    let mut causes: Vec<CommonCause> =
        students.into_iter().map(|(name, students)| CommonCause { name, students }).collect();
    causes.sort_by_key(|cause| (cause.name == unnamed, Reverse(cause.students.len())));
    causes
}
