//! Small things that several of these tests need.

use std::os::unix::fs::PermissionsExt;
use std::path::Path;
use std::{env, fs};

use serde_json::Value;
use unicode_width::UnicodeWidthStr;

use crate::support::{CommandExt, Outcome, TestDir, programs_folder};

/// Puts a script of this name first on the PATH of a `judge` command line.
pub(super) fn with_tool(dir: &TestDir, tool: &str, script: &str, line: &str) -> Outcome {
    let name = format!("bin/{tool}");
    dir.write(&name, format!("#!/bin/sh\n{script}\n"));
    fs::set_permissions(dir.path(&name), fs::Permissions::from_mode(0o755)).unwrap();
    let path = format!("{}:{}", dir.path("bin").display(), env::var("PATH").unwrap());
    dir.command(line).env("PATH", path).run()
}

/// Compiles a C or C++ source into the file `solution`.
pub(super) fn build_solution(dir: &TestDir, compiler: &str, source: &Path) {
    let program = dir.path("solution");
    let mut build = xtask::clean_command(compiler);
    build.args(["-O2", "-w", "-DONLINE_JUDGE"]).arg(source).arg("-lm").arg("-o").arg(&program);
    build.run().assert_success();
}

/// A problem's program from `tests/programs`, with each `old` replaced by its `new`.
#[track_caller]
pub(super) fn changed(problem: &str, program: &str, changes: &[[&str; 2]]) -> String {
    let mut text = fs::read_to_string(programs_folder(problem).join(program)).unwrap();
    for [old, new] in changes {
        assert!(text.contains(old), "{old:?} is not in {program}");
        text = text.replacen(old, new, 1);
    }
    text
}

/// Judges such a program.
#[track_caller]
pub(super) fn judge_changed(
    problem: &str,
    program: &str,
    changes: &[[&str; 2]],
    flags: &str,
) -> Value {
    let dir = TestDir::new();
    let name = program.rsplit('/').next().unwrap();
    dir.write(name, changed(problem, program, changes));
    dir.command(&format!("{problem} judge --json {flags}")).arg(name).run().json()
}

/// The command that a report offers under `title`.
#[track_caller]
pub(super) fn offered_command(report: &Outcome, title: &str) -> String {
    let mut lines = report.stdout.lines();
    assert!(lines.any(|line| line == title), "{title:?} is missing from {report}");
    let indented: Vec<_> = lines.take_while(|line| line.starts_with("  ")).collect();
    indented.join("\n")
}

#[track_caller]
pub(super) fn assert_fits_one_screen(report: &Outcome) {
    assert!(report.stdout.lines().all(|line| line.width() <= 80), "{report}");
    assert!(report.stdout.lines().count() <= 24, "{report}");
}

#[track_caller]
pub(super) fn assert_first_diagnostic(report: &Value, kind: &str, phrases: &[&str]) {
    let first = &report["diagnostics"][0];
    assert_eq!(first["kind"], kind, "{report}");
    for phrase in phrases {
        assert!(first["message"].as_str().unwrap().contains(phrase), "{phrase:?} in {report}");
    }
}

/// The rows of `out/results.csv`, after its headings.
pub(super) fn spreadsheet(dir: &TestDir) -> Vec<Vec<String>> {
    let text = dir.read("out/results.csv");
    assert!(text.starts_with("\u{feff}student,file,verdict,score,"), "{text}");
    let mut reader = csv::Reader::from_reader(text.as_bytes());
    reader.deserialize().map(Result::unwrap).collect()
}

/// The first cells of each row of that file, a space apart.
pub(super) fn starts(dir: &TestDir, cells: usize) -> Vec<String> {
    spreadsheet(dir).iter().map(|row| row[..cells].join(" ")).collect()
}
