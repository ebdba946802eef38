//! Running a job to its end, and naming its crash.

use anyhow::Context as _;
use gridlab_words::{message, show_path};

use super::job::{Ending, Job, Usage};
use super::{interrupt, system};

impl Job {
    /// Runs it to its end, or gives `None` once `is_cancelled` says so.
    pub fn run(&self, is_cancelled: &dyn Fn() -> bool) -> anyhow::Result<Option<Usage>> {
        let usage = system::run(self, &|| interrupt::is_interrupted() || is_cancelled());
        interrupt::check()?;
        let program = self.command[0].as_ref();
        usage.with_context(|| message("run-failed").with("program", show_path(program)))
    }
}

/// The status, the signal or the exception of a crash.
pub fn crash(ending: Ending) -> Option<String> {
    match ending {
        Ending::Status(status) if status != 0 => Some(format!("exit status {status}")),
        Ending::Crash(code) => Some(system::describe_crash(code)),
        _ => None,
    }
}
