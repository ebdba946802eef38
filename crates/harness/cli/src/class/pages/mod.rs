//! The report's pages. They have no scripts and load nothing, and `maud` escapes every value.

mod index;
mod parts;
mod student;

pub(super) use self::index::index;
pub(crate) use self::student::StudentPage;
pub(super) use self::student::path_of;
