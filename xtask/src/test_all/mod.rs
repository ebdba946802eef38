//! `cargo xtask test-all`: carries on after a failure, and counts everything.

mod cargo_test;
mod fixture;
mod names;
mod snapshots;

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result};
use xtask::{Binaries, TEST_TARGETS};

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

impl Args {
    fn selects(&self, id: &str) -> bool {
        self.filter.as_ref().is_none_or(|filter| id.contains(filter))
    }

    /// Only the workspace's own fixtures have snapshots.
    fn uses_snapshots(&self) -> bool {
        self.dir.is_none()
    }
}

pub(crate) fn run(args: &Args) -> Result<ExitCode> {
    if let Some(status) = snapshots::rerun_with_strict_settings(args.accept)? {
        return Ok(status);
    }
    let binaries = xtask::build(&TEST_TARGETS)?;
    let fixtures = selected_fixtures(args)?;

    let mut tally = Tally::default();
    if fixtures.is_empty() {
        tally.fail("fixtures", "no case was found");
    }
    for fixture in &fixtures {
        match check(fixture, &binaries, args) {
            Ok(()) => tally.passed += 1,
            Err(error) => tally.fail(&fixture.id(), &format!("{error:#}")),
        }
    }
    println!("fixtures: {} of {} are right", tally.passed, fixtures.len());

    if args.uses_snapshots() {
        for id in snapshots::without_fixture(&fixtures)? {
            if args.selects(&id) {
                tally.fail(&id, "this snapshot has no fixture; delete it");
            }
        }
    }
    if args.dir.is_none() && args.filter.is_none() {
        cargo_test::run(&mut tally)?;
    }

    println!("{} passed, {} failed", tally.passed, tally.failed);
    Ok(if tally.failed == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

fn selected_fixtures(args: &Args) -> Result<Vec<Fixture>> {
    let mut fixtures = match (&args.dir, &args.problem) {
        (Some(dir), Some(problem)) => Fixture::in_folder(dir, problem, args.edition.as_deref())?,
        _ => Fixture::in_workspace()?,
    };
    fixtures.retain(|fixture| args.selects(&fixture.id()));
    Ok(fixtures)
}

fn check(fixture: &Fixture, binaries: &Binaries, args: &Args) -> Result<()> {
    let binary = binaries.get(&fixture.problem).context("no binary has this problem's name")?;
    let transcript = fixture.run(binary)?;
    if args.uses_snapshots() {
        snapshots::compare(fixture, &transcript)?;
    }
    Ok(())
}

/// The count of what has passed and failed so far.
#[derive(Default)]
struct Tally {
    passed: usize,
    failed: usize,
}

impl Tally {
    /// Counts one failure, and prints it.
    fn fail(&mut self, name: &str, reason: &str) {
        self.failed += 1;
        println!("FAILED {name}: {reason}\n");
    }
}
