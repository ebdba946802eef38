//! Who is in a class, and which files each has handed in.

use std::path::{Path, PathBuf};

use anyhow::Context as _;
use unicode_normalization::UnicodeNormalization;
use walkdir::WalkDir;

use super::file_names::{INDEX_FILE, SPREADSHEET_FILE};
use crate::judge::Submission;
use crate::messages::message;
use crate::text::show_path;
use crate::toolchain::{Neighbours, Source, is_source};

/// What archivers, editors and build tools leave behind. Names that start with a dot are such too.
const NOBODYS_WORK: [&str; 7] = [
    "__MACOSX",
    "__pycache__",
    "node_modules",
    "venv",
    "CMakeFiles",
    "module-info.java",
    "__init__.py",
];

#[derive(Default)]
pub(crate) struct Roster {
    pub(crate) students: Vec<Student>,
    /// How many files are nobody's source.
    pub(crate) passed_over: usize,
    /// Whether it came from folders. If not, it is only a list of files.
    pub(crate) is_class: bool,
}

pub(crate) struct Student {
    pub(crate) name: String,
    /// A student who handed in no source has none.
    pub(crate) entries: Vec<Entry>,
}

/// A file to judge.
pub(crate) struct Entry {
    /// Its name within the student's folder.
    pub(crate) file: String,
    path: PathBuf,
    neighbours: Neighbours,
    /// If it is a folder that could not be listed, why.
    trouble: Option<String>,
}

impl Roster {
    /// Each subfolder is a student, and so is each loose source file.
    pub(crate) fn of_folder(folder: &Path) -> anyhow::Result<Self> {
        let mut roster = Self { is_class: true, ..Self::default() };
        for child in WalkDir::new(folder).min_depth(1).max_depth(1).sort_by_file_name() {
            let unreadable = || message("cannot-read-folder").with("folder", show_path(folder));
            let path = &child.with_context(unreadable)?.into_path();
            if is_nobodys_work(path) || is_earlier_report(path) {
                roster.pass_over(path);
            } else if path.is_dir() {
                roster.add_folder(path);
            } else if is_source_file(path) {
                let file = name_of(path.file_name().unwrap_or_default());
                roster.add_file(path, file, Neighbours::Classmates);
            } else {
                roster.passed_over += 1;
            }
        }
        Ok(roster)
    }

    /// The files and the students' folders that were named one by one.
    pub(crate) fn of_paths(paths: &[PathBuf]) -> Self {
        let mut roster = Self::default();
        for path in paths {
            if path.is_dir() {
                roster.is_class = true;
                roster.add_folder(path);
            } else {
                roster.add_file(path, show_path(path), Neighbours::Own);
            }
        }
        roster
    }

    pub(crate) fn entries(&self) -> impl Iterator<Item = &Entry> {
        self.students.iter().flat_map(|student| &student.entries)
    }

    fn add_file(&mut self, path: &Path, file: String, neighbours: Neighbours) {
        let name = name_of(path.file_stem().unwrap_or_default());
        let entry = Entry { file, path: path.into(), neighbours, trouble: None };
        self.students.push(Student { name, entries: vec![entry] });
    }

    fn add_folder(&mut self, folder: &Path) {
        let entry = |path: &Path, trouble: Option<String>| {
            let file = name_of(path.strip_prefix(folder).unwrap_or(path));
            Entry { file, path: path.into(), neighbours: Neighbours::Own, trouble }
        };
        let mut entries = Vec::new();
        for found in WalkDir::new(folder).sort_by_file_name() {
            match found {
                Ok(found) if found.file_type().is_dir() => {}
                Ok(found) => {
                    let mut inside = found.path().ancestors().take(found.depth());
                    if is_source_file(found.path()) && !inside.any(is_nobodys_work) {
                        entries.push(entry(found.path(), None));
                    } else if found.depth() > 0 {
                        self.passed_over += 1;
                    }
                }
                Err(error) => {
                    let reason = error.io_error().map(ToString::to_string);
                    entries.push(entry(error.path().unwrap_or(folder), reason));
                }
            }
        }
        let name = name_of(folder.file_name().unwrap_or(folder.as_os_str()));
        self.students.push(Student { name, entries: without_helpers(entries) });
    }

    fn pass_over(&mut self, path: &Path) {
        let found = WalkDir::new(path).into_iter().flatten();
        self.passed_over += found.filter(|found| !found.file_type().is_dir()).count();
    }
}

impl Entry {
    pub(crate) fn open(&self) -> anyhow::Result<Submission> {
        if let Some(reason) = &self.trouble {
            let what = message("cannot-read-folder").with("folder", show_path(&self.path));
            return Err(anyhow::Error::msg(reason.clone()).context(what));
        }
        Ok(Submission::of_opened(&self.path, self.source()?))
    }

    fn source(&self) -> anyhow::Result<Source> {
        Source::open_as(&self.path, &self.file, self.neighbours)
    }
}

/// A source that another one imports is a part of that program, and no program of its own.
fn without_helpers(entries: Vec<Entry>) -> Vec<Entry> {
    if entries.len() < 2 {
        return entries;
    }
    let mut is_helper = vec![false; entries.len()];
    for (user, entry) in entries.iter().enumerate() {
        let Ok(source) = entry.source() else { continue };
        for (used, other) in entries.iter().enumerate() {
            is_helper[used] |= used != user && source.imports(&other.path);
        }
    }
    // Sources that only import one another are all judged.
    let has_program = is_helper.contains(&false);
    let kept = entries.into_iter().zip(is_helper).filter(|&(_, helper)| !(helper && has_program));
    kept.map(|(entry, _)| entry).collect()
}

/// A link that leads nowhere counts, so that its row can say so. A pipe, which might never end, does not.
fn is_source_file(path: &Path) -> bool {
    is_source(path) && (path.is_file() || !path.exists())
}

fn is_nobodys_work(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    name.starts_with('.') || NOBODYS_WORK.contains(&&*name)
}

fn is_earlier_report(path: &Path) -> bool {
    path.join(SPREADSHEET_FILE).is_file() && path.join(INDEX_FILE).is_file()
}

/// macOS stores each Korean syllable as its separate letters, which other systems show apart.
fn name_of(path: impl AsRef<Path>) -> String {
    show_path(path.as_ref()).nfc().collect()
}
