//! Ctrl-C as an error, so that work unwinds and its processes and files are cleared away first.

use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

use super::system;

static IS_DEFERRED: AtomicBool = AtomicBool::new(false);
static IS_INTERRUPTED: AtomicBool = AtomicBool::new(false);
static IS_OUTDATED: AtomicBool = AtomicBool::new(false);

/// From now on Ctrl-C, or any other request to end, only sets a flag.
pub fn defer() -> anyhow::Result<()> {
    if IS_DEFERRED.swap(true, Relaxed) {
        return Ok(());
    }
    system::on_interrupt(|| IS_INTERRUPTED.store(true, Relaxed))
}

/// Work that is outdated unwinds as at Ctrl-C, but that can be taken back.
pub fn set_outdated(is_outdated: bool) {
    IS_OUTDATED.store(is_outdated, Relaxed);
}

pub fn is_interrupted() -> bool {
    IS_INTERRUPTED.load(Relaxed) || IS_OUTDATED.load(Relaxed)
}

pub fn check() -> anyhow::Result<()> {
    anyhow::ensure!(!is_interrupted(), "interrupted");
    Ok(())
}
