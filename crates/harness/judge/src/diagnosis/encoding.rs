//! A source that is not UTF-8, whose copy has lost characters.

use gridlab_exec::{Loss, Source};
use gridlab_words::message;

use super::diagnostic::{Diagnosis, Diagnostic, Kind};
use crate::verdict::Verdict;

/// A loss in the code may have decided the verdict, so it comes first. One in a comment cannot have.
pub(crate) fn add_lost_characters(diagnosis: &mut Diagnosis, source: &Source, verdict: Verdict) {
    let is_accepted = verdict == Verdict::Accepted;
    match source.files.loss() {
        Some(Loss::InCode(place)) => {
            let mut loss = Diagnostic::new(Kind::Encoding, Some(place), message("lost-in-code"));
            loss.is_warning = is_accepted;
            diagnosis.diagnostics.insert(0, loss.and([message("save-as-utf-8")]));
        }
        Some(Loss::InComments) if !is_accepted => diagnosis.notes.push(message("lost-in-comments")),
        Some(Loss::InComments) | None => {}
    }
}
