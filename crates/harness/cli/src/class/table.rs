//! The table in the terminal. Its widths are fixed at the start, so each row can be printed at once.

use console::{Alignment, measure_text_width, pad_str};
use gridlab_judge::Verdict;
use gridlab_words::message;

use super::roster::Roster;
use super::row::{Row, Status};
use crate::report::{megabytes, seconds, style};

const GAP: usize = 2;

struct Column {
    heading: String,
    width: usize,
    cell: fn(&Row) -> String,
}

pub(crate) struct Table(Vec<Column>);

impl Table {
    pub(crate) fn new(roster: &Roster, has_scores: bool) -> Self {
        let names = roster.students.iter().map(|student| measure_text_width(&student.name));
        let name_width = names.max().unwrap_or(0);
        let file_width =
            roster.entries().map(|entry| measure_text_width(&entry.file)).max().unwrap_or(0);

        let mut table = Self(Vec::new());
        if roster.is_class {
            table.add("column-student", name_width, |row| row.student.clone());
            table.add("column-file", file_width, |row| row.file.clone());
        } else {
            table.add("column-program", file_width, |row| row.file.clone());
        }
        let longest = in_words(Status::Judged(Verdict::CompileError));
        table.add("column-verdict", measure_text_width(&longest), verdict);
        if has_scores {
            table.add("column-score", "60+/60".len(), Row::score_text);
        }
        table.add("column-time", "10.00 s".len(), |row| {
            row.tally.as_ref().map(seconds).unwrap_or_default()
        });
        table.add("column-memory", "100 MB".len(), |row| {
            row.tally.as_ref().map(megabytes).unwrap_or_default()
        });
        if roster.is_class {
            table.add("column-cause", 0, Row::telling_cause);
        } else {
            let width = "out-of-bounds, line 100".len();
            table.add("column-cause", width, |row| row.short_cause.clone());
            table.add("column-fails-on", 0, |row| row.fails_on.clone());
        }
        table
    }

    pub(crate) fn headings(&self) -> String {
        self.line(|column| column.heading.clone())
    }

    pub(crate) fn row(&self, row: &Row) -> String {
        self.line(|column| (column.cell)(row))
    }

    fn add(&mut self, heading: &'static str, width: usize, cell: fn(&Row) -> String) {
        let heading = message(heading).to_string();
        self.0.push(Column { width: width.max(measure_text_width(&heading)), heading, cell });
    }

    fn line(&self, text: impl Fn(&Column) -> String) -> String {
        let mut line = String::new();
        for column in &self.0 {
            line += &pad_str(&text(column), column.width, Alignment::Left, None);
            line += &" ".repeat(GAP);
        }
        format!("{}\n", line.trim_end())
    }
}

fn verdict(row: &Row) -> String {
    let style = match row.status {
        Status::Judged(verdict) => style(verdict),
        Status::Absent | Status::NotJudged => style(Verdict::WrongAnswer).fg_color(None),
    };
    format!("{style}{}{style:#}", in_words(row.status))
}

fn in_words(status: Status) -> String {
    message("status-in-table").with("name", status.name()).to_string()
}
