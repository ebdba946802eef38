//! Who is in a class. Every entry at the top of its folder becomes a student, or is named in a remark.

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use anyhow::Context as _;
use gridlab_exec::process::{ScratchDir, interrupt};
use gridlab_exec::{Reach, is_source, pattern};
use gridlab_words::{Message, message, show_path};

use super::entry::{Entry, name_of, owners_of_parts};
use super::hand_in::{HandIn, is_source_file, why_not_judged};
use super::leftovers::{is_of_a_tool, why_no_submission};
use super::unzip::{Room, unzip};
use crate::pack::is_zip;

/// What Moodle puts after a student's name and number. A file's own name may follow.
const MOODLE_MARK: &str = "_assignsubmission_[a-z]+_?";

pub(crate) struct Roster {
    pub(crate) students: Vec<Student>,
    /// Whole sentences, such as on an entry that has no row.
    pub(crate) remarks: Vec<Message>,
    /// How many files beside the students' sources are no source.
    pub(crate) passed_over: usize,
    /// Whether it came from folders. If not, it is only a list of files.
    pub(crate) is_class: bool,
    /// It holds what was unpacked.
    scratch: ScratchDir,
}

pub(crate) struct Student {
    pub(crate) name: String,
    /// Of the rows that share this, one counts. In a class it is the name, and otherwise the path.
    pub(crate) key: String,
    /// A student who handed in nothing has none.
    pub(crate) entries: Vec<Entry>,
}

impl Roster {
    /// Each subfolder of a class's folder or zip file is a student, and so is each loose file.
    pub(crate) fn of_class(path: &Path) -> anyhow::Result<Self> {
        let mut roster = Self::new(true)?;
        let folder = if path.is_dir() { path.into() } else { roster.unzip_class(path)? };
        let unreadable = || message("cannot-read-folder").with("folder", show_path(path));
        for child in roster.with_moodle_folders(list(&folder).with_context(unreadable)?)? {
            interrupt::check()?;
            let file = name_of(child.file_name().unwrap_or_default());
            match why_no_submission(&child).filter(|_| pattern(MOODLE_MARK).find(&file).is_none()) {
                Some(reason) => roster.remarks.push(message(reason).with("file", file)),
                None => roster.add(&child, &path.join(&file), file, Reach::Loose),
            }
        }
        roster.drop_loose_parts();
        Ok(roster)
    }

    /// The files and the students' folders that were named one by one.
    pub(crate) fn of_paths(paths: &[PathBuf], is_trusted: bool) -> anyhow::Result<Self> {
        let mut roster = Self::new(paths.iter().any(|path| path.is_dir() || is_zip(path)))?;
        let named = paths.iter().flat_map(|path| path.canonicalize()).collect();
        let reach = if is_trusted { Reach::Anywhere } else { Reach::Except(named) };
        for path in paths {
            interrupt::check()?;
            roster.add(path, path, show_path(path), reach.clone());
        }
        for (student, path) in roster.students.iter_mut().zip(paths) {
            student.key = show_path(path);
        }
        roster.drop_loose_parts();
        Ok(roster)
    }

    pub(crate) fn entries(&self) -> impl Iterator<Item = &Entry> {
        self.students.iter().flat_map(|student| &student.entries)
    }

    fn new(is_class: bool) -> anyhow::Result<Self> {
        let scratch = ScratchDir::new()?;
        Ok(Self { students: Vec::new(), remarks: Vec::new(), passed_over: 0, is_class, scratch })
    }

    /// The folder that holds the students.
    fn unzip_class(&mut self, path: &Path) -> anyhow::Result<PathBuf> {
        let about_file = |id| message(id).with("file", show_path(path));
        let unpacked = unzip(path, &mut Room::for_class(), &self.scratch);
        let unpacked = unpacked.with_context(|| about_file("cannot-unzip"))?;
        self.remarks.extend(unpacked.has_garbled_names.then(|| about_file("zip-garbled-names")));
        // A zip file that was made from the class's folder holds just that folder.
        let mut children = list(&unpacked.folder)?;
        children.retain(|child| !is_of_a_tool(child));
        let is_student = |child: &Path| pattern(MOODLE_MARK).is_match(&name_of(child));
        Ok(match children.as_slice() {
            [only] if only.is_dir() && !is_student(only) => only.clone(),
            _ => unpacked.folder,
        })
    }

