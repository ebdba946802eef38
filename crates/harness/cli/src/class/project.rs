//! Telling an IDE's project, which is one learner's, from the folder of a class.

use std::fs;
use std::path::{Path, PathBuf};

use gridlab_exec::process::ScratchDir;
use gridlab_exec::{is_source, pattern};
use gridlab_judge::Submission;

use super::entry::{Entry, name_of};
use super::hand_in::HandIn;
use super::leftovers::{hides_sources, is_build_output};

/// Only a project has one of these.
const PROJECT_FILE: &str = r"^(?:src|pom\.xml|build\.gradle.*|CMakeLists\.txt|Cargo\.toml|\.project|.*\.(?:iml|sln|slnx|vcxproj|xcodeproj))$";
/// A teacher may have opened a class in an editor too.
const OF_EDITORS: [&str; 3] = [".idea", ".vscode", ".vs"];
/// What a project has beside the folders of its tools and their output.
const USUAL_FOLDERS: [&str; 7] = ["src", "lib", "libs", "include", "test", "tests", "gradle"];

pub(crate) struct Project {
    programs: Vec<Entry>,
}

impl Project {
    /// `None` if the folder has no sign of a project, or has anything that could be a student's.
    pub(crate) fn at(folder: &Path) -> anyhow::Result<Option<Self>> {
        let children = children(folder);
        let names: Vec<String> = children.iter().map(|child| name(child)).collect();
        let project_file = pattern(PROJECT_FILE);
        let has_editor = names.iter().any(|name| OF_EDITORS.contains(&name.as_str()));
        let loose_sources = children.iter().filter(|child| is_source(child)).count();
        let has_sign = names.iter().any(|name| project_file.is_match(name))
            || (has_editor && loose_sources == 1);
        if !has_sign || children.iter().any(|child| may_be_students(child)) {
            return Ok(None);
        }
        let scratch = ScratchDir::new()?;
        let mut hand_in = HandIn::new(&scratch, folder);
        hand_in.add_folder(folder, Path::new(""), 0);
        let (mut programs, _) = hand_in.finish();
        // A build may copy or make sources, and a unit test is no solution.
        let is_own =
            |file: &Path| !file.ancestors().any(is_build_output) && !file.starts_with("src/test");
        programs.retain(|entry| is_own(entry.file.as_ref()));
        Ok(Some(Self { programs }))
    }

    /// The path of its program, if it has just one.
    pub(crate) fn only_source(&self) -> Option<&Path> {
        let [only] = &self.programs[..] else { return None };
        let is_there = only.source.is_ok() && only.shown.is_file();
        is_there.then(|| only.shown.strip_prefix(".").unwrap_or(&only.shown))
    }

    /// Reads that program.
    pub(crate) fn open(&self) -> anyhow::Result<Submission> {
        self.programs[0].open()
    }
}

fn may_be_students(path: &Path) -> bool {
    let name = name(path);
    // Visual Studio and Xcode put the sources in a folder that is named after the project.
    let is_projects_own =
        path.join(format!("{name}.vcxproj")).exists() || path.with_extension("xcodeproj").exists();
    let is_usual = USUAL_FOLDERS.contains(&name.as_str()) || is_build_output(path);
    crate::pack::is_zip(path)
        || (path.is_dir() && !is_usual && !is_projects_own && !hides_sources(path))
}

fn children(folder: &Path) -> Vec<PathBuf> {
    fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path()).collect()
}

fn name(path: &Path) -> String {
    name_of(path.file_name().unwrap_or_default())
}
