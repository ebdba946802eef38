//! The workspace's unit, property, black-box and doc tests.

use std::fs;
use std::io::{BufRead, BufReader};
use std::process::{Child, Stdio};

use anyhow::{Context, Result};
use tempfile::NamedTempFile;

use super::Tally;
use super::snapshots;

/// Runs `cargo test`, and adds its results to `tally`.
pub(super) fn run(tally: &mut Tally) -> Result<()> {
    // insta lists here every snapshot that a test compares.
    let references = NamedTempFile::new()?;
    // Doc tests are mostly built on one core, so they run beside the others.
    let mut runs = Vec::new();
    for targets in ["--tests", "--doc"] {
        let mut cargo = xtask::cargo();
        cargo.args(["test", targets, "--workspace", "--no-fail-fast", "--quiet"]);
        cargo.env("INSTA_SNAPSHOT_REFERENCES_FILE", references.path());
        runs.push(cargo.stdout(Stdio::piped()).spawn().context("cannot run cargo")?);
    }
    let mut is_success = true;
    for run in runs {
        is_success &= count_results(run, tally)?;
    }
    // Only then is the list complete: a test that fails may stop before some of its snapshots.
    if is_success {
        for name in snapshots::without_test(&fs::read_to_string(references)?)? {
            tally.fail(&name, "no test uses this snapshot; delete it");
        }
    }
    Ok(())
}

/// Waits for one `cargo test`, and says whether it has succeeded.
fn count_results(mut cargo: Child, tally: &mut Tally) -> Result<bool> {
    let stdout = cargo.stdout.take().context("cannot read cargo's output")?;
    let failed_before = tally.failed;
    for line in BufReader::new(stdout).split(b'\n') {
        let bytes = line?;
        let line = String::from_utf8_lossy(&bytes);
        if let Some(summary) = line.strip_prefix("test result: ") {
            tally.passed += number_before("passed;", summary).unwrap_or(0);
            tally.failed += number_before("failed;", summary).unwrap_or(0);
        } else if !line.is_empty() && !line.starts_with("running ") {
            println!("{line}");
        }
    }
    let status = cargo.wait()?;
    if !status.success() && tally.failed == failed_before {
        tally.fail("cargo test", &status.to_string());
    }
    Ok(status.success())
}

/// The number before `word` in a line such as `ok. 3 passed; 0 failed; 1 ignored`.
fn number_before(word: &str, summary: &str) -> Option<usize> {
    let (before, _) = summary.split_once(word)?;
    let last_word = before.split_whitespace().next_back()?;
    last_word.parse().ok()
}
