//! What the parts of a report are called, inside its folder.

pub(super) const INDEX_FILE: &str = "index.html";
pub(super) const SPREADSHEET_FILE: &str = "results.csv";
pub(super) const STUDENTS_FOLDER: &str = "students";
