//! A program under a supervisor: its limits, its process group, and its totals.

use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::ExitStatus;
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use nix::sys::resource::{RLIM_INFINITY, Resource, UsageWho, getrlimit, getrusage, setrlimit};
use nix::sys::signal::{self, Signal};
use nix::sys::time::TimeValLike;
use nix::sys::wait::{WaitPidFlag, WaitStatus, waitpid};
use nix::unistd::Pid;

use super::confine;
use super::kernel;
use super::process_list::ProcessList;
use crate::process::figures::{Sample, Totals};
use crate::process::job::{Ending, Job};
use crate::process::watch::Watched;

pub(super) enum Event {
    Ended(Ending),
    Cancelled,
}

pub(super) struct Program {
    /// Its process group, which has the program's own id.
    group: Pid,
    events: Receiver<Event>,
    waiter: Option<JoinHandle<()>>,
    has_ended: bool,
    /// For a kernel that does not list our descendants.
    list: ProcessList,
}

impl Program {
    /// Starts a job's program. Its end, and whatever else should stop the wait, come as `events`.
    pub(super) fn start(
        job: &Job,
        sender: Sender<Event>,
        events: Receiver<Event>,
    ) -> anyhow::Result<Self> {
        // The shell's `ulimit` settings must not decide a verdict.
        set_limit(Resource::RLIMIT_STACK, job.stack_mb << 20);
        for resource in [Resource::RLIMIT_AS, Resource::RLIMIT_DATA, Resource::RLIMIT_CPU] {
            set_limit(resource, RLIM_INFINITY);
        }
        let _ = setrlimit(Resource::RLIMIT_CORE, 0, 0);
        kernel::prepare();

        let mut command = match &job.confinement {
            Some(confinement) => {
                // The looks measure all its files, and this stops one that grows between two looks.
                lower_limit(Resource::RLIMIT_FSIZE, confinement.role.max_bytes() + (1 << 20));
                confine::command(job, confinement)?
            }
            None => job.to_command(&job.command)?,
        };
        let mut child = command.process_group(0).spawn()?;
        let group = Pid::from_raw(child.id().cast_signed());
        let waiter = thread::spawn(move || {
            let event = child.wait().map_or(Event::Cancelled, |end| Event::Ended(ending(end)));
            let _ = sender.send(event);
        });
        let list = ProcessList::new(group);
        Ok(Self { group, events, waiter: Some(waiter), has_ended: false, list })
    }

    /// Without `may_search`, the list's last search must do, because a search is slow.
    fn kill_all(&mut self, may_search: bool) {
        // A process whose parent is dead is harder to find, so the search comes first. Until then, a
        // program that forks without end must stand still.
        let _ = signal::killpg(self.group, Signal::SIGSTOP);
        let descendants = kernel::descendants().unwrap_or_else(|| {
            if may_search {
                self.list.search();
            }
            self.list.ids()
        });
        let _ = signal::killpg(self.group, Signal::SIGKILL);
        for id in descendants {
            let _ = signal::kill(Pid::from_raw(id), Signal::SIGKILL);
        }
    }
}

impl Watched for Program {
    fn wait(&mut self, time: Duration) -> anyhow::Result<Option<Ending>> {
        match self.events.recv_timeout(time) {
            Ok(Event::Ended(ending)) => {
                self.has_ended = true;
                Ok(Some(ending))
            }
            Err(RecvTimeoutError::Timeout) => Ok(None),
            _ => anyhow::bail!("the run was cancelled"),
        }
    }

    fn sample(&mut self) -> anyhow::Result<Sample> {
        Ok(kernel::sample().unwrap_or_else(|| self.list.sample()))
    }

    fn finish(mut self) -> anyhow::Result<Totals> {
        self.kill_all(!self.has_ended);
        if let Some(waiter) = self.waiter.take() {
            let _ = waiter.join();
        }
        // A process that cannot be killed must not hold up the judge for ever.
        let mut tries_left = 2000;
        while tries_left > 0
            && let Ok(status) = waitpid(None, Some(WaitPidFlag::WNOHANG))
        {
            if status == WaitStatus::StillAlive {
                self.kill_all(true);
                thread::sleep(Duration::from_millis(1));
                tries_left -= 1;
            }
        }
        let usage = getrusage(UsageWho::RUSAGE_CHILDREN)?;
        let microseconds = (usage.user_time() + usage.system_time()).num_microseconds();
        Ok(Totals {
            processor_time: Duration::from_micros(microseconds as u64),
            peak_bytes: usage.max_rss() as u64 * kernel::MAX_RSS_UNIT,
        })
    }
}

/// Sets a limit, or comes as close as this user may.
fn set_limit(resource: Resource, wanted: u64) {
    let Ok((_, ceiling)) = getrlimit(resource) else { return };
    if setrlimit(resource, wanted, ceiling.max(wanted)).is_err() {
        let _ = setrlimit(resource, ceiling, ceiling);
    }
}

/// Lowers a limit, so that only root could raise it again.
fn lower_limit(resource: Resource, most: u64) {
    if let Ok((now, _)) = getrlimit(resource) {
        let _ = setrlimit(resource, now.min(most), now.min(most));
    }
}

fn ending(status: ExitStatus) -> Ending {
    match status.signal() {
        Some(signal) => Ending::Crash(signal),
        None => Ending::Status(status.code().unwrap_or(1)),
    }
}
