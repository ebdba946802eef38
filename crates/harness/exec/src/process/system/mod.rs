//! What differs between operating systems, a folder for each family. Both give the same items.

#[cfg_attr(unix, path = "unix/mod.rs")]
#[cfg_attr(windows, path = "windows/mod.rs")]
mod family;

pub(super) use self::family::{
    LINE_END, OTHER_PROGRAM, SYSTEM_FILES, TEMP_VARIABLE, can_link_or_signal, describe_crash,
    on_interrupt, plain_path, run,
};
pub use self::family::{WarmProcess, outlive_file_size_limit, supervise_if_asked};
