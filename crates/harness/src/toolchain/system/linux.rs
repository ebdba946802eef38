//! Linux, which is what online judges run.

pub(crate) use super::unix::*;

pub(crate) const LOCALE: &str = "C.UTF-8";

pub(crate) const NODE_FLAGS: &str = "--stack-size={stack_kb}";
