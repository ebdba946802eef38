//! Whole rounds of `judge`, compilation included, beside another build or beside `--fresh`.

use std::path::Path;
use std::process::Command;
use std::time::Instant;

use anyhow::{Context, Result, ensure};

use super::setup::Bench;
use super::table::Table;

/// A problem, and one of its `tests/programs`.
const ROUNDS: [(&str, &str); 10] = [
    ("firestorm", "correct/Plain.java"),
    ("castle", "correct/plain.py"),
    ("lights", "correct/plain.py"),
    ("firestorm", "correct/plain.py"),
    ("lights", "correct/plain.js"),
    ("castle", "correct/plain.cpp"),
    ("castle", "faulty/reads_height_first.java"),
    ("lights", "faulty/keeps_last_switch.py"),
    ("castle", "faulty/sizes_sorted_as_text.js"),
    ("lights", "faulty/walks_diagonally.cpp"),
];

/// A round of the other build can take a minute, so these rows run only on request.
pub(super) fn judging(bench: &Bench) -> Result<Table> {
    let mut table = Table::new("Round | Program | Other, s | Ours, s | Ratio");
    for (problem, program) in ROUNDS {
        let row = format!("rounds-{problem}-{program}");
        if !bench.asks_for("rounds") || !bench.wants(&row) {
            continue;
        }
        eprintln!("measuring {row}");
        let source = xtask::root().join(format!("crates/{problem}/tests/programs/{program}"));
        let is_right = program.starts_with("correct/");
        let mut theirs = Vec::new();
        let mut ours = Vec::new();
        for _ in 0..bench.rounds {
            theirs.push(match &bench.against {
                Some(folder) => seconds(&folder.join(problem), &[], &source, is_right)?,
                None => seconds(bench.ours(problem), &["--fresh"], &source, is_right)?,
            });
            ours.push(seconds(bench.ours(problem), &[], &source, is_right)?);
        }
        let theirs = median(theirs);
        let ours = median(ours);
        let ratio = theirs / ours;
        table.push(&format!("{problem} | {program} | {theirs:.1} | {ours:.1} | {ratio:.1}x"));
    }
    Ok(table)
}

fn seconds(binary: &Path, flags: &[&str], source: &Path, is_right: bool) -> Result<f64> {
    let mut judge = Command::new(binary);
    judge.args(["judge", "--json"]).args(flags).arg(source);
    let start = Instant::now();
    let output = judge.output().with_context(|| format!("cannot run {}", binary.display()))?;
    let expected = if is_right { 0 } else { 1 };
    ensure!(output.status.code() == Some(expected), "{judge:?} ended with {}", output.status);
    Ok(start.elapsed().as_secs_f64())
}

fn median(mut seconds: Vec<f64>) -> f64 {
    seconds.sort_by(f64::total_cmp);
    seconds[seconds.len() / 2]
}
