//! `index.html`: the table, and the commonest mistakes to go through in class.

use gridlab_picture::Replay;
use gridlab_problem::suite::smallest_example;
use gridlab_problem::{KnownMistake, Task};
use gridlab_words::message;
use maud::{Markup, html};

use super::parts::{badge, figure, page, prose};
use super::student::path_of;
use crate::class::row::Row;
use crate::class::totals::{CommonCause, Totals};
use crate::report::{cause_and_fix, megabytes, seconds};

/// A lesson has time for no more.
const MAX_MISTAKES_DRAWN: usize = 5;

const HEADINGS: [&str; 7] = [
    "column-student",
    "column-file",
    "column-verdict",
    "column-score",
    "column-cause",
    "column-time",
    "column-memory",
];

pub(crate) fn index(
    task: &'static dyn Task,
    rows: &[Row],
    totals: &Totals,
) -> anyhow::Result<String> {
    let mut lessons = Vec::new();
    for CommonCause { name, students } in &totals.causes {
        let mistake = task.mistakes().into_iter().find(|mistake| mistake.name == name);
        if let Some(mistake) = mistake.filter(|_| lessons.len() < MAX_MISTAKES_DRAWN) {
            lessons.push(lesson(mistake, students.len(), task)?);
        }
    }
    let body = html! {
        p { @for sentence in &totals.summary { (sentence) " " } }
        (table(rows))
        @if !totals.causes.is_empty() {
            h2 { (message("commonest-mistakes")) }
            ul {
                @for cause in &totals.causes { li { (common_cause(cause, rows)) } }
            }
        }
        @for lesson in lessons { (lesson) }
    };
    let subtitle = format!("{} · {}", task.name(), task.edition());
    Ok(page(&message("index-title").to_string(), &subtitle, &body))
}

fn table(rows: &[Row]) -> Markup {
    html! {
        table.results {
            tr { @for heading in HEADINGS { th { (message(heading)) } } }
            @for row in rows {
                @let counts = row.counts(rows);
                tr {
                    td.student { (link(row)) }
                    td.file {
                        (row.file)
                        @if !counts { " " span.quiet { (message("does-not-count")) } }
                    }
                    td.verdict { (badge(row.status)) }
                    td.score.quiet[!counts] { (row.score_text()) }
                    td.cause { (cause(row)) }
                    td.figure { @if let Some(tally) = &row.tally { (seconds(tally)) } }
                    td.figure { @if let Some(tally) = &row.tally { (megabytes(tally)) } }
                }
            }
        }
    }
}

fn link(row: &Row) -> Markup {
    html! { a href=(path_of(row)) { (row.student) } }
}

/// The names of its mistakes, and what went wrong in words.
fn cause(row: &Row) -> Markup {
    html! {
        @if !row.mistakes.is_empty() { strong { (row.mistakes.join(", ")) ": " } }
        @else if row.status.is_accepted() && row.kind.is_some() { strong { (message("warning")) ": " } }
        (prose(&row.cause))
    }
}

fn common_cause(cause: &CommonCause, rows: &[Row]) -> Markup {
    let row_of = |&number: &usize| rows.iter().find(|row| row.number == number);
    html! {
        (cause.name) ": " (message("students").with("count", cause.students.len())) " ("
        @for (index, row) in cause.students.iter().filter_map(row_of).enumerate() {
            @if index > 0 { ", " }
            (link(row))
        }
        ")"
    }
}

/// A mistake on its own smallest example, so that no student's work is on the screen.
fn lesson(
    mistake: KnownMistake,
    students: usize,
    task: &'static dyn Task,
) -> anyhow::Result<Markup> {
    let example = smallest_example(task, mistake)?;
    let example = example.map(|(test, model)| (Replay::beside(&test.case, &model), test.input));
    Ok(html! {
        section {
            h3 { (mistake.name) " " span.quiet { (message("students").with("count", students)) } }
            p { (prose(&cause_and_fix(mistake))) }
            @if let Some((replay, input)) = &example {
                div.beside {
                    div { h4 { (message("column-input")) } pre { (input) } }
                    (figure(replay, replay.default_step(), Some(mistake.name)))
                }
            }
        }
    })
}
