//! The first error in a compiler's complaint.

use gridlab_exec::{Complaint, Place, Source, pattern};
use gridlab_words::{message, verbatim};

use super::diagnostic::{Diagnosis, Diagnostic, Kind};

pub(crate) fn diagnose_complaint(source: &Source, complaint: &Complaint) -> Diagnosis {
    let diagnostic = if let Some(reason) = &complaint.reason {
        Diagnostic::new(Kind::Compile, None, reason.clone())
    } else if let Some((place, character)) = &complaint.odd_space {
        odd_space(place, *character)
    } else if complaint.text.trim().is_empty() {
        Diagnostic::new(Kind::Compile, None, message("compiler-failed"))
    } else {
        first_error(source, complaint)
    };
    Diagnosis { diagnostics: vec![diagnostic], notes: Vec::new() }
}

fn odd_space(place: &Place, character: char) -> Diagnostic {
    let code = format!("{:04X}", u32::from(character));
    let name = match character {
        '\u{a0}' => "no-break",
        '\u{200b}' | '\u{feff}' => "zero-width",
        _ => "other",
    };
    let sentence = message("odd-space").with("name", name).with("code", code);
    Diagnostic::new(Kind::Compile, Some(place.clone()), sentence.with("column", place.column))
}

fn first_error(source: &Source, complaint: &Complaint) -> Diagnostic {
    let (place, words, details) = match complaint.errors(source).into_iter().next() {
        Some(error) => (error.place, error.message, error.text),
        None => {
            let words = telling_line(&complaint.text);
            (first_call(source, words), words, words)
        }
    };
    let full_stop = if words.ends_with(['.', '?']) { "" } else { "." };
    let sentence = verbatim(source.files.with_real_name(words) + full_stop);
    Diagnostic::new(Kind::Compile, place, sentence)
        .and(source.language.about().errors.compile_advice(details))
}

/// A linker's complaint has no line number, and its last line says only that it failed.
fn telling_line(complaint: &str) -> &str {
    let telling = pattern(r"undefined reference.*|multiple definition.*|relocation truncated.*");
    match telling.find(complaint) {
        Some(found) => found.as_str(),
        None => complaint.trim().lines().next().unwrap_or_default(),
    }
}

/// The first line that names the function which the linker has not found.
fn first_call(source: &Source, words: &str) -> Option<Place> {
    let missing = pattern(r"undefined reference to .(\w+)").captures(words)?;
    source.files.find(&format!(r"\b{}\s*\(", &missing[1])).into_iter().next()
}
