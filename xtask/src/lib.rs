//! Finding the workspace and building its binaries, for the tasks and for the black-box tests.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::OnceLock;

use anyhow::{Context, Result, ensure};

/// Executables, by the names of their targets.
pub type Binaries = BTreeMap<String, PathBuf>;

/// The workspace's top folder.
pub fn root() -> PathBuf {
    // Cargo sets this at run time too, which stays right after a checkout is moved.
    let xtask = std::env::var_os("CARGO_MANIFEST_DIR").unwrap_or(env!("CARGO_MANIFEST_DIR").into());
    Path::new(&xtask).parent().expect("xtask is inside the workspace").to_owned()
}

/// The cargo that runs us, in the workspace's top folder.
pub fn cargo() -> Command {
    let mut cargo = Command::new(std::env::var_os("CARGO").unwrap_or("cargo".into()));
    // Some build scripts watch these, and would be run again for our package's sake.
    let ours = |name: &str| name.starts_with("CARGO_PKG_") || name.starts_with("CARGO_MANIFEST_");
    for (name, _) in std::env::vars_os().filter(|(name, _)| name.to_str().is_some_and(ours)) {
        cargo.env_remove(name);
    }
    cargo.current_dir(root());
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
        let message: serde_json::Value = message?;
        if let Some(path) = message["executable"].as_str()
            && let Some(name) = message["target"]["name"].as_str()
            && message["profile"]["test"] == false
        {
            binaries.insert(name.to_owned(), path.into());
        }
    }
    Ok(binaries)
}

/// What `cargo test --workspace` builds, so that asking for the binaries builds nothing twice.
pub const AS_FOR_TESTS: [&str; 2] = ["--workspace", "--all-targets"];

/// The path of a workspace binary or example, built once in this test's own profile.
///
/// # Panics
/// If the build fails or makes no such program.
pub fn binary(name: &str) -> PathBuf {
    static BINARIES: OnceLock<Binaries> = OnceLock::new();
    let profile = if cfg!(debug_assertions) { "--profile=dev" } else { "--release" };
    let arguments = [&AS_FOR_TESTS[..], &[profile, "--quiet"]].concat();
    BINARIES.get_or_init(|| build(&arguments).expect("the workspace builds"))[name].clone()
}
