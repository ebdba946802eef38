//! Whole rounds of `judge`, compilation included. They take minutes, so they run only on request.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use tempfile::TempDir;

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

/// A way of writing a program that must not make its round much longer.
struct Form {
    name: &'static str,
    problem: &'static str,
    program: &'static str,
    rewrite: fn(&str) -> String,
}

const FORMS: [Form; 3] = [
    Form {
        name: "java-exit",
        problem: "firestorm",
        program: "correct/Plain.java",
        rewrite: |text| text.replace("println(largest);", "println(largest); System.exit(0);"),
    },
    Form {
        name: "python-thread",
        problem: "lights",
        program: "correct/plain.py",
        rewrite: |text| {
            let settings = "sys.setrecursionlimit(10**6)\nthreading.stack_size(1 << 26)";
            let start = "threading.Thread(target=main).start()";
            let body = text.replace('\n', "\n    ");
            format!("import sys, threading\ndef main():\n    {body}\n{settings}\n{start}\n")
        },
    },
    Form {
        name: "javascript-module",
        problem: "lights",
        program: "correct/plain.js",
        rewrite: |text| format!("import fs from 'fs';\n{}", text.replace(r#"require("fs")"#, "fs")),
    },
];

const MAX_FORM_RATIO: f64 = 1.5;
const HEADER_FLOOR: f64 = 1.5;
const MAX_SECONDS: f64 = 30.0;

/// One command to time.
#[derive(Clone, Copy)]
struct Round<'a> {
    binary: &'a Path,
    flags: &'a [&'a str],
    source: &'a Path,
    is_accepted: bool,
    /// Without one, each round has an empty cache.
    cache: Option<&'a Path>,
}

/// Beside another build, or else beside `--fresh`.
pub(super) fn judging(bench: &Bench) -> Result<Table> {
    let mut table = Table::new("Round | Program | Other, s | Ours, s | Ratio");
    for (problem, program) in ROUNDS {
        if !starts(bench, &format!("rounds-{problem}-{program}")) {
            continue;
        }
        let source = path_of(problem, program);
        let is_accepted = program.starts_with("correct/");
        let ours = Round { is_accepted, ..Round::new(bench.ours(problem), &source) };
        let other_binary = bench.against.as_ref().map(|folder| folder.join(problem));
        let other = match &other_binary {
            Some(binary) => Round { binary, ..ours },
            None => Round { flags: &["--fresh"], ..ours },
        };
        let [other, ours] = in_turns(bench, [other, ours])?;
        let ratio = other / ours;
        table.push(&format!("{problem} | {program} | {other:.1} | {ours:.1} | {ratio:.1}x"));
    }
    Ok(table)
}

/// Each form beside the plain program.
pub(super) fn forms(bench: &Bench) -> Result<Table> {
    let mut table = Table::new("Form | Plain, s | This form, s | Ratio | At most");
    for Form { name, problem, program, rewrite } in FORMS {
        if !starts(bench, &format!("rounds-floor-{name}")) {
            continue;
        }
        let plain = path_of(problem, program);
        let folder = TempDir::new()?;
        let rewritten = save_rewritten(&plain, rewrite, &folder)?;
        let rounds = [&plain, &rewritten].map(|source| Round::new(bench.ours(problem), source));
        let [plain, form] = in_turns(bench, rounds)?;
        let checked = table.check_ceiling(name, form / plain, MAX_FORM_RATIO, "x");
        table.push(&format!("{name} | {plain:.1} | {form:.1} | {checked}"));
    }
    Ok(table)
}

