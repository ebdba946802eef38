//! Ctrl-C as an error, so that work unwinds and its processes and files are cleared away first.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

static IS_INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// From now on Ctrl-C, a hang-up (unless under `nohup`) or a request to terminate only sets a flag. A file that outgrows
/// `ulimit -f` gives an error too, where it would end the process at once.
pub(crate) fn defer() -> anyhow::Result<()> {
    #[cfg(unix)]
    super::system::survive_file_limit()?;
    let set_handler = || ctrlc::set_handler(|| IS_INTERRUPTED.store(true, Relaxed));
    #[cfg(unix)]
    let set_handler = || super::system::keeping_nohup(set_handler);
    Ok(set_handler()?)
}

pub(crate) fn is_interrupted() -> bool {
    IS_INTERRUPTED.load(Relaxed)
}

pub(crate) fn check() -> anyhow::Result<()> {
    anyhow::ensure!(!is_interrupted(), "interrupted");
    Ok(())
}
