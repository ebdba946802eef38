//! One file that was handed in.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use gridlab_exec::{Reach, Source, in_real_folder};
use gridlab_judge::Submission;
use gridlab_words::show_path;
use unicode_normalization::UnicodeNormalization;

pub(crate) struct Entry {
    /// Its name within the student's folder.
    pub(crate) file: String,
    /// Its path as the teacher knows it, which may lead through zip files.
    pub(super) shown: PathBuf,
    /// Where it is and which helpers it may have, or why it cannot be judged.
    pub(super) source: Result<(PathBuf, Reach), String>,
}

impl Entry {
    pub(crate) fn open(&self) -> anyhow::Result<Submission> {
        Ok(Submission::of_opened(&self.shown, self.open_source()?))
    }

    /// Whether it is a source that has no student's folder around it.
    pub(super) fn is_loose(&self) -> bool {
        self.source.as_ref().is_ok_and(|(_, reach)| !matches!(reach, Reach::Folder(_)))
    }

    fn open_source(&self) -> anyhow::Result<Source> {
        let (path, reach) = self.source.clone().map_err(anyhow::Error::msg)?;
        Source::open_as(&path, &self.file, &reach)
    }

    /// Its path, with no link among the folders.
    fn real_path(&self) -> Option<PathBuf> {
        let (path, _) = self.source.as_ref().ok()?;
        in_real_folder(&std::path::absolute(path).ok()?)
    }
}

/// For each of `entries` that is only a part of another's program, the name of that other file.
pub(super) fn owners_of_parts(entries: &[&Entry]) -> Vec<Option<String>> {
    let mut owners: HashMap<PathBuf, String> = HashMap::new();
    for entry in entries.iter().filter(|_| entries.len() > 1) {
        if let Ok(source) = entry.open_source() {
            owners.extend(source.parts().map(|part| (part.into(), entry.file.clone())));
        }
    }
    let owner = |entry: &&Entry| owners.get(&entry.real_path()?).cloned();
    let found: Vec<Option<String>> = entries.iter().map(owner).collect();
    // Sources that only import one another are all judged.
    if found.contains(&None) { found } else { vec![None; entries.len()] }
}

/// macOS stores each Korean syllable as its separate letters, which other systems show apart.
pub(super) fn name_of(path: impl AsRef<Path>) -> String {
    show_path(path.as_ref()).nfc().collect()
}
