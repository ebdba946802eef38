//! Writing a pack's files: all of them or none, and never over anything.

use std::collections::BTreeSet;
use std::fs;
use std::io::ErrorKind;
use std::path::{self, Path, PathBuf};

use anyhow::{Context as _, bail};
use gridlab_exec::process::interrupt;
use gridlab_words::show_path;
use tempfile::{TempDir, TempPath};

use super::archive::{is_zip, zipped};
use super::formats::PackFile;

/// A folder that is new or empty, or a zip file that is new.
pub(crate) struct Destination {
    path: PathBuf,
    kind: Kind,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    NewFolder,
    EmptyFolder,
    Zip,
}

impl Destination {
    pub(crate) fn new(path: &Path) -> anyhow::Result<Self> {
        let name = show_path(path);
        let kind = if is_zip(path) {
            match fs::symlink_metadata(path) {
                Ok(_) => bail!("{name} exists; name a new file"),
                Err(error) if error.kind() == ErrorKind::NotFound => Kind::Zip,
                Err(error) => return Err(error).context(format!("cannot use {name} as a file")),
            }
        } else {
            match fs::read_dir(path).map(|mut entries| entries.next()) {
                Ok(None) => Kind::EmptyFolder,
                Ok(Some(_)) => bail!("{name} is not empty; name a new folder"),
                Err(error) if error.kind() == ErrorKind::NotFound => Kind::NewFolder,
                Err(error) => return Err(error).context(format!("cannot use {name} as a folder")),
            }
        };
        Ok(Self { path: path::absolute(path)?, kind })
    }

    /// Makes the folders that lead to the pack, and takes them away again if writing fails.
    pub(crate) fn write(&self, files: &[PackFile]) -> anyhow::Result<()> {
        let home = match self.kind {
            Kind::EmptyFolder => &self.path,
            Kind::NewFolder | Kind::Zip => self.path.parent().context("it has no parent folder")?,
        };
        let mut made = Vec::new();
        let result = make_folders(home, &mut made).and_then(|()| self.write_in(home, files));
        if result.is_err() {
            for folder in made.iter().rev() {
                let _ = fs::remove_dir(folder);
            }
        }
        result
    }

    /// Writes into a hidden folder in `home`, and moves the result into place once it is whole.
    fn write_in(&self, home: &Path, files: &[PackFile]) -> anyhow::Result<()> {
        let hidden = TempDir::with_prefix_in(".export-", home)?;
        match self.kind {
            Kind::NewFolder => {
                write_files(hidden.path(), files)?;
                fs::rename(&hidden, &self.path)?;
            }
            // It may be someone's working folder or a mount, so it is not replaced.
            Kind::EmptyFolder => {
                write_files(hidden.path(), files)?;
                move_files(hidden.path(), &self.path, files)?;
            }
            Kind::Zip => {
                let archive = hidden.path().join("pack.zip");
                fs::write(&archive, zipped(files)?)?;
                interrupt::check()?;
                let moved = TempPath::try_from_path(archive)?.persist_noclobber(&self.path);
                moved.map_err(|failure| failure.error)?;
            }
        }
        Ok(())
    }
}

/// Makes `folder` and its parents, and notes in `made` those that were not there.
fn make_folders<'a>(folder: &'a Path, made: &mut Vec<&'a Path>) -> anyhow::Result<()> {
    let ancestors: Vec<&Path> = folder.ancestors().collect();
    for ancestor in ancestors.into_iter().rev() {
        match fs::create_dir(ancestor) {
            Ok(()) => made.push(ancestor),
            Err(_) if ancestor.is_dir() => {}
            Err(error) => return Err(error.into()),
        }
    }
    Ok(())
}

fn write_files(folder: &Path, files: &[PackFile]) -> anyhow::Result<()> {
    for file in files {
        let path = folder.join(&file.name);
        fs::create_dir_all(path.parent().unwrap_or(folder))?;
        fs::write(path, &file.text)?;
        interrupt::check()?;
    }
    Ok(())
}

/// Moves the files and folders at the top of a pack. If one cannot be moved, the others go back.
fn move_files(from: &Path, to: &Path, files: &[PackFile]) -> anyhow::Result<()> {
    let names: BTreeSet<&str> =
        files.iter().filter_map(|file| file.name.split('/').next()).collect();
    for (index, name) in names.iter().enumerate() {
        if let Err(error) = fs::rename(from.join(name), to.join(name)) {
            for earlier in names.iter().take(index) {
                let _ = fs::rename(to.join(earlier), from.join(earlier));
            }
            return Err(error.into());
        }
    }
    Ok(())
}
