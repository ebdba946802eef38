//! The lines that lead a report: the mistakes, the diagnostics and the notes.

use console::measure_text_width;
use gridlab_exec::Place;
use gridlab_judge::{Diagnostic, Finding, Kind};
use gridlab_problem::KnownMistake;
use gridlab_words::{Message, clipped, escape, message};

use super::parts::{BOLD, Lines, WIDTH};

/// The least room in which a line of code is worth showing beside its place.
const MIN_CODE_WIDTH: usize = 40;

/// One paragraph of them, whatever it is drawn on.
pub(crate) struct Cause<'a> {
    pub(crate) label: Message,
    pub(crate) text: String,
    pub(crate) place: Option<&'a Place>,
}

pub(crate) fn causes(finding: &Finding) -> Vec<Cause<'_>> {
    let diagnostics = &finding.diagnosis.diagnostics;
    // A copy that has lost characters may be the reason for all the rest.
    let leading = diagnostics.iter().take_while(|first| first.kind == Kind::Encoding).count();
    let mut causes: Vec<Cause<'_>> = diagnostics[..leading].iter().map(Cause::of).collect();
    causes.extend(mistakes(finding));
    causes.extend(diagnostics[leading..].iter().map(Cause::of));
    for note in &finding.diagnosis.notes {
        causes.push(Cause { label: message("label-note"), text: note.to_string(), place: None });
    }
    causes
}

fn mistakes(finding: &Finding) -> impl Iterator<Item = Cause<'_>> {
    finding.failure.iter().flat_map(|failure| &failure.behaves_like).map(|found| {
        let label = message("label-mistake").with("mistake", found.mistake.name);
        Cause { label, text: cause_and_fix(found.mistake), place: None }
    })
}

/// The paragraphs of the mistakes alone.
pub(crate) fn named_mistakes(finding: &Finding) -> String {
    mistakes(finding).flat_map(|cause| cause.lines()).map(|line| line + "\n").collect()
}

pub(crate) fn cause_and_fix(mistake: KnownMistake) -> String {
    format!("{}. {}", mistake.cause(), mistake.fix())
}

impl<'a> Cause<'a> {
    pub(super) fn of(diagnostic: &'a Diagnostic) -> Self {
        let mut label = diagnostic.kind.label();
        if diagnostic.is_warning {
            label = message("label-warning").with("kind", label);
        }
        Self { label, text: diagnostic.text(), place: diagnostic.place.as_ref() }
    }

    /// A bold label and its text, with later lines indented, and then the learner's own line.
    pub(super) fn lines(&self) -> Lines {
        let label = format!("{}:", self.label);
        let text = format!("{label} {}", escape(&self.text).replace('\n', " "));
        let options = textwrap::Options::new(WIDTH)
            .subsequent_indent("  ")
            .word_splitter(textwrap::WordSplitter::NoHyphenation);
        let mut lines: Lines =
            textwrap::wrap(&text, options).into_iter().map(String::from).collect();
        lines[0] = lines[0].replacen(&label, &format!("{BOLD}{label}{BOLD:#}"), 1);
        lines.extend(self.place.into_iter().flat_map(quote));
        lines
    }
}

/// `file:line:column`, and the code there.
fn quote(place: &Place) -> Lines {
    let label = format!("  {}:{}:{}:", place.file, place.line, place.column);
    let room = WIDTH.saturating_sub(measure_text_width(&label) + 1);
    let whole = code(place, usize::MAX - 1);
    if room >= MIN_CODE_WIDTH.min(measure_text_width(&whole)) {
        vec![format!("{label} {}", code(place, room))]
    } else {
        vec![label, format!("    {}", code(place, WIDTH - 4))]
    }
}

/// The line, or as much of it around the column as fits.
fn code(place: &Place, room: usize) -> String {
    let line = place.text.replace('\t', " ");
    let indent = line.len() - line.trim_start().len();
    let is_cut = measure_text_width(line.trim()) > room && place.column > indent + room * 2 / 3;
    if !is_cut {
        return clipped(line.trim(), room);
    }
    let last_start = line.chars().count().saturating_sub(room - 3);
    let rest: String = line.chars().skip((place.column - room / 2).min(last_start)).collect();
    format!("...{}", clipped(&rest, room - 3))
}
