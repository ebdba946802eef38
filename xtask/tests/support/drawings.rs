//! What `explain` draws for an input, and what the solver answers.
//!
//! `arguments` is the rest of the command line, such as `--step 3`.

use serde_json::Value;

use crate::support::{CommandExt, Outcome, TestDir, command};

pub(crate) fn explain(problem: &str, arguments: &str, input: &str) -> Outcome {
    command(&format!("{problem} explain {arguments}")).run_with_input(input)
}

/// The picture in the terminal.
#[track_caller]
pub(crate) fn text(problem: &str, arguments: &str, input: &str) -> String {
    explain(problem, arguments, input).assert_success()
}

#[track_caller]
pub(crate) fn svg(problem: &str, arguments: &str, input: &str) -> String {
    saved_file("out.svg", problem, arguments, input)
}

#[track_caller]
pub(crate) fn html(problem: &str, arguments: &str, input: &str) -> String {
    saved_file("out.html", problem, arguments, input)
}

#[track_caller]
fn saved_file(name: &str, problem: &str, arguments: &str, input: &str) -> String {
    let dir = TestDir::new();
    let line = format!("{problem} explain -o {name} {arguments}");
    dir.command(&line).run_with_input(input).assert_success();
    dir.read(name)
}

/// The N in the heading "Step 0 of N".
pub(crate) fn last_step(problem: &str, input: &str) -> usize {
    let picture = text(problem, "--step 0", input);
    let heading = picture.lines().next().unwrap();
    heading.strip_prefix("Step 0 of ").unwrap().parse().unwrap()
}

/// Every answer of the solver's `--json`, in order, as a picture would write it.
pub(crate) fn answers(problem: &str, arguments: &str, input: &str) -> Vec<String> {
    let line = format!("{problem} --json {arguments}");
    let answers = command(&line).run_with_input(input).json();
    answers.as_object().unwrap().values().map(as_words).collect()
}

/// `{ "row": 4, "col": 1, "side": "E" }` gives `4 1 E`.
fn as_words(value: &Value) -> String {
    let parts: Vec<_> = match value {
        Value::Object(fields) => fields.values().map(as_words).collect(),
        Value::Array(items) => items.iter().map(as_words).collect(),
        Value::String(text) => vec![text.clone()],
        other => vec![other.to_string()],
    };
    parts.join(" ")
}
