//! The table of languages, and turning a source file or a command into a program to run.

pub(crate) mod command;
mod java;
mod languages;
mod program;

pub(crate) use self::languages::Source;
pub(crate) use self::program::{Program, says_out_of_memory, unicode_locale};
