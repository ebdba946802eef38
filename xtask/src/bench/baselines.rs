//! The C++ programs in `xtask/baseline`.

use std::ffi::{OsStr, OsString};
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};

const FLAGS: [&str; 3] = ["-std=c++17", "-O3", "-march=native"];

pub(super) fn find_compiler() -> Result<OsString> {
    let choices = match std::env::var_os("CXX") {
        Some(chosen) => vec![chosen],
        None => ["g++", "clang++", "c++"].map(OsString::from).to_vec(),
    };
    let works = |name: &OsString| {
        Command::new(name).arg("--version").output().is_ok_and(|output| output.status.success())
    };
    choices
        .into_iter()
        .find(works)
        .context("the benchmark needs a C++ compiler for its baselines: install g++, or set CXX")
}

/// Builds each `NAME.cpp` as `folder/NAME`.
pub(super) fn build(compiler: &OsStr, folder: &Path) -> Result<()> {
    for entry in xtask::root().join("xtask/baseline").read_dir()? {
        let source = entry?.path();
        if let Some(name) = source.file_stem()
            && source.extension().is_some_and(|extension| extension == "cpp")
        {
            eprintln!("building {}.cpp", name.display());
            let mut command = Command::new(compiler);
            command.args(FLAGS).arg(&source).arg("-o").arg(folder.join(name));
            ensure!(command.status()?.success(), "cannot build {}", source.display());
        }
    }
    Ok(())
}
