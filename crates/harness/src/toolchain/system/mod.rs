//! The cells of the table of languages that differ between systems. Each file gives the same items.

#[cfg_attr(target_os = "linux", path = "linux.rs")]
#[cfg_attr(all(unix, not(target_os = "linux")), path = "macos.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod current;
#[cfg(unix)]
mod unix;

pub(super) use self::current::*;
