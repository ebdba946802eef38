//! The temporary folder that holds all that judging writes.

use std::fs;
use std::io::{self, Write};
use std::path::{self, Path, PathBuf};
use std::sync::OnceLock;

use anyhow::Context as _;
use gridlab_words::{message, show_path};
use tempfile::TempDir;

use super::system;

/// More than a compiled program, or an answer, needs.
const ROOM_NEEDED: usize = 4 << 20;

pub struct ScratchDir {
    top: TempDir,
    /// Built once, for every program that is forked.
    pub(crate) fork_library: OnceLock<Option<PathBuf>>,
}

impl ScratchDir {
    pub fn new() -> anyhow::Result<Self> {
        let parent = system::plain_path(path::absolute(std::env::temp_dir())?);
        let folder = TempDir::with_prefix_in("gridlab-", parent);
        Ok(Self { top: or_trouble(folder)?, fork_library: OnceLock::new() })
    }

    /// A new folder inside it.
    pub fn folder(&self) -> anyhow::Result<TempDir> {
        or_trouble(TempDir::new_in(&self.top))
    }

    /// Makes one of its folders, and writes files there, each given as its path and its bytes.
    pub fn write_files(
        &self,
        folder: &Path,
        files: &[(impl AsRef<Path>, impl AsRef<[u8]>)],
    ) -> anyhow::Result<()> {
        or_trouble(fs::create_dir_all(folder))?;
        for (name, bytes) in files {
            let path = folder.join(name);
            or_trouble(fs::create_dir_all(path.parent().unwrap_or(folder)))?;
            or_trouble(fs::write(path, bytes))?;
        }
        Ok(())
    }

    /// Fails if the disk is full. A program fails then too, through no fault of its own.
    pub fn check_room(&self) -> anyhow::Result<()> {
        let mut file = or_trouble(tempfile::tempfile_in(&self.top))?;
        or_trouble(file.write_all(&vec![1; ROOM_NEEDED]))
    }
}

fn or_trouble<T>(result: io::Result<T>) -> anyhow::Result<T> {
    // The error would name one of our own files, which means nothing to the user.
    result.map_err(|error| io::Error::from(error.kind())).with_context(|| {
        let folder = show_path(&std::env::temp_dir());
        message("run-no-temporary-folder")
            .with("folder", folder)
            .with("variable", system::TEMP_VARIABLE)
    })
}
