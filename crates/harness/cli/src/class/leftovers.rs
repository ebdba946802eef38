//! What is in the folder of a class, and is nobody's work.

use std::path::Path;

use super::file_names::{INDEX_FILE, SPREADSHEET_FILE};

/// What archivers, editors and build tools leave behind.
const OF_TOOLS: [&str; 15] = [
    "__MACOSX",
    ".DS_Store",
    "Thumbs.db",
    "desktop.ini",
    ".git",
    ".gitignore",
    ".gitkeep",
    ".idea",
    ".vs",
    ".vscode",
    ".ipynb_checkpoints",
    "__pycache__",
    "node_modules",
    "CMakeFiles",
    "module-info.java",
];
/// The endings of a teacher's own lists, notes and tests.
const OF_TEACHERS: [&str; 6] = ["csv", "xlsx", "md", "in", "out", "ans"];

pub(super) fn is_of_a_tool(path: &Path) -> bool {
    let name = last_name(path);
    // macOS writes `._NAME` beside each file on a foreign disk.
    OF_TOOLS.contains(&&*name) || name.starts_with("._")
}

/// The id of the reason why an entry at the top of a class's folder is no submission, if it is none.
pub(super) fn why_no_submission(path: &Path) -> Option<&'static str> {
    let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
    let is_note = OF_TEACHERS.iter().any(|each| extension == *each)
        || last_name(path).to_uppercase().starts_with("README");
    if is_of_a_tool(path) || is_virtual_environment(path) {
        Some("passed-over-tool")
    } else if path.join(SPREADSHEET_FILE).is_file() && path.join(INDEX_FILE).is_file() {
        Some("passed-over-report")
    } else if is_note && !path.is_dir() {
        Some("passed-over-note")
    } else {
        None
    }
}

/// Whether the sources in or at `path`, inside a student's folder, are not to be judged.
pub(super) fn hides_sources(path: &Path) -> bool {
    let name = last_name(path);
    let is_library = ["site-packages", "__init__.py"].contains(&&*name);
    name.starts_with('.') || is_library || is_of_a_tool(path) || is_virtual_environment(path)
}

/// Whether it has the name of a folder in which an IDE builds.
pub(super) fn is_build_output(path: &Path) -> bool {
    let names = ["out", "bin", "build", "target", "output", "x64", "Debug", "Release"];
    let name = last_name(path);
    names.contains(&&*name) || name.starts_with("cmake-build-")
}

fn is_virtual_environment(path: &Path) -> bool {
    path.join("pyvenv.cfg").is_file()
}

fn last_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}
