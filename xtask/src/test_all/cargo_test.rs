//! The workspace's unit, property, black-box and doc tests.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::Stdio;

use anyhow::{Context, Result, anyhow};

use super::{Tally, files_under, snapshots, stem};

pub(super) fn run(tally: &mut Tally) -> Result<()> {
    let references = tempfile::NamedTempFile::new()?;
    let mut cargo = xtask::cargo();
    cargo.args(["test", "--workspace", "--no-fail-fast", "--quiet"]);
    cargo.env("INSTA_SNAPSHOT_REFERENCES_FILE", references.path());
    let mut child = cargo.stdout(Stdio::piped()).spawn().context("cannot run cargo")?;

    let mut failed = 0;
    for line in BufReader::new(child.stdout.take().context("no output")?).split(b'\n') {
        let line = String::from_utf8_lossy(&line?).into_owned();
        if let Some(summary) = line.strip_prefix("test result: ") {
            tally.passed += count(summary, "passed;");
            failed += count(summary, "failed;");
        } else if !line.is_empty() && !line.starts_with("running ") {
            println!("{line}");
        }
    }
    tally.failed += failed;
    let status = child.wait()?;
    if status.success() {
        report_unused_snapshots(&std::fs::read_to_string(references)?, tally)?;
    } else if failed == 0 {
        tally.record("cargo test", Err(anyhow!("{status}")));
    }
    Ok(())
}

/// The number before `word` in a line such as `ok. 3 passed; 0 failed; 1 ignored`.
fn count(summary: &str, word: &str) -> usize {
    let before = summary.split_once(word).map_or("", |(before, _)| before);
    before.split_whitespace().next_back().and_then(|number| number.parse().ok()).unwrap_or(0)
}

fn report_unused_snapshots(references: &str, tally: &mut Tally) -> Result<()> {
    let folder = snapshots::folder().join(snapshots::OF_TESTS);
    for file in if folder.exists() { files_under(&folder)? } else { Vec::new() } {
        if let Some(name) = stem(&file, &["snap"])
            && !references.lines().any(|used| Path::new(used).ends_with(&file))
        {
            tally.record(&name, Err(anyhow!("no test uses this snapshot; delete it")));
        }
    }
    Ok(())
}