    /// Moodle may hand out each file loose, with its student's name in front. Those get a folder each.
    fn with_moodle_folders(&self, children: Vec<PathBuf>) -> anyhow::Result<Vec<PathBuf>> {
        let loose_file = pattern(&format!("^(.*?{MOODLE_MARK})(.+)"));
        let top = self.scratch.folder()?.keep();
        let mut room = Room::for_class();
        let mut gathered = Vec::new();
        for child in children {
            let name = name_of(child.file_name().unwrap_or_default());
            let is_plain = child.is_file() && !child.is_symlink() && !is_of_a_tool(&child);
            let parts = loose_file.captures(&name).filter(|_| is_plain);
            let Some((parts, file)) =
                parts.and_then(|parts| Some((parts, File::open(&child).ok()?)))
            else {
                gathered.push(child);
                continue;
            };
            let folder = top.join(&parts[1]);
            if !folder.exists() {
                fs::create_dir(&folder)?;
                gathered.push(folder.clone());
            }
            let size = file.metadata()?.len();
            let copied = room.copy(file, size, &folder.join(&parts[2]));
            copied.with_context(|| message("source-cannot-read").with("file", name.as_str()))?;
        }
        Ok(gathered)
    }

    /// Adds the student whose work is at `path`. If that is a loose `file`, it gets this `reach`.
    fn add(&mut self, path: &Path, shown: &Path, file: String, reach: Reach) {
        let is_refused_link = path.is_symlink() && !matches!(reach, Reach::Anywhere);
        let (entries, passed_over) = if path.is_dir() && !is_refused_link {
            let mut hand_in = HandIn::new(&self.scratch, shown);
            hand_in.add_folder(path, Path::new(""), 0);
            hand_in.finish()
        } else if is_zip(path) && path.is_file() && !is_refused_link {
            let mut hand_in = HandIn::new(&self.scratch, shown.parent().unwrap_or(shown));
            hand_in.add_zip(path, path.file_name().unwrap_or_default().as_ref(), 0);
            hand_in.finish()
        } else {
            let source = if is_refused_link {
                Err(message("source-is-a-link").with("file", file.as_str()).to_string())
            } else if is_source_file(path) || !matches!(reach, Reach::Loose) {
                Ok((path.into(), reach))
            } else {
                Err(why_not_judged(&[file.clone().into()]))
            };
            (vec![Entry { file, shown: shown.into(), source }], 0)
        };
        self.passed_over += passed_over;
        let name = student_name(path);
        self.students.push(Student { key: name.clone(), name, entries });
    }

    /// A loose file needs no row if it is a part of another's program, as `Room.java` may be.
    fn drop_loose_parts(&mut self) {
        let is_loose =
            |student: &Student| matches!(&student.entries[..], [only] if only.is_loose());
        let loose = self.students.iter().filter(|student| is_loose(student));
        let loose: Vec<&Entry> = loose.map(|student| &student.entries[0]).collect();
        let mut owners = owners_of_parts(&loose).into_iter();
        self.students.retain(|student| {
            let Some(owner) = is_loose(student).then(|| owners.next()).flatten().flatten() else {
                return true;
            };
            let remark = message("passed-over-part").with("file", student.entries[0].file.as_str());
            self.remarks.push(remark.with("program", owner));
            false
        });
    }
}

fn list(folder: &Path) -> std::io::Result<Vec<PathBuf>> {
    let mut children = Vec::new();
    for child in fs::read_dir(folder)? {
        children.push(child?.path());
    }
    children.sort();
    Ok(children)
}

/// Such as `kim`, from `kim/`, `kim.py`, `kim.cpp.txt` or `kim_assignsubmission_file_/`.
fn student_name(path: &Path) -> String {
    let mut name = PathBuf::from(path.file_name().unwrap_or(path.as_os_str()));
    if !path.is_dir() {
        name.set_extension("");
        if is_source(&name) && !is_source(path) {
            name.set_extension("");
        }
    }
    pattern(&format!("(.){MOODLE_MARK}.*")).replace(&name_of(name), "$1").into_owned()
}
