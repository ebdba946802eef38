//! Linux, macOS and the other Unix systems.
//!
//! ```text
//! judge ==socket== supervisor --> program --> whatever that starts
//! ```
//!
//! The supervisor is a small process between the two, which settles three things. On Linux it adopts
//! the program's orphans, so it can find and kill them all. It is small, and a child's peak memory
//! starts from its parent's. And its socket closes however the judge ends, so even a killed judge
//! leaves nothing running.

mod confine;
#[cfg_attr(target_os = "linux", path = "linux.rs")]
#[cfg_attr(not(target_os = "linux"), path = "other.rs")]
mod kernel;
mod launch;
mod process_list;
mod program;
mod signals;
mod supervisor;
mod warm;

use std::path::PathBuf;

pub(crate) use self::confine::{OTHER_PROGRAM, SYSTEM_FILES, can_link_or_signal};
pub(crate) use self::launch::run;
pub use self::signals::outlive_file_size_limit;
pub(crate) use self::signals::{describe_crash, on_interrupt};
pub use self::supervisor::supervise_if_asked;
pub use self::warm::WarmProcess;

pub(crate) const LINE_END: &str = "\n";

/// The variable that names the temporary folder.
pub(crate) const TEMP_VARIABLE: &str = "TMPDIR";

/// A path in a form that every tool can read. Here, any form will do.
pub(crate) fn plain_path(path: PathBuf) -> PathBuf {
    path
}
