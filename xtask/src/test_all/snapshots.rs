//! The snapshots, checked more strictly than insta does alone: no environment variable can make a
//! mismatch pass, and a snapshot that nothing uses is a failure.

use std::collections::{BTreeMap, BTreeSet};
use std::ffi::OsString;
use std::path::Path;
use std::process::{Command, ExitCode};
use std::{env, panic};

use anyhow::{Result, ensure};

use super::fixture::Fixture;
use super::names::names_under;

/// The snapshots in these folders belong to tests. All others belong to fixtures.
const TEST_FOLDERS: [&str; 3] = ["lessons/", "pictures/", "reports/"];

/// insta takes its settings from the environment. Unless they are exactly the strict ones, this runs
/// the task again with those, and returns how that ended.
pub(super) fn rerun_with_strict_settings(accept: bool) -> Result<Option<ExitCode>> {
    let update = if accept { "always" } else { "new" };
    let strict: BTreeMap<OsString, OsString> = BTreeMap::from([
        ("INSTA_UPDATE".into(), update.into()),
        ("INSTA_FORCE_PASS".into(), "0".into()),
        ("INSTA_WORKSPACE_ROOT".into(), xtask::root().into()),
    ]);
    let mut current: BTreeMap<OsString, OsString> = env::vars_os().collect();
    current.retain(|name, _| name.to_string_lossy().starts_with("INSTA_"));
    if current == strict {
        return Ok(None);
    }

    let mut command = Command::new(env::current_exe()?);
    command.args(env::args_os().skip(1));
    for name in current.keys() {
        command.env_remove(name);
    }
    command.envs(strict);
    let status = command.status()?;
    let code = status.code().unwrap_or(2);
    Ok(Some(ExitCode::from(code as u8)))
}

/// Compares the transcript of a fixture's run with its snapshot.
pub(super) fn compare(fixture: &Fixture, transcript: &str) -> Result<()> {
    let id = fixture.id();
    let (subfolder, name) = id.rsplit_once('/').unwrap_or(("", &id));

    // insta prints the difference and then panics. The panic's own message would add nothing.
    let usual_hook = panic::take_hook();
    panic::set_hook(Box::new(|_| {}));
    let matches = xtask::matches_snapshot(subfolder, name, transcript);
    panic::set_hook(usual_hook);

    ensure!(
        matches,
        "the snapshot differs or is missing; if this is right, run `cargo xtask test-all --accept {id}`"
    );
    Ok(())
}

/// The fixtures' snapshots that belong to none of `fixtures`.
pub(super) fn without_fixture(fixtures: &[Fixture]) -> Result<BTreeSet<String>> {
    let mut names = all_names()?;
    names.retain(|name| !belongs_to_a_test(name));
    for fixture in fixtures {
        names.remove(&fixture.id());
    }
    Ok(names)
}

/// The tests' snapshots that are not in `references`, insta's list of the files that it compared.
pub(super) fn without_test(references: &str) -> Result<BTreeSet<String>> {
    let is_used = |name: &str| {
        let file = format!("{name}.snap");
        references.lines().any(|used| Path::new(used).ends_with(&file))
    };
    let mut names = all_names()?;
    names.retain(|name| belongs_to_a_test(name) && !is_used(name));
    // The judge's tests need `sh`, so on Windows they do not run.
    names.retain(|name| cfg!(unix) || !name.starts_with("reports/"));
    Ok(names)
}

fn all_names() -> Result<BTreeSet<String>> {
    let folder = xtask::snapshot_folder();
    if !folder.exists() {
        return Ok(BTreeSet::new());
    }
    names_under(&folder, &["snap"])
}

fn belongs_to_a_test(name: &str) -> bool {
    TEST_FOLDERS.iter().any(|folder| name.starts_with(folder))
}
