//! Unix systems other than Linux. They show only the program's process group, and its totals once
//! it has ended.

use super::figures::Sample;

pub(super) fn prepare() {}

pub(super) fn descendants() -> Option<Vec<i32>> {
    None
}

pub(crate) fn sample() -> Option<Sample> {
    None
}
