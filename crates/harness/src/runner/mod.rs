//! Running a program on tests: each in a fresh process, or many in one warm process.
//!
//! Starting Java, Python or Node takes far longer than most tests do, so a host process runs such a
//! program again and again. A compiled program is forked before its `main` instead.
//!
//! A warm run only ever saves time. `suite::search` confirms every failure in a fresh process,
//! and what a host cannot run gets a fresh process here.

mod budget;
mod folder;
mod host;
mod process_runner;

pub(crate) use self::budget::Budget;
pub(crate) use self::folder::{DEV_STDIN, INPUT_TXT};
pub(crate) use self::process_runner::{ProcessRunner, Setting};
