//! A report as one line of JSON. Its fields are promised.

use std::path::Path;

use gridlab_judge::{Finding, Samples, Submission};
use gridlab_words::{Message, show_path};
use serde_json::{Value, json};

/// How many bytes are kept from each end of a long message.
const MAX_END: usize = 2 << 10;

/// The counterexample is `saved` in this file, if in any.
pub(crate) fn json_object(
    submission: &Submission,
    finding: &Finding,
    saved: Option<&Path>,
) -> Value {
    let tally = finding.summary.tally;
    let failure = finding.failure.as_ref();
    let counterexample = failure.map(|failure| {
        let result = &failure.counterexample.result;
        json!({
            "input": failure.counterexample.test.input,
            "expected": failure.counterexample.test.expected,
            "actual": result.whole_output.as_ref().unwrap_or(&result.output),
            "file": failure.file.as_deref().map(show_path),
            "saved": saved.map(Path::to_string_lossy),
        })
    });
    let diagnostics = finding.diagnosis.diagnostics.iter().map(|diagnostic| {
        json!({
            "kind": diagnostic.kind.name(),
            "line": diagnostic.place.as_ref().map(|place| place.line),
            "message": diagnostic.text_in_english(),
            "warning": diagnostic.is_warning,
        })
    });
    json!({
        "program": submission.name,
        "verdict": finding.summary.verdict.name(),
        "language": finding.summary.dialect,
        "counterexample": counterexample,
        "samples_pass": finding.samples.and_then(Samples::all_pass),
        "last_counterexample_passes": finding.passes_last_failure,
        "behaves_like": finding.mistake_names(),
        "diagnostics": diagnostics.collect::<Vec<_>>(),
        "notes": finding.diagnosis.notes.iter().map(Message::in_english).collect::<Vec<_>>(),
        "crash": failure.map(|failure| &failure.counterexample.result.crash),
        "stderr": finding.messages.as_deref().map(both_ends),
        "passed": tally.map(|tally| tally.passed),
        "time_ms": tally.map(|tally| tally.worst_time.as_millis()),
        "memory_kb": tally.map(|tally| tally.worst_bytes >> 10),
        "time_limit_ms": tally.map(|tally| tally.limits.time.as_millis()),
        "memory_limit_kb": tally.map(|tally| tally.limits.memory_mb << 10),
    })
}

pub(crate) fn json_line(object: &Value) -> String {
    // JSON lets the higher control characters through, and a terminal would obey them.
    let mut line = String::new();
    for character in object.to_string().chars() {
        if character.is_control() {
            line += &format!("\\u{:04x}", u32::from(character));
        } else {
            line.push(character);
        }
    }
    line + "\n"
}

/// Java and Node say what went wrong first, and Python says it last.
fn both_ends(text: &str) -> String {
    if text.len() <= 2 * MAX_END {
        return text.to_owned();
    }
    let start = &text[..text.floor_char_boundary(MAX_END)];
    let end = &text[text.ceil_char_boundary(text.len() - MAX_END)..];
    format!("{start}\n ...\n{end}")
}
