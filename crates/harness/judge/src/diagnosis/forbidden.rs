//! Something that the judge has not let a program do.

use gridlab_exec::process::Role;
use gridlab_exec::{Place, Source, pattern};
use gridlab_words::{clipped, message};

use super::diagnostic::{Diagnosis, Diagnostic, Kind};
use super::evidence::{Evidence, Seen};
use crate::runner::RunResult;
use crate::verdict::Verdict;

/// How runtimes word the errors that a confined program gets.
const REFUSAL: &str = "(?m)^.*(?:Permission denied|Function not implemented|Operation not permitted|\
                       AccessDeniedException|EACCES|ENOSYS|EPERM).*";
/// Calls that start a program or use the network. They often fail without a word.
const FORBIDDEN_CALL: &str = r#"\b(?:system|popen|exec[lv]p?e?)\s*\(\s*[fr]?["']|subprocess\.\w+\(|child_process|new\s+ProcessBuilder|getRuntime\(\)\s*\.exec|Command::new|\bsocket\s*\(\s*[AP]F_|socket\.(?:socket|create_connection)\(|new\s+(?:java\.net\.)?Socket\("#;
/// These only tend a console window, so nothing depends on them.
const CONSOLE_COMMAND: &str = r#"(?i)["']\s*(?:pause|cls|clear|color|title|chcp|mode)\b"#;
const MAX_QUOTED_COLUMNS: usize = 160;

/// A refusal that may have led to `failure`. It is a warning if the program has gone on to compute.
pub(super) fn refusal(
    evidence: &Evidence<'_>,
    failure: &RunResult,
    seen: &[Seen<'_>],
) -> Option<Diagnostic> {
    let source = evidence.source.filter(|_| evidence.program.confinement.is_some())?;
    if failure.has_filled_folder {
        let sentence = message("refused-room").with("megabytes", Role::Program.max_bytes() >> 20);
        return Some(Diagnostic::new(Kind::Refused, None, sentence));
    }
    let exception = source.language.about().errors.exception(&failure.errors);
    let has_one_output = seen.iter().all(|(_, result)| result.output == failure.output);
    let has_nothing_else = has_one_output && exception.is_none() && !failure.verdict.is_limit();

    if let Some(exception) = &exception
        && let error = format!("{}: {}", exception.name, exception.message.trim())
        && pattern(REFUSAL).is_match(&error)
    {
        return Some(quoted(source.own_frames(&exception.trace).into_iter().next(), &error));
    }
    let call = forbidden_call(source);
    let found = match pattern(REFUSAL).find(&failure.errors) {
        Some(line) => quoted(call, line.as_str().trim()),
        None => Diagnostic::new(Kind::Refused, Some(call?), message("refused-call")),
    };
    let is_cause =
        has_nothing_else && (failure.is_silent() || failure.verdict == Verdict::WrongAnswer);
    Some(if is_cause { found } else { found.into_warning() })
}

/// A file that the checked build has seen the program try.
pub(super) fn file(place: Option<Place>, name: &str) -> Diagnostic {
    let sentence = message("refused-file").with("file", name);
    Diagnostic::new(Kind::Refused, place, sentence).and([message("confined-to")])
}

/// Says why an error's line could not have the file that it asks for.
pub(crate) fn add_withheld_file(diagnosis: &mut Diagnosis, source: &Source) {
    let missing = pattern(
        "No such file|not found|Permission denied|No module named|[Cc]annot (?:find|open)|couldn't read",
    );
    let Some(first) = diagnosis.diagnostics.first_mut() else { return };
    let is_withheld = first.place.as_ref().is_some_and(|place| source.files.is_withheld_at(place));
    if is_withheld && missing.is_match(&first.text_in_english()) {
        *first = first.clone().and([message("refused-helper")]);
    }
}

fn quoted(place: Option<Place>, error: &str) -> Diagnostic {
    let sentence = message("refused-with").with("error", clipped(error, MAX_QUOTED_COLUMNS));
    Diagnostic::new(Kind::Refused, place, sentence).and([message("confined-to")])
}

fn forbidden_call(source: &Source) -> Option<Place> {
    let is_harmless = |place: &Place| pattern(CONSOLE_COMMAND).is_match(&place.text);
    source.files.find(FORBIDDEN_CALL).into_iter().find(|place| !is_harmless(place))
}
