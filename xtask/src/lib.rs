//! What the tasks and the black-box tests share: finding the workspace, building its binaries,
//! listing files and comparing snapshots.

use std::collections::BTreeMap;
use std::env;
use std::panic::{self, AssertUnwindSafe};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use serde_json::Value;
use walkdir::WalkDir;

/// Executables, by the names of their targets.
pub type Binaries = BTreeMap<String, PathBuf>;

/// What `cargo test --workspace` builds. Asking for the same targets builds nothing twice.
pub const TEST_TARGETS: [&str; 2] = ["--workspace", "--all-targets"];

/// The solvers, as their users get them.
pub const RELEASE_TARGETS: [&str; 3] = ["--release", "--workspace", "--exclude=xtask"];

/// The environment variables that could change what a program prints.
const OUTPUT_VARIABLES: [&str; 5] =
    ["COLUMNS", "NO_COLOR", "CLICOLOR", "CLICOLOR_FORCE", "RUST_BACKTRACE"];

/// The workspace's top folder.
pub fn root() -> PathBuf {
    // Cargo sets this at run time too, which stays right after a checkout is moved.
    let xtask = match env::var_os("CARGO_MANIFEST_DIR") {
        Some(folder) => PathBuf::from(folder),
        None => PathBuf::from(env!("CARGO_MANIFEST_DIR")),
    };
    xtask.parent().expect("xtask is inside the workspace").to_owned()
}

/// The cargo that runs us, in the workspace's top folder.
pub fn cargo() -> Command {
    let program = env::var_os("CARGO").unwrap_or("cargo".into());
    let mut cargo = Command::new(program);
    cargo.current_dir(root());
    // The build replaces xtask's own file, which Windows forbids while it runs.
    if cfg!(windows) {
        cargo.env("CARGO_TARGET_DIR", root().join("target").join("from-xtask"));
    }
    // These describe xtask's own package. Some build scripts watch them, and would run again.
    for (name, _) in env::vars_os() {
        let text = name.to_string_lossy();
        if text.starts_with("CARGO_PKG_") || text.starts_with("CARGO_MANIFEST_") {
            cargo.env_remove(&name);
        }
    }
    cargo
}

/// Runs `cargo build` with `arguments`, and returns the programs that it made.
pub fn build(arguments: &[&str]) -> Result<Binaries> {
    let mut cargo = cargo();
    cargo.args(["build", "--message-format=json-render-diagnostics"]).args(arguments);
    let output = cargo.stderr(Stdio::inherit()).output().context("cannot run cargo")?;
    ensure!(output.status.success(), "the build failed");

    let mut binaries = Binaries::new();
    for message in serde_json::Deserializer::from_slice(&output.stdout).into_iter() {
        let message: Value = message?;
        if let Some(path) = message["executable"].as_str()
            && let Some(name) = message["target"]["name"].as_str()
            && message["profile"]["test"] == false
        {
            binaries.insert(name.to_owned(), path.into());
        }
    }
    Ok(binaries)
}

/// A command whose output is the same for everyone: no colour, the usual width, and no input.
pub fn clean_command(program: impl AsRef<Path>) -> Command {
    let mut command = Command::new(program.as_ref());
    for name in OUTPUT_VARIABLES {
        command.env_remove(name);
    }
    // This outranks the rest of the locale, so the output is English on any machine.
    command.env("LANGUAGE", "en");
    command.stdin(Stdio::null());
    command
}

/// Every file in `folder` and its subfolders, in order, as a path from `folder`.
pub fn files_under(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for entry in WalkDir::new(folder).min_depth(1).follow_links(true) {
        let path = match entry {
            Ok(entry) if entry.file_type().is_dir() => continue,
            Ok(entry) => entry.into_path(),
            Err(error) => match error.path() {
                // A broken link is listed, so that only the case that needs it fails.
                Some(path) if path.is_symlink() && !path.exists() => path.to_owned(),
                _ => return Err(error).context(format!("cannot read {}", folder.display())),
            },
        };
        files.push(path.strip_prefix(folder)?.to_owned());
    }
    files.sort();
    Ok(files)
}

/// The folder that holds every snapshot.
pub fn snapshot_folder() -> PathBuf {
    root().join("xtask").join("snapshots")
}

/// Whether `text` equals the snapshot `SUBFOLDER/NAME.snap`. If not, insta prints the difference.
#[must_use]
pub fn matches_snapshot(subfolder: &str, name: &str, text: &str) -> bool {
    let mut settings = insta::Settings::new();
    settings.set_snapshot_path(snapshot_folder().join(subfolder));
    settings.set_prepend_module_to_snapshot(false);
    settings.set_omit_expression(true);

    // insta panics on a mismatch. Catching that lets the caller go on to its next snapshot.
    let compare = || settings.bind(|| insta::assert_snapshot!(name, text));
    panic::catch_unwind(AssertUnwindSafe(compare)).is_ok()
}
