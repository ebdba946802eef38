//! The table of languages, and turning a source file or a command into a program to run.
//!
//! A new language is a row in `table`, and `columns` says what its cells mean. `system` has the cells
//! that differ between systems. `support` holds the small programs that are built or run together
//! with a submission.

mod build;
mod columns;
mod command;
mod compile;
mod complaint;
mod environment;
mod files;
mod fork;
mod helpers;
mod installation;
mod java;
mod messages;
mod program;
mod reach;
mod source;
mod system;
mod table;
mod template;

pub(crate) use self::build::{Builder, Checks};
pub(crate) use self::columns::CheckedBuild;
pub(crate) use self::command::TypedCommand;
pub(crate) use self::complaint::Complaint;
pub(crate) use self::files::{Loss, Place, in_real_folder};
pub(crate) use self::java::has_short_main;
pub(crate) use self::messages::{Exception, pattern};
pub(crate) use self::program::Program;
pub(crate) use self::reach::Reach;
pub(crate) use self::source::Source;
pub(crate) use self::table::{describe_languages, is_source};
