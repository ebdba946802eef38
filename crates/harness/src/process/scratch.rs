//! The temporary folder that holds all that judging writes, and reading what a program left there.

use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::{self, Path};

use anyhow::Context as _;
use tempfile::TempDir;

use crate::messages::message;
use crate::text::{decode, show_path};

/// More than a compiled program, or an answer, needs.
const ROOM_NEEDED: usize = 4 << 20;

pub(crate) struct ScratchDir(TempDir);

impl ScratchDir {
    pub(crate) fn new() -> anyhow::Result<Self> {
        let folder = TempDir::with_prefix_in("gridlab-", path::absolute(std::env::temp_dir())?);
        Ok(Self(or_trouble(folder)?))
    }

    /// A new folder inside it.
    pub(crate) fn folder(&self) -> anyhow::Result<TempDir> {
        or_trouble(TempDir::new_in(&self.0))
    }

    /// Makes one of its folders, and writes files there, each given as its path and its text.
    pub(crate) fn write_files(
        &self,
        folder: &Path,
        files: &[(impl AsRef<Path>, impl AsRef<str>)],
    ) -> anyhow::Result<()> {
        or_trouble(fs::create_dir_all(folder))?;
        for (name, text) in files {
            let path = folder.join(name);
            or_trouble(fs::create_dir_all(path.parent().unwrap_or(folder)))?;
            or_trouble(fs::write(path, text.as_ref()))?;
        }
        Ok(())
    }

    /// Fails if the disk is full. A program fails then too, through no fault of its own.
    pub(crate) fn check_room(&self) -> anyhow::Result<()> {
        let mut file = or_trouble(tempfile::tempfile_in(&self.0))?;
        or_trouble(file.write_all(&vec![1; ROOM_NEEDED]))
    }
}

fn or_trouble<T>(result: io::Result<T>) -> anyhow::Result<T> {
    // The error would name one of our own files, which means nothing to the user.
    result.map_err(|error| io::Error::from(error.kind())).with_context(|| {
        let folder = show_path(&std::env::temp_dir());
        message("run-no-temporary-folder").with("folder", folder).with("variable", "TMPDIR")
    })
}

/// The text of a file's first bytes, or nothing if there is no such file.
pub(crate) fn read_start(path: &Path, bytes: u64) -> String {
    read_part(path, 0, bytes).unwrap_or_default()
}

/// The text of a file. Of a long one, only about so many bytes of whole lines from each end.
pub(crate) fn read_ends(path: &Path, bytes: u64) -> String {
    let length = path.metadata().map_or(0, |file| file.len());
    if length <= 2 * bytes {
        return read_start(path, length);
    }
    let start = read_start(path, bytes);
    let end = read_part(path, length - bytes, bytes).unwrap_or_default();
    let start = start.rsplit_once('\n').map_or(start.as_str(), |(lines, _)| lines);
    let end = end.split_once('\n').map_or(end.as_str(), |(_, lines)| lines);
    format!("{start}\n ...\n{end}")
}

fn read_part(path: &Path, start: u64, bytes: u64) -> Option<String> {
    // A program may have left anything at `path`, such as a pipe that would never end.
    if !path.is_file() {
        return None;
    }
    let mut file = File::open(path).ok()?;
    file.seek(SeekFrom::Start(start)).ok()?;
    let mut part = Vec::new();
    file.take(bytes).read_to_end(&mut part).ok()?;
    Some(decode(&part))
}
