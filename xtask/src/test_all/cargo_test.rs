//! The workspace's unit, property, black-box and doc tests.

use std::fs;
use std::io::{BufRead, BufReader};
use std::process::Stdio;

use anyhow::{Context, Result};
use tempfile::NamedTempFile;

use super::Tally;
use super::snapshots;

/// Runs `cargo test`, and adds its results to `tally`.
pub(super) fn run(tally: &mut Tally) -> Result<()> {
    // insta lists here every snapshot that a test compares.
    let references = NamedTempFile::new()?;
    let mut cargo = xtask::cargo();
    cargo.args(["test", "--workspace", "--no-fail-fast", "--quiet"]);
    cargo.env("INSTA_SNAPSHOT_REFERENCES_FILE", references.path());
    let mut child = cargo.stdout(Stdio::piped()).spawn().context("cannot run cargo")?;
    let stdout = child.stdout.take().context("cannot read cargo's output")?;

    let mut failed = 0;
    for line in BufReader::new(stdout).split(b'\n') {
        let bytes = line?;
        let line = String::from_utf8_lossy(&bytes);
        if let Some(summary) = line.strip_prefix("test result: ") {
            tally.passed += number_before("passed;", summary).unwrap_or(0);
            failed += number_before("failed;", summary).unwrap_or(0);
        } else if !line.is_empty() && !line.starts_with("running ") {
            println!("{line}");
        }
    }
    tally.failed += failed;

    let status = child.wait()?;
    if status.success() {
        // Only now is the list complete: a test that fails may stop before some of its snapshots.
        let references = fs::read_to_string(references)?;
        for name in snapshots::without_test(&references)? {
            tally.fail(&name, "no test uses this snapshot; delete it");
        }
    } else if failed == 0 {
        tally.fail("cargo test", &status.to_string());
    }
    Ok(())
}

/// The number before `word` in a line such as `ok. 3 passed; 0 failed; 1 ignored`.
fn number_before(word: &str, summary: &str) -> Option<usize> {
    let (before, _) = summary.split_once(word)?;
    let last_word = before.split_whitespace().next_back()?;
    last_word.parse().ok()
}
