//! Transcripts under insta, with the ways in which insta can be lenient closed off.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::panic;
use std::path::PathBuf;
use std::process::{Command, ExitCode};

use anyhow::{Result, anyhow};
use xtask::root;

use super::fixture::Fixture;
use super::{files_under, stem};

/// The snapshots in this folder belong to tests, not to fixtures.
pub(super) const OF_TESTS: &str = "pictures";

pub(super) fn folder() -> PathBuf {
    root().join("xtask").join("snapshots")
}

/// insta takes its settings from the environment, where they can make a mismatch pass. Unless they
/// are exactly ours, this runs the task again with ours, and returns how that ended.
pub(super) fn rerun_with_our_settings(accept: bool) -> Result<Option<ExitCode>> {
    let ours: BTreeMap<OsString, OsString> = BTreeMap::from([
        ("INSTA_UPDATE".into(), if accept { "always" } else { "new" }.into()),
        ("INSTA_FORCE_PASS".into(), "0".into()),
        ("INSTA_WORKSPACE_ROOT".into(), root().into()),
    ]);
    let mut given: BTreeMap<_, _> = std::env::vars_os().collect();
    given.retain(|name, _| name.to_string_lossy().starts_with("INSTA_"));
    if given == ours {
        return Ok(None);
    }
    let mut again = Command::new(std::env::current_exe()?);
    for name in given.keys() {
        again.env_remove(name);
    }
    let status = again.envs(ours).args(std::env::args_os().skip(1)).status()?;
    Ok(Some(ExitCode::from(status.code().map_or(2, |code| code as u8))))
}

pub(super) fn compare(fixture: &Fixture, transcript: &str) -> Result<()> {
    let id = fixture.id();
    let (subfolder, name) = id.rsplit_once('/').unwrap_or(("", &id));
    let mut settings = insta::Settings::new();
    settings.set_snapshot_path(folder().join(subfolder));
    settings.set_prepend_module_to_snapshot(false);
    settings.set_omit_expression(true);

    // insta has printed the diff by the time it panics.
    let hook = panic::take_hook();
    panic::set_hook(Box::new(|_| {}));
    let assert = || settings.bind(|| insta::assert_snapshot!(name, transcript));
    let result = panic::catch_unwind(panic::AssertUnwindSafe(assert));
    panic::set_hook(hook);
    result.map_err(|_| {
        anyhow!("the snapshot differs or is missing; if this is right, run `cargo xtask test-all --accept {id}`")
    })
}

/// The snapshots that belong to none of `fixtures`.
pub(super) fn without_fixture(fixtures: &[Fixture]) -> Result<Vec<String>> {
    let mut files = if folder().exists() { files_under(&folder())? } else { Vec::new() };
    files.retain(|file| !file.starts_with(OF_TESTS));
    let names = files.iter().filter_map(|file| stem(file, &["snap"]));
    Ok(names.filter(|name| fixtures.iter().all(|fixture| fixture.id() != *name)).collect())
}
