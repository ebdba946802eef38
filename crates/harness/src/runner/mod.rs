//! Running a program on tests: each in a fresh process, or many in one warm process.
//!
//! Starting Java, Python or Node takes far longer than most tests do, so a host process runs such a
//! program again and again. A warm run only ever saves time. `suite::search` confirms every failure
//! in a fresh process, and what a host cannot run gets a fresh process here.

mod folder;
mod host;
mod process_runner;

pub(crate) use self::folder::{INPUT_TXT, LOCAL_FILES};
pub(crate) use self::process_runner::{ProcessRunner, Setting};
