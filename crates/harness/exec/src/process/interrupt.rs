//! Ctrl-C as an error, so that work unwinds and its processes and files are cleared away first.

use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

use super::system;

static IS_INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// From now on Ctrl-C, or any other request to end, only sets a flag.
pub fn defer() -> anyhow::Result<()> {
    system::on_interrupt(|| IS_INTERRUPTED.store(true, Relaxed))
}

pub fn is_interrupted() -> bool {
    IS_INTERRUPTED.load(Relaxed)
}

pub fn check() -> anyhow::Result<()> {
    anyhow::ensure!(!is_interrupted(), "interrupted");
    Ok(())
}
