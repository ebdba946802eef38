//! Finding the programs in what one student has handed in: a folder or a zip file.

use std::path::{Path, PathBuf};

use gridlab_exec::process::ScratchDir;
use gridlab_exec::{Reach, is_source};
use gridlab_words::message;
use walkdir::WalkDir;

use super::entry::{Entry, name_of, owners_of_parts};
use super::leftovers::{hides_sources, is_of_a_tool};
use super::unzip::{Room, unzip};
use crate::pack::is_zip;

/// How many zip files may lie one inside another.
const MAX_NESTING: usize = 3;
/// How many of the files that are no source a row names.
const MAX_NAMED: usize = 5;

pub(super) struct HandIn<'a> {
    scratch: &'a ScratchDir,
    /// What the teacher calls the folder from which names count.
    shown: PathBuf,
    room: Room,
    entries: Vec<Entry>,
    /// The files that are no source to judge.
    others: Vec<PathBuf>,
}

impl<'a> HandIn<'a> {
    pub(super) fn new(scratch: &'a ScratchDir, shown: &Path) -> Self {
        let room = Room::for_student();
        Self { scratch, shown: shown.into(), room, entries: Vec::new(), others: Vec::new() }
    }

    /// Adds all that is in `folder`, under `name`. It lies inside `nesting` zip files.
    pub(super) fn add_folder(&mut self, folder: &Path, name: &Path, nesting: usize) {
        let reach = Reach::Folder(folder.canonicalize().unwrap_or(folder.into()));
        let name_inside = |path: &Path| name.join(path.strip_prefix(folder).unwrap_or(path));
        let walk = WalkDir::new(folder).min_depth(1).sort_by_file_name().into_iter();
        for found in walk.filter_entry(|found| !is_of_a_tool(found.path())) {
            let found = match found {
                Ok(found) if found.file_type().is_dir() => continue,
                Ok(found) => found,
                Err(error) => {
                    let reason = error.io_error().map(ToString::to_string).unwrap_or_default();
                    let why = message("cannot-list").with("reason", reason);
                    self.add(&name_inside(error.path().unwrap_or(folder)), Err(why.to_string()));
                    continue;
                }
            };
            let path = found.path();
            let is_hidden = path.ancestors().take(found.depth()).any(hides_sources);
            if is_source_file(path) && !is_hidden {
                self.add(&name_inside(path), Ok((path.into(), reach.clone())));
            } else if is_zip(path) && found.file_type().is_file() && !is_hidden {
                self.add_zip(path, &name_inside(path), nesting);
            } else {
                self.others.push(name_inside(path));
            }
        }
    }

    pub(super) fn add_zip(&mut self, path: &Path, name: &Path, nesting: usize) {
        let unpacked = match nesting {
            MAX_NESTING => Err(message("zip-too-deep").with("count", MAX_NESTING).into()),
            _ => unzip(path, &mut self.room, self.scratch),
        };
        match unpacked {
            Ok(unpacked) => self.add_folder(&unpacked.folder, name, nesting + 1),
            Err(error) => {
                let what = message("cannot-unzip").with("file", name_of(name));
                self.add(name, Err(format!("{what}: {error:#}")));
            }
        }
    }

    /// The entries, and how many other files were passed over. With no source, those are an entry.
    pub(super) fn finish(mut self) -> (Vec<Entry>, usize) {
        if self.entries.is_empty() && !self.others.is_empty() {
            let others = std::mem::take(&mut self.others);
            self.add(&others[0], Err(why_not_judged(&others)));
        }
        let owners = owners_of_parts(&Vec::from_iter(&self.entries));
        let programs = self.entries.into_iter().zip(owners).filter(|(_, owner)| owner.is_none());
        (programs.map(|(entry, _)| entry).collect(), self.others.len())
    }

    fn add(&mut self, name: &Path, source: Result<(PathBuf, Reach), String>) {
        self.entries.push(Entry { file: name_of(name), shown: self.shown.join(name), source });
    }
}

/// A link that leads nowhere counts, so that its row can say so. A pipe, which might never end, does not.
pub(super) fn is_source_file(path: &Path) -> bool {
    is_source(path) && (path.is_file() || !path.exists())
}

/// What to say of files of which none is a source.
pub(super) fn why_not_judged(files: &[PathBuf]) -> String {
    let mut names: Vec<String> = files.iter().take(MAX_NAMED).map(name_of).collect();
    names.extend((files.len() > MAX_NAMED).then(|| "...".into()));
    let mut why = message("no-source-among").with("files", names.join(", ")).to_string();
    // Notepad adds `.txt` to a name, and Explorer hides it.
    if let Some(file) = files.iter().find(|file| is_source(&file.with_extension(""))) {
        let meant = name_of(file.file_stem().unwrap_or_default());
        why += &format!(" {}", message("rename-source").with("name", meant));
    }
    why
}
