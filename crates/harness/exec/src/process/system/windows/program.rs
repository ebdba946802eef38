//! A program in a job object of its own.

use std::io;
use std::os::windows::io::AsHandle;
use std::os::windows::process::CommandExt;
use std::process::{Child, Command};
use std::sync::LazyLock;
use std::time::Duration;

use windows_sys::Win32::System::Diagnostics::Debug::{
    SEM_FAILCRITICALERRORS, SEM_NOGPFAULTERRORBOX, SEM_NOOPENFILEERRORBOX, SetErrorMode,
};
use windows_sys::Win32::System::Threading::{CREATE_NEW_PROCESS_GROUP, CREATE_SUSPENDED};

use super::job_object::{JobObject, Notices};
use super::{exceptions, process};
use crate::process::figures::{Sample, Totals};
use crate::process::job::{Ending, Job, Usage};
use crate::process::watch::{Watched, watch};

/// A process that cannot be ended must not hold up the judge for ever.
const MAX_TIME_TO_END: Duration = Duration::from_secs(2);

/// The job that holds the judge itself. If the judge is killed just after it has started a program,
/// that program is in no other job yet, and would stay suspended for ever.
static OWN_JOB: LazyLock<io::Result<JobObject>> = LazyLock::new(|| {
    let job = JobObject::new(None)?;
    job.add(process::own())?;
    Ok(job)
});

/// Runs a job to its end, or gives `None` once `is_cancelled` says so.
pub(crate) fn run(job: &Job, is_cancelled: &dyn Fn() -> bool) -> anyhow::Result<Option<Usage>> {
    // Keeping a program from the network would need an administrator.
    anyhow::ensure!(job.confinement.is_none(), "Windows cannot confine a program");
    watch(job, Program::start(job, job.to_command(&job.command)?)?, is_cancelled)
}

pub(super) struct Program {
    child: Child,
    job_object: JobObject,
    notices: Notices,
    max_committed_bytes: usize,
    /// The highest peak of any one process that has been seen.
    peak_bytes: u64,
}

impl Program {
    pub(super) fn start(job: &Job, mut command: Command) -> io::Result<Self> {
        LazyLock::force(&OWN_JOB);
        // A program inherits this, so neither a crash nor a missing library opens a dialog.
        // SAFETY: the call takes no pointer, and every thread sets the same mode.
        unsafe {
            SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX | SEM_NOOPENFILEERRORBOX)
        };
        let max_committed_bytes = max_committed_bytes(job);
        // Windows may never tell us that it has refused memory. So it refuses only well past the
        // figure that we look for ourselves.
        let job_object = JobObject::new(Some(max_committed_bytes.saturating_mul(2)))?;
        let notices = job_object.notices()?;

        command.env_clear().envs(job.environment.iter().cloned());
        // Suspended, it can start nothing before it is in the job. In a new group, it ignores Ctrl-C.
        let mut child =
            command.creation_flags(CREATE_SUSPENDED | CREATE_NEW_PROCESS_GROUP).spawn()?;
        let started = job_object.add(child.as_handle()).and_then(|()| process::resume(child.id()));
        if let Err(error) = started {
            let _ = child.kill();
            return Err(error);
        }
        Ok(Self { child, job_object, notices, max_committed_bytes, peak_bytes: 0 })
    }
}

/// A job object counts all the memory that a program has asked for, and a judge counts only what it
/// has touched. So the job's cap leaves room for large arrays that stay untouched, and the limit
/// itself is checked at each look.
fn max_committed_bytes(job: &Job) -> usize {
    let megabytes = 2 * job.limits.memory_mb + 1024;
    usize::try_from(megabytes << 20).unwrap_or(usize::MAX)
}

impl Watched for Program {
    fn wait(&mut self, time: Duration) -> anyhow::Result<Option<Ending>> {
        let has_ended = process::ends_within(self.child.as_handle(), time)?;
        let has_asked_too_much = self.job_object.peak_committed_bytes()? > self.max_committed_bytes;
        if has_asked_too_much || self.notices.was_refused_memory() {
            return Ok(Some(Ending::OutOfMemory));
        }
        Ok(if has_ended { Some(exceptions::ending(self.child.wait()?)) } else { None })
    }

    fn sample(&mut self) -> anyhow::Result<Sample> {
        let mut bytes = 0;
        for process in self.job_object.processes() {
            let memory = process::memory(process.as_handle()).unwrap_or_default();
            bytes += memory.bytes;
            self.peak_bytes = self.peak_bytes.max(memory.peak_bytes);
        }
        let processor_time = self.job_object.processor_time()?;
        Ok(Sample { processor_time, bytes, ..Sample::default() })
    }

    fn finish(self) -> anyhow::Result<Totals> {
        let still_running = self.job_object.processes();
        self.job_object.terminate()?;
        // A folder cannot be removed until the processes that use it are gone.
        for process in still_running {
            process::ends_within(process.as_handle(), MAX_TIME_TO_END)?;
        }
        let memory = process::memory(self.child.as_handle()).unwrap_or_default();
        Ok(Totals {
            processor_time: self.job_object.processor_time()?,
            peak_bytes: self.peak_bytes.max(memory.peak_bytes),
        })
    }
}
