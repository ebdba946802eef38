//! `judge DIR` and `judge SOURCE SOURCE...`: a row for each, printed as soon as it is known.

use anyhow::ensure;
use gridlab_core::Engine;
use gridlab_exec::process::interrupt;
use gridlab_judge::{Finding, Judge, Submission};
use gridlab_words::{message, show_path};
use serde_json::{Value, json};

use super::{Args, fixable_line};
use crate::class::{Entry, ReportFolder, Roster, Row, Status, Student, StudentPage, Table, Totals};
use crate::context::Outcome;
use crate::report::{json_line, json_object};
use crate::terminal;
use crate::terminal::progress::ProgressDisplay;

/// Where the rows go.
struct Session<'a> {
    judge: &'a Judge,
    engine: &'a Engine,
    roster: &'a Roster,
    args: &'a Args,
    /// With `--json` there is none.
    table: Option<Table>,
    folder: Option<ReportFolder>,
    rows: Vec<Row>,
}

pub(super) fn run(
    judge: &Judge,
    engine: &Engine,
    roster: &Roster,
    args: &Args,
) -> anyhow::Result<Outcome> {
    let is_json = args.json;
    let folder = args.report.as_deref().map(ReportFolder::create).transpose()?;
    let table = (!is_json).then(|| Table::new(roster, folder.is_some()));
    if let Some(table) = &table {
        terminal::print_result(&table.headings())?;
    } else {
        roster.remarks.iter().for_each(|remark| terminal::warn(&remark.to_string()));
    }
    let mut session = Session { judge, engine, roster, args, table, folder, rows: Vec::new() };
    let mut students = (1..).zip(&roster.students);
    let ending = students.try_for_each(|(number, student)| session.add_student(number, student));

    // The finished rows stand, whatever has ended the run.
    let Session { folder, rows, .. } = session;
    let totals = Totals::new(roster, &rows);
    let last_line = match folder {
        Some(folder) => {
            let index = folder.finish(judge.task, &rows, &totals)?;
            message("report-written").with("file", show_path(&index))
        }
        None => message("judge-one-alone"),
    };
    if !is_json {
        terminal::print_result(&format!("{}\n{last_line}\n", totals.text()))?;
    }
    ending?;

    let spoiled = rows.iter().filter(|row| row.status == Status::NotJudged).count();
    ensure!(spoiled == 0, message("some-not-judged").with("count", spoiled));
    Ok(Outcome::success_if(rows.iter().all(|row| row.status.is_accepted())))
}

impl Session<'_> {
    fn add_student(&mut self, number: usize, student: &Student) -> anyhow::Result<()> {
        let mut page = StudentPage::new(&student.name, self.judge.task);
        if student.entries.is_empty() {
            return self.add_unjudged(Row::absent(number, student), &mut page);
        }
        for entry in &student.entries {
            let outcome = self.judge_entry(number, student, entry);
            // Ctrl-C also reaches a compiler, so a result from after it cannot be trusted.
            interrupt::check()?;
            match outcome {
                Ok((submission, finding)) => {
                    let row = Row::judged(number, student, &entry.file, &finding);
                    if self.folder.is_some() {
                        page.add(&row, &submission, &finding);
                    }
                    self.add(row, Some(json_object(&submission, &finding, None)), &page)?;
                }
                Err(error) => {
                    if self.table.is_none() {
                        terminal::warn_of(&error);
                    }
                    let row = Row::not_judged(number, student, &entry.file, &error);
                    self.add_unjudged(row, &mut page)?;
                }
            }
        }
        Ok(())
    }

    fn judge_entry(
        &self,
        number: usize,
        student: &Student,
        entry: &Entry,
    ) -> anyhow::Result<(Submission, Finding)> {
        let subject = format!("{number}/{} {}", self.roster.students.len(), student.name);
        let progress = ProgressDisplay::at_once(self.engine, &subject);
        let submission = entry.open()?;
        let mut finding = self.judge.judge(&submission, &progress.engine, &|_| {})?;
        // A table has no room for the line, so only a page or JSON is worth the wait.
        let shows_line = self.table.is_none() || self.folder.is_some();
        if shows_line && self.args.wants_fix(&submission, &finding) {
            let hint = fixable_line(self.judge, &submission, &finding, &progress.engine)?;
            finding.diagnosis.add_cause(hint);
        }
        Ok((submission, finding))
    }

    fn add_unjudged(&mut self, row: Row, page: &mut StudentPage) -> anyhow::Result<()> {
        page.add_unjudged(&row);
        // For a plain list of files, JSON has only verdicts.
        let object = self.roster.is_class.then(|| json!({ "verdict": row.status.name() }));
        self.add(row, object, page)
    }

    fn add(&mut self, row: Row, object: Option<Value>, page: &StudentPage) -> anyhow::Result<()> {
        if let Some(folder) = &self.folder {
            folder.write_page(&row, page)?;
        }
        self.rows.push(row);
        if let Some(folder) = &self.folder {
            folder.write_rows(&self.rows)?;
        }
        let row = &self.rows[self.rows.len() - 1];
        if let Some(table) = &self.table {
            terminal::print_result(&table.row(row))?;
        } else if let Some(mut object) = object {
            if self.roster.is_class {
                object["student"] = json!(row.student);
                object["file"] = json!(Some(&row.file).filter(|_| row.status != Status::Absent));
            }
            terminal::print_result(&json_line(&object))?;
        }
        Ok(())
    }
}
