//! Finding a pack's files, and pairing them by name.

use std::collections::{BTreeMap, HashSet};
use std::path::{Path, PathBuf};

use anyhow::Context as _;
use gridlab_words::show_path;
use walkdir::{DirEntry, WalkDir};

use super::formats::kattis;

/// The files of one folder that differ only in their extension.
#[derive(Default)]
pub(crate) struct Group {
    pub(crate) inputs: Vec<PathBuf>,
    pub(crate) answers: Vec<PathBuf>,
}

pub(crate) struct Listing {
    /// In order of name.
    pub(crate) groups: Vec<Group>,
    /// Links that lead to nothing.
    pub(crate) broken_links: Vec<PathBuf>,
}

/// Everything under `root`, or the tests of a Kattis package.
///
/// Links are followed, but no folder is read twice.
pub(crate) fn list(root: &Path) -> anyhow::Result<Listing> {
    root.read_dir().with_context(|| format!("cannot read {}", show_path(root)))?;
    let mut seen = HashSet::new();
    let is_new = |entry: &DirEntry| {
        !entry.file_type().is_dir() || seen.insert(entry.path().canonicalize().ok())
    };
    let walk = WalkDir::new(folder_of_tests(root)).follow_links(true).sort_by_file_name();

    let mut groups: BTreeMap<PathBuf, Group> = BTreeMap::new();
    let mut broken_links = Vec::new();
    for entry in walk.into_iter().filter_entry(is_new) {
        match entry {
            Ok(entry) => add(&mut groups, entry),
            Err(error) if error.loop_ancestor().is_some() => {}
            Err(error) => {
                let path = error.path().unwrap_or(root).to_owned();
                if path.exists() || !path.is_symlink() {
                    let cause = error.into_io_error().context("a folder contains itself")?;
                    return Err(cause).context(format!("cannot read {}", show_path(&path)));
                }
                broken_links.push(path);
            }
        }
    }
    Ok(Listing { groups: groups.into_values().collect(), broken_links })
}

/// A package's programs may have files such as `Makefile.in` or `a.out`, which are no tests.
fn folder_of_tests(root: &Path) -> PathBuf {
    let data = root.join(kattis::DATA_FOLDER);
    let is_package = root.join(kattis::SETTINGS_FILE).is_file() && data.is_dir();
    if is_package { data } else { root.to_owned() }
}

fn add(groups: &mut BTreeMap<PathBuf, Group>, entry: DirEntry) {
    // macOS leaves a `._NAME` beside each file that it archives.
    let is_archive_data = entry.file_name().as_encoded_bytes().starts_with(b"._");
    if is_archive_data || !entry.file_type().is_file() {
        return;
    }
    let path = entry.into_path();
    let stem = path.with_extension("");
    match path.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
        Some("in") => groups.entry(stem).or_default().inputs.push(path),
        Some("out" | "ans") => groups.entry(stem).or_default().answers.push(path),
        _ => {}
    }
}
