//! The host of a compiled program: a library of ours that forks it, before its `main`, for each input.
//!
//! The program's own file stays just as it was built. A run takes a tenth of a fresh process's time.

use std::path::PathBuf;

use super::compile::run_own_command;
use crate::process::ScratchDir;
use crate::toolchain::find;

const SOURCE: &str = include_str!("fork_host.c");

/// The library's path, if this is Linux and a C compiler builds it.
pub(super) fn library(scratch: &ScratchDir) -> Option<PathBuf> {
    scratch.fork_library.get_or_init(|| build_library(scratch)).clone()
}

fn build_library(scratch: &ScratchDir) -> Option<PathBuf> {
    let compiler = ["gcc", "cc", "clang"].iter().find_map(|tool| find(tool.as_ref()))?;
    let folder = scratch.folder().ok()?.keep();
    // The loader would split such a path in two.
    if !cfg!(target_os = "linux") || folder.to_string_lossy().contains([' ', ':']) {
        return None;
    }
    scratch.write_files(&folder, &[("host.c", SOURCE)]).ok()?;
    let arguments = ["-shared", "-fPIC", "host.c", "-o", "host.so"];
    run_own_command(scratch, &folder, &compiler, &arguments).ok()?.then(|| folder.join("host.so"))
}
