//! Many submissions at once: who handed in what, a row for each, and the teacher's report.
//!
//! ```text
//! a folder -> Roster -> a Finding for each source -+-> Row -> the table, results.csv, index.html
//!                                                  +-> the student's own page
//! ```
//!
//! A finding is dropped as soon as its row and its page are made, so a class of any size needs little
//! memory.

mod entry;
mod file_names;
mod hand_in;
mod leftovers;
mod pages;
mod project;
mod report_folder;
mod roster;
mod row;
mod spreadsheet;
mod table;
mod totals;
mod unzip;

pub(crate) use self::entry::Entry;
pub(crate) use self::pages::StudentPage;
pub(crate) use self::project::Project;
pub(crate) use self::report_folder::ReportFolder;
pub(crate) use self::roster::{Roster, Student};
pub(crate) use self::row::{Row, Status};
pub(crate) use self::table::Table;
pub(crate) use self::totals::Totals;
