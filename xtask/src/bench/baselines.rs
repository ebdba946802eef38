//! The C++ programs in `xtask/baseline`.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};

const FLAGS: [&str; 3] = ["-std=c++17", "-O3", "-march=native"];

pub(super) struct Baselines {
    folder: PathBuf,
}

pub(super) fn find_compiler() -> Result<OsString> {
    let usual = ["g++", "clang++", "c++"].map(OsString::from);
    let mut choices =
        std::env::var_os("CXX").map_or(usual.to_vec(), |chosen| vec![chosen]).into_iter();
    choices
        .find(|name| {
            Command::new(name).arg("--version").output().is_ok_and(|run| run.status.success())
        })
        .context("the benchmark needs a C++ compiler for its baselines: install g++, or set CXX")
}

impl Baselines {
    pub(super) fn build(compiler: &OsString, folder: &Path) -> Result<Self> {
        for source in xtask::root().join("xtask/baseline").read_dir()? {
            let source = source?.path();
            if let Some(name) = source.file_stem()
                && source.extension().is_some_and(|extension| extension == "cpp")
            {
                eprintln!("building {}.cpp", name.display());
                let mut command = Command::new(compiler);
                command.args(FLAGS).arg(&source).arg("-o").arg(folder.join(name));
                ensure!(command.status()?.success(), "cannot build {}", source.display());
            }
        }
        Ok(Self { folder: folder.into() })
    }

    pub(super) fn path(&self, name: &str) -> PathBuf {
        self.folder.join(name)
    }
}
