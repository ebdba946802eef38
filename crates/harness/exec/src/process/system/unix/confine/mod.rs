//! Starting a job confined. Each file gives the same items.

#[cfg_attr(
    all(target_os = "linux", any(target_arch = "x86_64", target_arch = "aarch64")),
    path = "linux.rs"
)]
#[cfg_attr(
    not(all(target_os = "linux", any(target_arch = "x86_64", target_arch = "aarch64"))),
    path = "macos.rs"
)]
mod current;

use std::os::unix::fs::symlink;
use std::os::unix::process::parent_id;
use std::path::Path;

use nix::sys::signal;
use nix::unistd::Pid;

pub(super) use self::current::command;
pub(crate) use self::current::{OTHER_PROGRAM, SYSTEM_FILES};

/// Two tries for the self-check: a link to `target`, and the signal that does nothing, to our parent.
pub(crate) fn can_link_or_signal(target: &Path) -> bool {
    let parent = Pid::from_raw(parent_id().cast_signed());
    symlink(target, "symlink").is_ok() || signal::kill(parent, None).is_ok()
}
