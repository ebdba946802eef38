//! `cargo xtask test-all`: carries on after a failure, and counts everything.

mod cargo_test;
mod fixture;
mod snapshots;

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result, anyhow};
use xtask::{AS_FOR_TESTS, Binaries, root};

use self::fixture::Fixture;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Run only the fixtures whose PROBLEM/NAME contains this
    filter: Option<String>,

    /// Update the snapshots; a .out file is never changed
    #[arg(long, conflicts_with = "dir")]
    accept: bool,

    /// Run only this outside folder of .in and .out pairs, writing nothing there
    #[arg(long, requires = "problem")]
    dir: Option<PathBuf>,

    /// The problem of the outside folder
    #[arg(long, requires = "dir")]
    problem: Option<String>,

    /// The edition of the outside folder
    #[arg(long, requires = "dir")]
    edition: Option<String>,
}

#[derive(Default)]
struct Tally {
    passed: usize,
    failed: usize,
}

impl Tally {
    fn record(&mut self, name: &str, result: Result<()>) {
        match result {
            Ok(()) => self.passed += 1,
            Err(error) => {
                self.failed += 1;
                println!("FAILED {name}: {error:#}\n");
            }
        }
    }
}

pub(crate) fn run(args: &Args) -> Result<ExitCode> {
    if let Some(status) = snapshots::rerun_with_our_settings(args.accept)? {
        return Ok(status);
    }
    let binaries = xtask::build(&AS_FOR_TESTS)?;
    let mut tally = Tally::default();
    let is_wanted = |name: &str| args.filter.as_ref().is_none_or(|filter| name.contains(filter));

    let mut fixtures = match (&args.dir, &args.problem) {
        (Some(dir), Some(problem)) => Fixture::outside(dir, problem, args.edition.as_deref())?,
        _ => Fixture::ours(&root().join("fixtures"))?,
    };
    fixtures.retain(|fixture| is_wanted(&fixture.id()));
    if fixtures.is_empty() {
        tally.record("fixtures", Err(anyhow!("no case was found")));
    }
    for fixture in &fixtures {
        tally.record(&fixture.id(), check(fixture, &binaries, args.dir.is_none()));
    }
    println!("fixtures: {} of {} are right", tally.passed, fixtures.len());

    if args.dir.is_none() {
        for orphan in snapshots::without_fixture(&fixtures)?.iter().filter(|name| is_wanted(name)) {
            tally.record(orphan, Err(anyhow!("this snapshot has no fixture; delete it")));
        }
        if args.filter.is_none() {
            cargo_test::run(&mut tally)?;
        }
    }
    println!("{} passed, {} failed", tally.passed, tally.failed);
    Ok(ExitCode::from(u8::from(tally.failed > 0)))
}

fn check(fixture: &Fixture, binaries: &Binaries, has_snapshot: bool) -> Result<()> {
    let binary = binaries.get(&fixture.problem).context("no binary has this problem's name")?;
    let transcript = fixture.run(binary)?;
    if has_snapshot { snapshots::compare(fixture, &transcript) } else { Ok(()) }
}

/// Every file under `folder`, in order, as a path from there.
fn files_under(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for entry in folder.read_dir().with_context(|| format!("cannot read {}", folder.display()))? {
        let name = PathBuf::from(entry?.file_name());
        if folder.join(&name).is_dir() {
            files.extend(files_under(&folder.join(&name))?.iter().map(|file| name.join(file)));
        } else {
            files.push(name);
        }
    }
    files.sort();
    Ok(files)
}

/// `path` without its extension and with forward slashes, if that is one of `extensions`.
fn stem(path: &Path, extensions: &[&str]) -> Option<String> {
    let is_match = extensions.contains(&path.extension()?.to_str()?);
    is_match
        .then(|| path.with_extension("").to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/"))
}
