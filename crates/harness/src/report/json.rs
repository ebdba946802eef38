//! A report as one line of JSON. Its fields are promised.

use serde_json::json;

use crate::judge::{Finding, Submission};
use crate::problem::{Explained, Judged};
use crate::text::show_path;

pub(crate) fn json<P: Judged + Explained>(submission: &Submission, finding: &Finding<P>) -> String {
    let tally = finding.tally();
    let result = finding.failure().map(|failure| &failure.counterexample.result);
    let counterexample = finding.failure().map(|failure| {
        json!({
            "input": failure.counterexample.test.input,
            "expected": failure.counterexample.test.expected,
            "actual": failure.counterexample.result.output,
            "file": failure.file.as_deref().map(show_path),
        })
    });
    let errors = match finding {
        Finding::NotCompiled { complaint } => Some(complaint),
        Finding::Ran { .. } => result.map(|result| &result.errors),
    };
    let object = json!({
        "program": submission.name,
        "verdict": finding.verdict().name(),
        "counterexample": counterexample,
        "behaves_like": finding.mistake_names(),
        "crash": result.map(|result| &result.crash),
        "stderr": errors,
        "passed": tally.map(|tally| tally.passed),
        "time_ms": tally.map(|tally| tally.worst_time.as_millis()),
        "memory_kb": tally.map(|tally| tally.worst_bytes >> 10),
        "time_limit_ms": tally.map(|tally| tally.limits.time.as_millis()),
        "memory_limit_kb": tally.map(|tally| tally.limits.memory_mb << 10),
    });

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
