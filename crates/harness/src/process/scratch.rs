//! The temporary folder that holds all that judging writes, and reading what a program left there.

use std::fs::File;
use std::io::{Read, Seek, SeekFrom};
use std::path::{self, Path};

use anyhow::Context as _;
use tempfile::TempDir;

use crate::text::decode;

pub(crate) struct ScratchDir(TempDir);

impl ScratchDir {
    pub(crate) fn new() -> anyhow::Result<Self> {
        let folder = TempDir::with_prefix_in("gridlab-", path::absolute(std::env::temp_dir())?);
        Ok(Self(folder.context("cannot make a temporary folder")?))
    }

    /// A new folder inside it.
    pub(crate) fn folder(&self) -> anyhow::Result<TempDir> {
        Ok(TempDir::new_in(&self.0)?)
    }
}

/// The text of a file's first bytes, or nothing if there is no such file.
pub(crate) fn read_start(path: &Path, bytes: u64) -> String {
    read_part(path, |_| 0, bytes).unwrap_or_default()
}

/// The text of a file's last bytes, or nothing if there is no such file.
pub(crate) fn read_end(path: &Path, bytes: u64) -> String {
    read_part(path, |length| length.saturating_sub(bytes), bytes).unwrap_or_default()
}

fn read_part(path: &Path, start: impl Fn(u64) -> u64, bytes: u64) -> Option<String> {
    // A program may have left anything at `path`, such as a pipe that would never end.
    let length = path.metadata().ok().filter(|entry| entry.is_file())?.len();
    let mut file = File::open(path).ok()?;
    file.seek(SeekFrom::Start(start(length))).ok()?;
    let mut part = Vec::new();
    file.take(bytes).read_to_end(&mut part).ok()?;
    Some(decode(&part))
}
