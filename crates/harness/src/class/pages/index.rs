//! `index.html`: the table, and the commonest mistakes to go through in class.

use maud::{Markup, html};

use super::parts::{badge, figure, page};
use super::student::path_of;
use crate::class::row::Row;
use crate::class::totals::Totals;
use crate::messages::message;
use crate::picture::Replay;
use crate::problem::{Edition, Explained, Judged, Mistake};
use crate::report::{cause_and_fix, megabytes, seconds};
use crate::suite::{first_failing_variant, smallest_example};

/// A lesson has time for no more.
const MAX_MISTAKES_DRAWN: usize = 5;

const HEADINGS: [&str; 7] = [
    "column-student",
    "column-file",
    "column-verdict",
    "column-score",
    "column-time",
    "column-memory",
    "column-cause",
];

pub(crate) fn index<P: Judged + Explained>(
    edition: &'static Edition<P::Format>,
    rows: &[Row],
    totals: &Totals,
) -> anyhow::Result<String> {
    let mut lessons = Vec::new();
    for (name, count) in &totals.causes {
        let mistake = P::MISTAKES.iter().find(|mistake| mistake.name == name);
        if let Some(mistake) = mistake.filter(|_| lessons.len() < MAX_MISTAKES_DRAWN) {
            lessons.push(lesson::<P>(mistake, *count, &edition.format)?);
        }
    }
    let body = html! {
        p { @for sentence in &totals.summary { (sentence) " " } }
        (table(rows))
        @if !totals.causes.is_empty() {
            h2 { (message("commonest-mistakes")) }
            ul {
                @for (name, count) in &totals.causes {
                    li { (name) ": " (message("students").with("count", *count)) }
                }
            }
        }
        @for lesson in lessons { (lesson) }
    };
    let subtitle = format!("{} · {}", P::NAME, edition.name);
    Ok(page(&message("index-title").to_string(), &subtitle, &body))
}

fn table(rows: &[Row]) -> Markup {
    html! {
        div.scrolls {
            table {
                tr { @for heading in HEADINGS { th { (message(heading)) } } }
                @for row in rows {
                    tr {
                        td.name { a href=(path_of(row)) { (row.student) } }
                        td.name { (row.file) }
                        td { (badge(row.status)) }
                        td.number { (row.score_text()) }
                        td.number { @if let Some(tally) = &row.tally { (seconds(tally)) } }
                        td.number { @if let Some(tally) = &row.tally { (megabytes(tally)) } }
                        td.cause title=(row.cause) { (row.short_cause) }
                    }
                }
            }
        }
    }
}

/// A mistake on its own smallest example, so that no student's work is on the screen.
fn lesson<P: Judged + Explained>(
    mistake: &Mistake<P::Variant>,
    students: usize,
    format: &'static P::Format,
) -> anyhow::Result<Markup> {
    let example = smallest_example::<P>(mistake, format)?.and_then(|test| {
        let variant = first_failing_variant::<P>(mistake, &test.case, format)?;
        Some((Replay::beside::<P>(&test.case, mistake, variant), test.input))
    });
    Ok(html! {
        section {
            h3 { (mistake.name) " " span.quiet { (message("students").with("count", students)) } }
            p { (cause_and_fix::<P>(mistake)) }
            @if let Some((replay, input)) = &example {
                div.beside {
                    div { h4 { (message("column-input")) } pre { (input) } }
                    (figure(replay, replay.default_step(), mistake.name))
                }
            }
        }
    })
}
