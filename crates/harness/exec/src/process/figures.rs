//! What a system says of a program and all the processes that it has started.

use std::time::Duration;

/// At one moment while it runs.
#[derive(Default)]
pub(crate) struct Sample {
    pub processor_time: Duration,
    pub bytes: u64,
    /// What it holds in open files that have been deleted. Not every system says.
    pub nameless_bytes: u64,
    /// Whether any thread is running, or waiting for a processor or a disk. Not every system says.
    pub is_awake: Option<bool>,
}

/// Once it has ended.
pub(crate) struct Totals {
    pub processor_time: Duration,
    /// The highest peak of any one process.
    pub peak_bytes: u64,
}
