//! Writing a pack's files: all of them or none, and never over anything.

use std::fs;
use std::io::ErrorKind;
use std::path::{self, Path, PathBuf};

use anyhow::{Context as _, bail};
use tempfile::TempDir;

use crate::process::interrupt;
use crate::text::show_path;

pub(crate) struct PackFile {
    pub(crate) name: String,
    pub(crate) text: String,
}

/// A folder that is new or empty.
pub(crate) struct Destination {
    folder: PathBuf,
    exists: bool,
}

impl Destination {
    pub(crate) fn new(folder: &Path) -> anyhow::Result<Self> {
        let name = show_path(folder);
        let exists = match fs::read_dir(folder).map(|mut entries| entries.next()) {
            Ok(None) => true,
            Ok(Some(_)) => bail!("{name} is not empty; name a new folder"),
            Err(error) if error.kind() == ErrorKind::NotFound => false,
            Err(error) => return Err(error).context(format!("cannot use {name} as a folder")),
        };
        Ok(Self { folder: path::absolute(folder)?, exists })
    }

    /// Writes into a hidden folder, and moves the files into place only once they are all there.
    pub(crate) fn write(&self, files: &[PackFile]) -> anyhow::Result<()> {
        let parent = self.folder.parent().context("it has no parent folder")?;
        let home = if self.exists { &self.folder } else { parent };
        fs::create_dir_all(home)?;
        let hidden = TempDir::with_prefix_in(".export-", home)?;
        for file in files {
            fs::write(hidden.path().join(&file.name), &file.text)?;
            interrupt::check()?;
        }
        if !self.exists {
            return Ok(fs::rename(&hidden, &self.folder)?);
        }
        // A folder that exists may be someone's working folder or a mount, so it is not replaced.
        for (index, file) in files.iter().enumerate() {
            let moved = fs::rename(hidden.path().join(&file.name), self.folder.join(&file.name));
            if let Err(error) = moved {
                for earlier in &files[..index] {
                    let _ = fs::remove_file(self.folder.join(&earlier.name));
                }
                return Err(error.into());
            }
        }
        Ok(())
    }
}
