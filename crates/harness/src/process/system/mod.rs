//! What differs between operating systems, a folder for each family. Both give the same items.

#[cfg_attr(unix, path = "unix/mod.rs")]
#[cfg_attr(windows, path = "windows/mod.rs")]
mod family;

pub(super) use self::family::{
    LINE_END, TEMP_VARIABLE, describe_crash, on_interrupt, plain_path, run,
};
pub(crate) use self::family::{WarmProcess, supervise_if_asked};
