//! What is to be run, and what comes of it.

use std::ffi::OsString;
use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::confinement::Confinement;
use super::read::read_part;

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
    /// It has no effect where a program's own file gives the size of its stack.
    pub(crate) stack_mb: u64,
    /// A library that Linux loads before the program. As a variable it would reach the supervisor too.
    pub(crate) preload: Option<OsString>,
    /// Without one, it has all the user's rights.
    pub(crate) confinement: Option<Confinement>,
    /// All its variables; of two with one name, the later counts.
    #[serde(skip)]
    pub(crate) environment: Vec<(OsString, OsString)>,
}

impl Job {
    /// The answer file if the program has written to it, and otherwise standard output.
    pub(crate) fn answer_path(&self) -> PathBuf {
        let start = |file: &OsString| read_part(file.as_ref(), 0, 1 << 10).unwrap_or_default();
        match &self.answer_file {
            Some(file) if !start(file).trim().is_empty() => file.into(),
            _ => self.stream(STDOUT),
        }
    }

    pub(crate) fn stream(&self, name: &str) -> PathBuf {
        Path::new(&self.streams).join(name)
    }

    /// These words as a command in its folder and with its streams, but without its variables.
    pub(super) fn to_command(&self, words: &[OsString]) -> io::Result<Command> {
        let mut command = Command::new(&words[0]);
        command.args(&words[1..]).current_dir(&self.folder);
        if let Some(library) = &self.preload {
            command.env("LD_PRELOAD", library);
        }
        command.stdin(File::open(self.stream(STDIN))?);
        command.stdout(File::create(self.stream(STDOUT))?);
        command.stderr(File::create(self.stream(STDERR))?);
        Ok(command)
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
    /// The system ended it, with this signal or exception.
    Crash(i32),
    OutOfTime,
    OutOfMemory,
    TooMuchOutput,
    /// It is confined, and its files have outgrown their room.
    FolderFull,
}
