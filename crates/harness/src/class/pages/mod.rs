//! The report's pages. They have no scripts and load nothing, and `maud` escapes every value.

mod index;
mod parts;
mod student;

pub(super) use self::index::{INDEX_FILE, index};
pub(crate) use self::student::StudentPage;
pub(super) use self::student::{STUDENTS_FOLDER, path_of};
