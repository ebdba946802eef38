//! Finding a pack's files, and pairing them by name.

use std::collections::{BTreeMap, HashSet};
use std::path::{Path, PathBuf};
use std::{fs, io};

use anyhow::Context as _;

use crate::terminal::show_path;

/// The files of one folder that differ only in their extension.
#[derive(Default)]
pub(super) struct Group {
    pub(super) inputs: Vec<PathBuf>,
    pub(super) answers: Vec<PathBuf>,
}

/// Every group under `root`, in order of name. Links are followed, but no folder is read twice.
pub(super) fn find(root: &Path) -> anyhow::Result<Vec<Group>> {
    let mut groups: BTreeMap<PathBuf, Group> = BTreeMap::new();
    let (mut folders, mut seen) = (vec![root.to_owned()], HashSet::new());
    while let Some(folder) = folders.pop() {
        let listed = list(&folder, &mut seen);
        for path in listed.with_context(|| format!("cannot read {}", show_path(&folder)))? {
            // macOS leaves such a twin beside each file that it archives.
            let is_twin =
                path.file_name().is_some_and(|it| it.as_encoded_bytes().starts_with(b"._"));
            let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
            let stem = path.with_extension("");
            match extension.to_str() {
                _ if path.is_dir() => folders.push(path),
                _ if is_twin || !path.is_file() => {}
                Some("in") => groups.entry(stem).or_default().inputs.push(path),
                Some("out" | "ans") => groups.entry(stem).or_default().answers.push(path),
                _ => {}
            }
        }
    }
    Ok(groups.into_values().collect())
}

fn list(folder: &Path, seen: &mut HashSet<PathBuf>) -> io::Result<Vec<PathBuf>> {
    if !seen.insert(folder.canonicalize()?) {
        return Ok(Vec::new());
    }
    let paths: io::Result<Vec<_>> = fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect();
    let mut paths = paths?;
    paths.sort();
    Ok(paths)
}
