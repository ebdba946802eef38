//! Ctrl-C as an error, so that work unwinds and its processes and files are cleared away first.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

static ASKED: AtomicBool = AtomicBool::new(false);

/// From now on Ctrl-C, a hang-up or a request to terminate only sets a flag.
pub(super) fn defer() -> anyhow::Result<()> {
    Ok(ctrlc::set_handler(|| ASKED.store(true, Relaxed))?)
}

pub(super) fn check() -> anyhow::Result<()> {
    anyhow::ensure!(!ASKED.load(Relaxed), "interrupted");
    Ok(())
}

/// Ends with the status that shells give to Ctrl-C.
pub(super) fn exit_if_asked() {
    if ASKED.load(Relaxed) {
        std::process::exit(130);
    }
}
