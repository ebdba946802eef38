//! The names by which fixtures and snapshots are reported, such as `lights/sample`.

use std::collections::BTreeSet;
use std::path::{MAIN_SEPARATOR, Path};

use anyhow::Result;

/// The name of each file under `folder` that has one of `extensions`.
///
/// A name is the path from `folder`, with forward slashes and without the extension.
pub(super) fn names_under(folder: &Path, extensions: &[&str]) -> Result<BTreeSet<String>> {
    let mut names = BTreeSet::new();
    for file in xtask::files_under(folder)? {
        let extension = file.extension().unwrap_or_default();
        if extensions.iter().any(|&wanted| extension == wanted) {
            let stem = file.with_extension("");
            names.insert(stem.to_string_lossy().replace(MAIN_SEPARATOR, "/"));
        }
    }
    Ok(names)
}
