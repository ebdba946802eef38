//! Unpacking a zip file that may be hostile: within limits, with no link, and into one folder only.

use std::fs::{self, File};
use std::io::{self, BufReader, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context as _, ensure};
use gridlab_exec::is_source;
use gridlab_exec::process::{ScratchDir, interrupt};
use gridlab_words::message;
use zip::ZipArchive;

use super::leftovers::is_of_a_tool;
use crate::pack::is_zip;

/// Of a larger file that is no source, such as a video or a built program, only the name is needed.
const MAX_OTHER_FILE_BYTES: u64 = 1 << 20;

/// What some zip files may unpack to, all together.
pub(super) struct Room {
    max_mb: u64,
    max_files: usize,
    bytes: u64,
    files: usize,
}

pub(super) struct Unpacked {
    /// It lasts as long as the scratch folder.
    pub(super) folder: PathBuf,
    /// Whether some name is not UTF-8, and so looks garbled.
    pub(super) has_garbled_names: bool,
}

impl Room {
    pub(super) fn for_student() -> Self {
        Self { max_mb: 32, max_files: 2_000, bytes: 0, files: 0 }
    }

    pub(super) fn for_class() -> Self {
        Self { max_mb: 1024, max_files: 100_000, bytes: 0, files: 0 }
    }

    /// Writes a new file, which stays empty if judging has no use for its `size` bytes.
    pub(super) fn copy(&mut self, from: impl Read, size: u64, to: &Path) -> anyhow::Result<()> {
        let mut file = File::create_new(to).map_err(|error| io::Error::from(error.kind()))?;
        if is_source(to) || is_zip(to) || size <= MAX_OTHER_FILE_BYTES {
            // The size that a zip file states may be a lie, so the bytes themselves are counted.
            let left = (self.max_mb << 20).saturating_sub(self.bytes);
            self.bytes += io::copy(&mut from.take(left + 1), &mut file)?;
        }
        ensure!(
            self.bytes <= self.max_mb << 20,
            message("zip-too-large").with("megabytes", self.max_mb)
        );
        Ok(())
    }
}

pub(super) fn unzip(
    path: &Path,
    room: &mut Room,
    scratch: &ScratchDir,
) -> anyhow::Result<Unpacked> {
    /// A far deeper folder could not be removed.
    const MAX_DEPTH: usize = 32;
    let mut archive = ZipArchive::new(BufReader::new(File::open(path)?))?;
    let folder = scratch.folder()?;
    let mut has_garbled_names = false;
    for index in 0..archive.len() {
        interrupt::check()?;
        let entry = archive.by_index(index)?;
        let name = entry.enclosed_name().filter(|name| name.iter().count() <= MAX_DEPTH);
        let name = name.context(message("zip-bad-name"))?;
        has_garbled_names |= str::from_utf8(entry.name_raw()).is_err();
        // Of what a tool has left, only the name is kept.
        let of_a_tool = name.ancestors().filter(|part| is_of_a_tool(part)).last();
        let mut target = folder.path().join(of_a_tool.unwrap_or(&name));
        if of_a_tool.is_some() && target.exists() {
            continue;
        }
        room.files += 1;
        ensure!(
            room.files <= room.max_files,
            message("zip-too-many-files").with("count", room.max_files)
        );

        if entry.is_dir() || of_a_tool.is_some() {
            fs::create_dir_all(&target)?;
            continue;
        }
        fs::create_dir_all(target.parent().unwrap_or(folder.path()))?;
        // A link becomes a plain file that is no source, and its name says why.
        if entry.is_symlink() {
            target.as_mut_os_string().push(" (link)");
        }
        let size = entry.size();
        room.copy(entry, size, &target)?;
    }
    Ok(Unpacked { folder: folder.keep(), has_garbled_names })
}
