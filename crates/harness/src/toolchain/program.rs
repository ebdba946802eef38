//! A program that is ready to run, and running a compiler to get one.

use std::ffi::OsString;
use std::fs::File;
use std::time::Duration;

use anyhow::Context as _;

use crate::process::{Ending, Job, Limits, STDERR, STDIN, STDOUT, ScratchDir, read_start};

const MAX_COMPLAINT_BYTES: u64 = 4 << 10;

pub(crate) struct Program {
    pub(crate) command: Vec<OsString>,
    pub(crate) environment: Vec<(&'static str, OsString)>,
    pub(crate) limits: Limits,
    /// Whether it starts a virtual machine for each run.
    pub(crate) starts_slowly: bool,
}

/// Runs a compiler in the user's folder, and gives its output or else its complaint.
pub(super) fn compile(
    scratch: &ScratchDir,
    command: Vec<OsString>,
) -> anyhow::Result<Result<String, String>> {
    let folder = scratch.folder()?;
    let job = Job {
        command,
        folder: ".".into(),
        streams: folder.path().into(),
        answer_file: None,
        limits: Limits { time: Duration::from_secs(60), memory_mb: 4096 },
        environment: vec![("TMPDIR".into(), folder.path().into()), unicode_locale()],
    };
    File::create(job.stream(STDIN))?;
    let usage = job.run(&|| false)?.context("the compiler was cancelled")?;
    let output = read_start(&job.stream(STDOUT), MAX_COMPLAINT_BYTES);
    Ok(match usage.ending {
        Ending::Status(0) => Ok(output),
        Ending::Status(_) => Err(read_start(&job.stream(STDERR), MAX_COMPLAINT_BYTES) + &output),
        _ => Err("the compiler crashed, or ran out of time or memory".into()),
    })
}

/// Java cannot open a file with a Korean name in the plain C locale.
pub(crate) fn unicode_locale() -> (OsString, OsString) {
    let locale = if cfg!(target_os = "linux") { "C.UTF-8" } else { "en_US.UTF-8" };
    ("LC_ALL".into(), locale.into())
}

/// Whether a runtime says that it was refused memory.
pub(crate) fn says_out_of_memory(errors: &str) -> bool {
    let phrases = ["MemoryError", "std::bad_alloc", "heap out of memory", "memory allocation of"];
    phrases.iter().any(|phrase| errors.contains(phrase))
}
