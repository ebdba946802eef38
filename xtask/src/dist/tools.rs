//! The Python packages that do the packing, in a virtual environment of their own.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};

/// Hatchling writes the wheel, and `wheel` gives it its system's tag.
pub(super) const FOR_PACKING: [&str; 2] = ["hatchling==1.33.0", "wheel==0.48.0"];
/// Zig links against an older glibc than the machine's own.
pub(super) const FOR_LINUX: [&str; 2] = ["cargo-zigbuild==0.24.1", "ziglang==0.17.1"];

pub(super) struct Tools {
    /// The environment's folder of programs.
    programs: PathBuf,
}

impl Tools {
    pub(super) fn in_folder(folder: &Path) -> Result<Self> {
        let (python, programs) =
            if cfg!(windows) { ("python", "Scripts") } else { ("python3", "bin") };
        let made = run(Command::new(python).args(["-m", "venv"]).arg(folder));
        made.context("packing needs Python 3.10 or later, with its `venv` module")?;
        Ok(Self { programs: folder.join(programs) })
    }

    /// It takes no network if they are there already.
    pub(super) fn install(&self, packages: &[&str]) -> Result<()> {
        run(self
            .module("pip")
            .args(["install", "--quiet", "--disable-pip-version-check"])
            .args(packages))
    }

    /// `python -m NAME`.
    pub(super) fn module(&self, name: &str) -> Command {
        let mut python = Command::new(self.programs.join("python"));
        python.args(["-m", name]);
        python
    }

    /// Lets `command` find these tools before any others.
    pub(super) fn lend_to(&self, command: &mut Command) -> Result<()> {
        let path = env::var_os("PATH").unwrap_or_default();
        let folders = [self.programs.clone()].into_iter().chain(env::split_paths(&path));
        command.env("PATH", env::join_paths(folders)?);
        Ok(())
    }
}

pub(super) fn run(command: &mut Command) -> Result<()> {
    let status = command
        .status()
        .with_context(|| format!("cannot run {}", command.get_program().display()))?;
    let words = Vec::from_iter(command.get_args().map(|word| word.to_string_lossy())).join(" ");
    ensure!(status.success(), "`{} {words}` ended with {status}", command.get_program().display());
    Ok(())
}
