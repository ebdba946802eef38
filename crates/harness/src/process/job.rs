//! What a supervisor is asked to run, and what it reports.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::scratch::read_start;

/// The argument that makes one of our binaries a supervisor.
pub(super) const SUPERVISE: &str = "--supervise";

/// The files in [`Job::streams`].
pub(crate) const STDIN: &str = "stdin";
pub(crate) const STDOUT: &str = "stdout";
pub(crate) const STDERR: &str = "stderr";

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) struct Limits {
    pub(crate) time: Duration,
    pub(crate) memory_mb: u64,
}

/// One run of one program. Its paths are `OsString`s, because JSON takes only UTF-8 in a `PathBuf`.
#[derive(Serialize, Deserialize)]
pub(crate) struct Job {
    pub(crate) command: Vec<OsString>,
    /// The folder that it runs in.
    pub(crate) folder: OsString,
    /// The folder that holds its standard streams.
    pub(crate) streams: OsString,
    /// A file to which it may write its answer, in place of standard output.
    pub(crate) answer_file: Option<OsString>,
    pub(crate) limits: Limits,
    pub(crate) stack_mb: u64,
    /// All its variables; of two with one name, the later counts. The supervisor gets them, and the program inherits them.
    #[serde(skip)]
    pub(crate) environment: Vec<(OsString, OsString)>,
}

impl Job {
    /// The answer file if the program has written to it, and otherwise standard output.
    pub(crate) fn answer_path(&self) -> PathBuf {
        match &self.answer_file {
            Some(file) if !read_start(file.as_ref(), 1 << 10).trim().is_empty() => file.into(),
            _ => self.stream(STDOUT),
        }
    }

    pub(crate) fn stream(&self, name: &str) -> PathBuf {
        Path::new(&self.streams).join(name)
    }
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) struct Usage {
    pub(crate) ending: Ending,
    pub(crate) time: Duration,
    pub(crate) peak_bytes: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Ending {
    Status(i32),
    Signal(i32),
    OutOfTime,
    OutOfMemory,
    TooMuchOutput,
}
