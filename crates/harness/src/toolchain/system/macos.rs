//! macOS, and the other Unix systems that are not Linux.

pub(crate) use super::unix::*;

pub(crate) const LOCALE: &str = "en_US.UTF-8";

/// macOS gives a stack of at most 64 MB, and Node must notice a full one before the system does.
pub(crate) const NODE_FLAGS: &str = "--stack-size=60000 --require {build}/like_linux.cjs";
