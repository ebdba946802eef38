//! What is to be run, and what comes of it.

use std::ffi::OsString;
use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::confinement::Confinement;
use super::output::read_part;

/// The files in [`Job::streams`].
pub const STDIN: &str = "stdin";
pub const STDOUT: &str = "stdout";
pub const STDERR: &str = "stderr";

/// The variables that name a warm process's two pipes.
pub(super) const REQUESTS: &str = "GRIDLAB_REQUESTS";
pub(super) const REPLIES: &str = "GRIDLAB_REPLIES";

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Limits {
    pub time: Duration,
    pub memory_mb: u64,
}

/// One run of one program. Its paths are `OsString`s, because JSON takes only UTF-8 in a `PathBuf`.
#[derive(Clone, Serialize, Deserialize)]
pub struct Job {
    pub command: Vec<OsString>,
    /// The folder that it runs in.
    pub folder: OsString,
    /// The folder that holds its standard streams.
    pub streams: OsString,
    /// A file to which it may write its answer, in place of standard output.
    pub answer_file: Option<OsString>,
    pub limits: Limits,
    /// It has no effect where a program's own file gives the size of its stack.
    pub stack_mb: u64,
    /// A library that Linux loads before the program. As a variable it would reach the supervisor too.
    pub preload: Option<OsString>,
    /// Without one, it has all the user's rights.
    pub confinement: Option<Confinement>,
    /// All its variables; of two with one name, the later counts.
    #[serde(skip)]
    pub environment: Vec<(OsString, OsString)>,
}

impl Job {
    /// The answer file if the program has written to it, and otherwise standard output.
    pub fn answer_path(&self) -> PathBuf {
        let start = |file: &OsString| read_part(file.as_ref(), 0, 1 << 10).unwrap_or_default();
        match &self.answer_file {
            Some(file) if !start(file).trim().is_empty() => file.into(),
            _ => self.stream(STDOUT),
        }
    }

    pub fn stream(&self, name: &str) -> PathBuf {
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
pub struct Usage {
    pub ending: Ending,
    pub time: Duration,
    pub peak_bytes: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ending {
    Status(i32),
    /// The system ended it, with this signal or exception.
    Crash(i32),
    OutOfTime,
    OutOfMemory,
    TooMuchOutput,
    /// It is confined, and its files have outgrown their room.
    FolderFull,
}
