//! The legacy ICPC problem package, which Kattis and DOMjudge import.
//!
//! Nothing in it depends on the user's language, so a seed always gives the same bytes.

mod programs;
mod statement;

use anyhow::Context as _;
use gridlab_problem::Task;
use gridlab_problem::suite::samples;
use gridlab_words::ENGLISH;

use super::PackFile;
use crate::pack::choose::NamedTest;

/// The package's settings. A folder that has this file is a package.
pub(crate) const SETTINGS_FILE: &str = "problem.yaml";
/// The folder of its tests.
pub(crate) const DATA_FOLDER: &str = "data";

/// Everything but the tests.
pub(super) fn problem_files(task: &'static dyn Task) -> anyhow::Result<Vec<PackFile>> {
    let programs = task.programs().context("it has no programs")?;
    let statement = task.statement();

    let title = statement.title.in_language(ENGLISH);
    let mut files = vec![
        PackFile::new(SETTINGS_FILE, settings(task, &title)?),
        // The format itself has no time limit; this file is DOMjudge's way to give one.
        PackFile::new(".timelimit", format!("{}\n", task.time_limit().as_secs_f64())),
    ];
    files.extend(statement::files(&statement, task)?);
    files.extend(programs::files(&programs, task)?);
    Ok(files)
}

pub(super) fn test_files(
    tests: &[NamedTest],
    task: &'static dyn Task,
) -> anyhow::Result<Vec<PackFile>> {
    let samples = samples(task)?;
    let mut files = Vec::new();
    for (number, NamedTest { shape, test }) in (1..).zip(tests) {
        let is_sample = samples.iter().any(|sample| sample.input == test.input);
        let group = if is_sample { "sample" } else { "secret" };
        let stem = format!("{DATA_FOLDER}/{group}/{number:02}-{shape}");
        files.push(PackFile::new(format!("{stem}.in"), &test.input));
        files.push(PackFile::new(format!("{stem}.ans"), &test.expected));
    }
    Ok(files)
}

fn settings(task: &'static dyn Task, title: &str) -> anyhow::Result<String> {
    // A JSON string is a YAML string too.
    let name = serde_json::to_string(title)?;
    let validation = if task.has_checker() {
        "validation: custom"
    } else {
        // Left alone, the default comparison would take `e` for `E`.
        "validation: default\nvalidator_flags: case_sensitive"
    };
    let memory = task.memory_limit_mb();
    Ok(format!(
        "name: {name}\n\
         # Fill in the licence, and add its rights_owner.\n\
         license: unknown\n\
         {validation}\n\
         limits:\n  memory: {memory}\n"
    ))
}
