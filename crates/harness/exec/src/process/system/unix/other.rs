//! macOS and the BSDs. They do not list a process's descendants, so `process_list` searches for them.

use crate::process::figures::Sample;

/// The bytes in one unit of `getrusage`'s peak memory.
pub(super) const MAX_RSS_UNIT: u64 = if cfg!(target_vendor = "apple") { 1 } else { 1024 };

pub(super) fn prepare() {}

pub(super) fn descendants() -> Option<Vec<i32>> {
    None
}

pub(super) fn sample() -> Option<Sample> {
    None
}
