//! The legacy ICPC problem package, which Kattis and DOMjudge import.
//!
//! Nothing in it depends on the user's language, so a seed always gives the same bytes.

mod programs;
mod statement;

use anyhow::Context as _;

use super::choose::NamedTest;
use super::file::PackFile;
use crate::messages::ENGLISH;
use crate::problem::{Edition, Judged};

/// The package's settings. A folder that has this file is a package.
pub(super) const SETTINGS_FILE: &str = "problem.yaml";
/// The folder of its tests.
pub(super) const DATA_FOLDER: &str = "data";

/// Everything but the tests.
pub(super) fn problem_files<P: Judged>(
    edition: &'static Edition<P::Format>,
) -> anyhow::Result<Vec<PackFile>> {
    let format = &edition.format;
    let programs = P::package_programs(format).context("it has no input validator")?;
    let statement = P::full_statement(format).context("it has no full statement")?;

    let title = statement.title.in_language(ENGLISH);
    let mut files = vec![
        PackFile::new(SETTINGS_FILE, settings::<P>(format, &title)?),
        // The format itself has no time limit; this file is DOMjudge's way to give one.
        PackFile::new(".timelimit", format!("{}\n", P::TIME_LIMIT.as_secs_f64())),
    ];
    files.extend(statement::files::<P>(&statement, format)?);
    files.extend(programs::files::<P>(&programs, edition)?);
    Ok(files)
}

pub(super) fn test_files<P: Judged>(tests: &[NamedTest<P>]) -> Vec<PackFile> {
    let samples = P::samples();
    let mut files = Vec::new();
    for (number, NamedTest { shape, test }) in (1..).zip(tests) {
        let group = if samples.contains(&test.case) { "sample" } else { "secret" };
        let stem = format!("{DATA_FOLDER}/{group}/{number:02}-{shape}");
        files.push(PackFile::new(format!("{stem}.in"), &test.input));
        files.push(PackFile::new(format!("{stem}.ans"), &test.expected));
    }
    files
}

fn settings<P: Judged>(format: &P::Format, title: &str) -> anyhow::Result<String> {
    // A JSON string is a YAML string too.
    let name = serde_json::to_string(title)?;
    let validation = match P::checker(format) {
        Some(_) => "validation: custom",
        // Left alone, the default comparison would take `e` for `E`.
        None => "validation: default\nvalidator_flags: case_sensitive",
    };
    let memory = P::memory_limit_mb(format);
    Ok(format!(
        "name: {name}\n\
         # Fill in the licence, and add its rights_owner.\n\
         license: unknown\n\
         {validation}\n\
         limits:\n  memory: {memory}\n"
    ))
}
