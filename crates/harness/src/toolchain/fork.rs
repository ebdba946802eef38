//! The host of a compiled program: a library of ours that forks it, before its `main`, for each input.
//!
//! The program's own file stays just as it was built. A run takes a tenth of a fresh process's time.

use std::path::PathBuf;

use super::command::find;
use super::compile::{COMPILER_LIMITS, COMPILER_STACK_MB};
use super::environment;
use crate::process::{Ending, Job, STDIN, ScratchDir};

const SOURCE: &str = include_str!("support/unix/fork_host.c");

/// The library's path, if this is Linux and a C compiler builds it.
pub(super) fn build_library(scratch: &ScratchDir) -> Option<PathBuf> {
    let compiler = ["gcc", "cc", "clang"].iter().find_map(|tool| find(tool.as_ref()))?;
    let folder = scratch.folder().ok()?.keep();
    // The loader would split such a path in two.
    if !cfg!(target_os = "linux") || folder.to_string_lossy().contains([' ', ':']) {
        return None;
    }
    scratch.write_files(&folder, &[(STDIN, ""), ("host.c", SOURCE)]).ok()?;
    let mut command = vec![compiler.into_os_string()];
    command.extend(["-shared", "-fPIC", "host.c", "-o", "host.so"].map(Into::into));
    let mut environment = environment::for_compiler();
    environment.push(("TMPDIR".into(), folder.clone().into()));
    let job = Job {
        command,
        folder: folder.clone().into(),
        streams: folder.clone().into(),
        answer_file: None,
        limits: COMPILER_LIMITS,
        stack_mb: COMPILER_STACK_MB,
        preload: None,
        environment,
    };
    let usage = job.run(&|| false).ok()??;
    (usage.ending == Ending::Status(0)).then(|| folder.join("host.so"))
}
