//! Several reports as one table, a row each.

use console::{Alignment, measure_text_width, pad_str};

use super::parts::{Report, megabytes, seconds, style};
use crate::messages::message;
use crate::problem::{Explained, Judged};
use crate::suite::Verdict;

const HEADINGS: [&str; 6] = [
    "column-program",
    "column-verdict",
    "column-time",
    "column-memory",
    "column-cause",
    "column-fails-on",
];
const GAP: usize = 2;

type Cells = [String; HEADINGS.len()];

pub(crate) struct Row {
    is_accepted: bool,
    cells: Cells,
}

impl<P: Judged + Explained> Report<'_, P> {
    pub(crate) fn row(&self) -> Row {
        let verdict = self.finding.summary.verdict;
        let style = style(verdict);
        let tally = self.finding.summary.tally;
        let fails_on = match (&self.file, &self.finding.failure) {
            (Some(file), _) => file.clone(),
            (None, Some(failure)) => {
                failure.counterexample.test.input.trim_end().replace('\n', " / ")
            }
            (None, None) => String::new(),
        };
        let cells = [
            self.submission.name.clone(),
            format!("{style}{}{style:#}", verdict.name()),
            tally.as_ref().map(seconds).unwrap_or_default(),
            tally.as_ref().map(megabytes).unwrap_or_default(),
            self.cause(),
            fails_on,
        ];
        Row { is_accepted: verdict == Verdict::Accepted, cells }
    }

    /// The names of its mistakes, or else its first diagnostic in a few words.
    fn cause(&self) -> String {
        let names = self.finding.mistake_names();
        match self.finding.diagnosis.diagnostics.first() {
            Some(first) if names.is_empty() => match &first.place {
                Some(place) => message("cause-at-line")
                    .with("kind", first.kind.label())
                    .with("line", place.line)
                    .to_string(),
                None => first.kind.label().to_string(),
            },
            _ => names.join(", "),
        }
    }
}

pub(crate) fn table(rows: &[Row]) -> String {
    let headings = HEADINGS.map(|id| message(id).to_string());
    let lines = || std::iter::once(&headings).chain(rows.iter().map(|row| &row.cells));
    let width = |column: usize| lines().map(|cells| measure_text_width(&cells[column])).max();
    let widths: Vec<usize> = (0..HEADINGS.len()).filter_map(width).collect();

    let mut table = String::new();
    for cells in lines() {
        let mut line = String::new();
        for (cell, width) in cells.iter().zip(&widths) {
            line += &pad_str(cell, width + GAP, Alignment::Left, None);
        }
        table += &format!("{}\n", line.trim_end());
    }
    let accepted = rows.iter().filter(|row| row.is_accepted).count();
    let total = message("table-total").with("accepted", accepted).with("count", rows.len());
    format!("{table}\n{total}\n")
}
