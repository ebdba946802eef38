//! Windows.
//!
//! A job object holds the program and all that it starts. Windows ends them when the job's handle
//! closes, as it does however the judge ends, so no supervisor is needed.
#![allow(unsafe_code, reason = "system calls")]

mod exceptions;
mod handles;
mod job_object;
mod paths;
mod pipe;
mod process;
mod program;
mod warm;

use std::path::Path;
use std::process::ExitCode;

pub(crate) use self::exceptions::describe_crash;
pub(crate) use self::paths::{TEMP_VARIABLE, plain_path};
pub(crate) use self::program::run;
pub use self::warm::WarmProcess;

pub(crate) const LINE_END: &str = "\r\n";

/// From now on Ctrl-C and Ctrl-Break call `handler`.
pub(crate) fn on_interrupt(handler: impl FnMut() + Send + 'static) -> anyhow::Result<()> {
    Ok(ctrlc::set_handler(handler)?)
}

/// Windows has no such limit.
pub fn outlive_file_size_limit() {}

// Nothing is confined here, so the self-check's job never starts, and needs none of these.
pub(crate) const SYSTEM_FILES: &[&str] = &[];
pub(crate) const OTHER_PROGRAM: &str = "cmd";

pub(crate) fn can_link_or_signal(_: &Path) -> bool {
    true
}

pub fn supervise_if_asked() -> Option<ExitCode> {
    None
}
