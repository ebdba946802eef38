//! The table of languages, and turning a source file or a command into a program to run.
//!
//! `languages` is the table, and `language` says what its columns mean. `system` has the cells that
//! differ between systems. `support` holds the small programs that are built or run together with a
//! submission.

mod build;
mod command;
mod compile;
mod environment;
mod files;
mod java;
mod language;
mod languages;
mod messages;
mod program;
mod source;
mod system;
mod template;

pub(crate) use self::build::Builder;
pub(crate) use self::command::TypedCommand;
pub(crate) use self::compile::Complaint;
pub(crate) use self::files::{Neighbours, Place};
pub(crate) use self::languages::{describe_languages, is_source};
pub(crate) use self::messages::{Exception, pattern};
pub(crate) use self::program::Program;
pub(crate) use self::source::Source;