/// `<bits/stdc++.h>` from the second round on, beside rounds whose cache cannot be written.
pub(super) fn header(bench: &Bench) -> Result<Table> {
    let mut table = Table::new("Header | No cache, s | First round, s | Later, s | Ratio | Floor");
    if !starts(bench, "rounds-floor-cpp-header") {
        return Ok(table);
    }
    let folder = TempDir::new()?;
    let include = |text: &str| format!("#include <bits/stdc++.h>\n{text}");
    let source = save_rewritten(&path_of("castle", "correct/plain.cpp"), include, &folder)?;
    let cached = Round { cache: Some(folder.path()), ..Round::new(bench.ours("castle"), &source) };
    let first = cached.seconds()?;
    let [without, later] = in_turns(bench, [Round { cache: Some(&source), ..cached }, cached])?;
    let checked = table.check_floor("cpp-header", without / later, HEADER_FLOOR);
    table.push(&format!("cpp-header | {without:.1} | {first:.1} | {later:.1} | {checked}"));
    Ok(table)
}

/// A Python program that takes seconds on every large input, and the same with ten times the work.
pub(super) fn slow_programs(bench: &Bench) -> Result<Table> {
    let mut table = Table::new("Slow program | Round | At most");
    let folder = TempDir::new()?;
    let slow = xtask::root().join("xtask/baseline/slow_castle.py");
    let ten_times = |text: &str| {
        text.replace(
            "max(best, max(room_sizes()))",
            "max(best, *(max(room_sizes()) for _ in range(10)))",
        )
    };
    let too_slow = save_rewritten(&slow, ten_times, &folder)?;
    for (name, source, is_accepted) in
        [("python-slow", &slow, true), ("python-too-slow", &too_slow, false)]
    {
        if starts(bench, &format!("rounds-floor-{name}")) {
            let [seconds] = in_turns(
                bench,
                [Round { is_accepted, ..Round::new(bench.ours("castle"), source) }],
            )?;
            let checked = table.check_ceiling(name, seconds, MAX_SECONDS, " s");
            table.push(&format!("{name} | {checked}"));
        }
    }
    Ok(table)
}

/// Whether this row is wanted. If so, says that it starts.
fn starts(bench: &Bench, row: &str) -> bool {
    let is_wanted = bench.asks_for("rounds") && bench.wants(row);
    if is_wanted {
        eprintln!("measuring {row}");
    }
    is_wanted
}

fn path_of(problem: &str, program: &str) -> PathBuf {
    xtask::root().join(format!("crates/{problem}/tests/programs/{program}"))
}

fn save_rewritten(source: &Path, rewrite: fn(&str) -> String, folder: &TempDir) -> Result<PathBuf> {
    let text = fs::read_to_string(source)?;
    let rewritten = rewrite(&text);
    ensure!(rewritten != text, "{} has no place for this change", source.display());
    let path = folder.path().join(source.file_name().context("a source has a name")?);
    fs::write(&path, rewritten)?;
    Ok(path)
}

/// The median time of each round, in seconds.
fn in_turns<const N: usize>(bench: &Bench, rounds: [Round<'_>; N]) -> Result<[f64; N]> {
    let mut times = rounds.map(|_| Vec::new());
    for _ in 0..bench.rounds {
        for (round, so_far) in rounds.iter().zip(&mut times) {
            so_far.push(round.seconds()?);
        }
    }
    Ok(times.map(|mut seconds| {
        seconds.sort_by(f64::total_cmp);
        seconds[seconds.len() / 2]
    }))
}

impl<'a> Round<'a> {
    fn new(binary: &'a Path, source: &'a Path) -> Self {
        Self { binary, flags: &[], source, is_accepted: true, cache: None }
    }

    fn seconds(&self) -> Result<f64> {
        let empty = TempDir::new()?;
        let mut judge = Command::new(self.binary);
        judge.args(["judge", "--json", "--no-fix"]).args(self.flags).arg(self.source);
        judge.env("XDG_CACHE_HOME", self.cache.unwrap_or(empty.path()));
        let start = Instant::now();
        let output =
            judge.output().with_context(|| format!("cannot run {}", self.binary.display()))?;
        let expected = if self.is_accepted { 0 } else { 1 };
        ensure!(output.status.code() == Some(expected), "{judge:?} ended with {}", output.status);
        Ok(start.elapsed().as_secs_f64())
    }
}
