//! The judge's side of a supervisor.

use std::env;
use std::io::{self, ErrorKind, Read, Write};
use std::net::Shutdown;
use std::os::fd::OwnedFd;
use std::os::unix::net::UnixStream;
use std::os::unix::process::CommandExt;
use std::path::PathBuf;
use std::process::{Child, Command};

use anyhow::Context as _;
use gridlab_words::message;

use super::supervisor::SUPERVISE;
use crate::process::job::{Job, Usage};
use crate::process::policy::TICK;

/// Runs a job to its end, or gives `None` once `is_cancelled` says so.
pub(crate) fn run(job: &Job, is_cancelled: &dyn Fn() -> bool) -> anyhow::Result<Option<Usage>> {
    let mut running = Running::start(job).with_context(|| message("run-no-supervisor"))?;
    let mut report = Vec::new();
    // A read gives up after a tick, which leaves time to look around.
    let is_timeout = |error: io::Error| error.kind() == ErrorKind::WouldBlock;
    while running.socket.read_to_end(&mut report).is_err_and(is_timeout) {
        if is_cancelled() {
            return Ok(None);
        }
    }
    let status = running.supervisor.wait()?;
    let report: Result<Option<Usage>, String> = serde_json::from_slice(&report)
        .map_err(|_| message("run-supervisor-ended").with("status", status.to_string()))?;
    report.map_err(anyhow::Error::msg)
}

/// A job that has started. Dropping it ends the job.
pub(super) struct Running {
    supervisor: Child,
    /// The supervisor's standard input and output are its far end.
    socket: UnixStream,
}

impl Running {
    pub(super) fn start(job: &Job) -> io::Result<Self> {
        let (socket, far_end) = UnixStream::pair()?;
        socket.set_read_timeout(Some(TICK))?;
        let mut command = Command::new(own_program()?);
        // The program inherits the supervisor's variables.
        command.arg(SUPERVISE).env_clear().envs(job.environment.iter().cloned());
        command.stdin(OwnedFd::from(far_end.try_clone()?));
        command.stdout(OwnedFd::from(far_end));
        // In a process group of its own, it is out of the reach of Ctrl-C.
        let supervisor = command.process_group(0).spawn()?;
        // The command holds our copies of the far end.
        drop(command);

        let mut running = Self { supervisor, socket };
        let line = serde_json::to_string(job)? + "\n";
        running.socket.write_all(line.as_bytes())?;
        Ok(running)
    }

    pub(super) fn has_ended(&mut self) -> bool {
        !matches!(self.supervisor.try_wait(), Ok(None))
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.socket.shutdown(Shutdown::Write);
        let _ = self.supervisor.wait();
    }
}

/// Linux can still start a program that an upgrade has replaced since it began.
fn own_program() -> io::Result<PathBuf> {
    let path = env::current_exe()?;
    Ok(if path.exists() { path } else { "/proc/self/exe".into() })
}
