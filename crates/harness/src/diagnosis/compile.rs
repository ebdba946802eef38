//! The first error in a compiler's complaint.

use super::diagnostic::{Diagnosis, Diagnostic, Kind};
use crate::messages::{message, verbatim};
use crate::toolchain::{Complaint, Place, Source, pattern};

pub(crate) fn diagnose_complaint(source: &Source, complaint: &Complaint) -> Diagnosis {
    let diagnostic = match &complaint.reason {
        Some(reason) => Diagnostic::new(Kind::Compile, None, reason.clone()),
        None if complaint.text.trim().is_empty() => {
            Diagnostic::new(Kind::Compile, None, message("compiler-failed"))
        }
        None => first_error(source, &complaint.text),
    };
    Diagnosis { diagnostics: vec![diagnostic], notes: Vec::new() }
}

fn first_error(source: &Source, complaint: &str) -> Diagnostic {
    let errors = &source.language.errors;
    let (place, mut text) = match errors.compile_errors(complaint).first() {
        Some(error) => {
            let own = source.files.place(error.file, error.position.line, error.position.column);
            (own.or_else(|| first_mention(source, complaint)), error.message.to_owned())
        }
        None => (None, telling_line(complaint).to_owned()),
    };
    if !text.ends_with(['.', '?']) {
        text.push('.');
    }
    let text = verbatim(source.files.with_real_name(&text));
    Diagnostic::new(Kind::Compile, place, text).and(errors.compile_advice(complaint))
}

/// An error inside a library's template says which line of the source has used it.
fn first_mention(source: &Source, complaint: &str) -> Option<Place> {
    let found = pattern(r"(?m)^([^:\n]+):(\d+):(\d+): +required from here").captures(complaint)?;
    source.files.place(&found[1], found[2].parse().ok()?, found[3].parse().ok())
}

/// A linker's complaint has no line number, and its last line says only that it failed.
fn telling_line(complaint: &str) -> &str {
    let telling = pattern(r"undefined reference.*|multiple definition.*|relocation truncated.*");
    match telling.find(complaint) {
        Some(found) => found.as_str(),
        None => complaint.trim().lines().next().unwrap_or_default(),
    }
}
