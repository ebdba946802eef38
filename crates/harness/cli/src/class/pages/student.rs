//! One student's page. It is made to be handed out, so it neither names nor links to anyone else.

use gridlab_exec::Place;
use gridlab_judge::{Diagnostic, Failure, Finding, Kind, Submission};
use gridlab_problem::Task;
use gridlab_problem::suite::answers;
use gridlab_words::{escape, message};
use maud::{Markup, html};

use super::parts::{badge, figure, page, prose, without_folders};
use crate::class::file_names::STUDENTS_FOLDER;
use crate::class::row::Row;
use crate::report::{Sketch, causes, fails_on, worst_use};

const MAX_NAME_CHARACTERS: usize = 40;
/// How much of a program's output or messages is shown.
const MAX_TEXT_CHARACTERS: usize = 4000;

/// Where a row's page is, from the report's folder.
///
/// The number keeps equal names apart. Only letters and digits of the name are kept, so that every
/// system can store it and a link needs no quoting.
pub(crate) fn path_of(row: &Row) -> String {
    let safe = |character: char| if character.is_alphanumeric() { character } else { '_' };
    let name: String = row.student.chars().take(MAX_NAME_CHARACTERS).map(safe).collect();
    format!("{STUDENTS_FOLDER}/{:02}-{name}.html", row.number)
}

pub(crate) struct StudentPage {
    name: String,
    subtitle: String,
    /// One for each row.
    sections: Vec<Markup>,
}

impl StudentPage {
    pub(crate) fn new(name: &str, task: &dyn Task) -> Self {
        let subtitle = format!("{} · {}", task.name(), task.edition());
        Self { name: name.into(), subtitle, sections: Vec::new() }
    }

    pub(crate) fn add_unjudged(&mut self, row: &Row) {
        self.sections.push(html! { (heading(row)) p { (prose(&row.cause)) } });
    }

    pub(crate) fn add(&mut self, row: &Row, submission: &Submission, finding: &Finding) {
        let causes = causes(finding);
        let marked: Vec<&Place> = causes.iter().filter_map(|cause| cause.place).collect();
        let messages = finding.messages.as_deref().filter(|text| !text.trim().is_empty());
        let has_counts = |first: &Diagnostic| {
            [Kind::Pattern, Kind::Slow, Kind::ExtraOutput].contains(&first.kind)
        };
        let counts_inputs = finding.diagnosis.diagnostics.iter().any(has_counts);
        self.sections.push(html! {
            (heading(row))
            (figures(row, finding.summary.dialect))
            @for cause in &causes {
                p { strong { (cause.label) ": " } (prose(&visible(&cause.text))) }
                @if let Some(place) = cause.place {
                    pre { (without_folders(&place.file)) ":" (place.line) ": " mark { (visible(place.text.trim())) } }
                }
            }
            @if counts_inputs { p.quiet { (message("counts-of-other-inputs")) } }
            @if let Some(samples) = finding.samples { p { (samples.sentence()) } }
            @if let Some(failure) = &finding.failure { (counterexample(failure)) }
            @if let Some(sketch) = Sketch::of(finding) {
                (figure(&sketch.replay, sketch.step, sketch.mistake))
            }
            @if let Some(messages) = messages {
                h3 {
                    @if finding.failure.is_some() { (message("standard-error")) }
                    @else { (message("compiler-says")) }
                }
                pre { (start_of(messages)) }
            }
            @for (file, text) in submission.texts() { (listing(file, text, &marked)) }
        });
    }

    pub(crate) fn html(&self) -> String {
        let body = html! { @for part in &self.sections { section { (part) } } };
        page(&self.name, &self.subtitle, &body)
    }
}

fn heading(row: &Row) -> Markup {
    html! { h2 { (without_folders(&row.file)) " " (badge(row.status)) } }
}

/// The score, the dialect, the time and the memory.
fn figures(row: &Row, dialect: Option<&str>) -> Markup {
    let mut figures = Vec::new();
    if let Some(score) = row.score {
        let passed = message("score").with("passed", score.passed).with("cases", score.cases);
        figures.push(passed.to_string());
        figures.extend(row.score_note().map(|note| note.to_string()));
    }
    figures.extend(dialect.map(String::from));
    figures.extend(row.tally.as_ref().map(|tally| worst_use(tally).to_string()));
    html! { p.quiet { (figures.join(" · ")) } }
}

fn counterexample(failure: &Failure) -> Markup {
    let test = &failure.counterexample.test;
    let output = &failure.counterexample.result.output;
    html! {
        h3 { (fails_on(test)) }
        div.beside {
            div { h4 { (message("column-input")) } (input(&test.input, test.task.name())) }
            @if let Some(answers) = answers(test, output) {
                table {
                    tr {
                        th { (message("column-answer")) }
                        th { (message("column-expected")) }
                        th { (message("column-output")) }
                    }
                    @for answer in answers {
                        tr {
                            td { (answer.name) }
                            td { (answer.expected) }
                            td.output.wrong[answer.is_wrong] {
                                @if answer.actual.is_empty() { (message("nothing-printed")) }
                                (start_of(&answer.actual))
                                @if answer.is_wrong { " ← " (message("wrong")) }
                            }
                        }
                    }
                }
            } @else {
                div { h4 { (message("column-expected")) } pre { (test.expected) } }
                div { h4 { (message("column-output")) } pre { (start_of(output)) } }
            }
        }
    }
}

/// The start of an input, and a link that holds all of it.
fn input(text: &str, problem: &str) -> Markup {
    // An input is only numbers, so nothing else in it needs encoding.
    let address = format!("data:text/plain,{}", text.replace(' ', "%20").replace('\n', "%0A"));
    html! {
        pre { (start_of(text)) }
        a href=(address) download=(format!("{problem}.in")) { (message("save-input")) }
    }
}

/// A source with its lines numbered, and those that a cause names marked.
fn listing(file: &str, text: &str, marked: &[&Place]) -> Markup {
    let is_marked =
        |line: usize| marked.iter().any(|place| place.file == file && place.line == line);
    html! {
        h3 { (message("source-of").with("file", without_folders(file))) }
        ol.source {
            @for (number, line) in (1..).zip(text.lines()) {
                li { @if is_marked(number) { mark { (visible(line)) } } @else { (visible(line)) } }
            }
        }
    }
}

fn start_of(text: &str) -> String {
    let text = without_folders(text);
    let start: String = text.chars().take(MAX_TEXT_CHARACTERS).collect();
    let dots = if start.len() < text.len() { " ..." } else { "" };
    visible(&start) + dots
}

/// Control characters are spelled out, as in the terminal, but a tab stays a tab.
fn visible(text: &str) -> String {
    text.split('\t').map(escape).collect::<Vec<String>>().join("\t")
}
