//! The signals that interrupt us, and those that end a program.

use nix::sys::signal::{self, SigHandler, SigSet, Signal};

/// From now on Ctrl-C, a hang-up (unless under `nohup`) or a request to terminate calls `handler`.
#[allow(unsafe_code, reason = "a system call")]
pub(crate) fn on_interrupt(handler: impl FnMut() + Send + 'static) -> anyhow::Result<()> {
    // SAFETY: ignoring a signal installs no code, and the old handler is only compared.
    let ignore_hang_ups = || unsafe { signal::signal(Signal::SIGHUP, SigHandler::SigIgn) };
    let is_under_nohup = matches!(ignore_hang_ups(), Ok(SigHandler::SigIgn));
    ctrlc::set_handler(handler)?;
    if is_under_nohup {
        ignore_hang_ups()?;
    }
    Ok(())
}

/// From now on a file that outgrows `ulimit -f` gives an error, where it would end the process at once.
/// New threads and programs inherit this.
pub fn outlive_file_size_limit() {
    let _ = SigSet::from(Signal::SIGXFSZ).thread_block();
}

pub(crate) fn describe_crash(number: i32) -> String {
    match Signal::try_from(number) {
        Ok(name) => format!("signal {number} ({name})"),
        Err(_) => format!("signal {number}"),
    }
}
