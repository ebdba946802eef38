//! The lines that lead a report: the mistakes, the diagnostics and the notes.

use console::measure_text_width;

use super::parts::{BOLD, Lines, WIDTH};
use crate::diagnosis::Diagnostic;
use crate::judge::Finding;
use crate::problem::{Explained, Judged, Mistake};
use crate::suite::Verdict;
use crate::text::{clipped, escape};
use crate::toolchain::Place;

/// The least room in which a line of code is worth showing beside its place.
const MIN_CODE_WIDTH: usize = 40;

pub(super) fn causes<P: Judged + Explained>(finding: &Finding<P>) -> Lines {
    let mut lines = Lines::new();
    for found in finding.failure.iter().flat_map(|failure| &failure.behaves_like) {
        let Mistake { name, cause, fix, .. } = found.mistake;
        let cause = P::messages().message(cause);
        let fix = P::messages().message(fix);
        lines.extend(paragraph(&format!("behaves like {name}:"), &format!("{cause}. {fix}")));
    }
    let is_warning = finding.summary.verdict == Verdict::Accepted;
    for Diagnostic { kind, place, message } in &finding.diagnosis.diagnostics {
        let label = format!("{}{}:", if is_warning { "warning, " } else { "" }, kind.name());
        lines.extend(paragraph(&label, message));
        lines.extend(place.iter().flat_map(quote));
    }
    for note in &finding.diagnosis.notes {
        lines.extend(paragraph("note:", note));
    }
    lines
}

/// A bold label and its text, with later lines indented.
fn paragraph(label: &str, text: &str) -> Lines {
    let text = format!("{label} {}", escape(text).replace('\n', " "));
    let options = textwrap::Options::new(WIDTH)
        .subsequent_indent("  ")
        .word_splitter(textwrap::WordSplitter::NoHyphenation);
    let mut lines: Lines = textwrap::wrap(&text, options).into_iter().map(String::from).collect();
    lines[0] = lines[0].replacen(label, &format!("{BOLD}{label}{BOLD:#}"), 1);
    lines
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
