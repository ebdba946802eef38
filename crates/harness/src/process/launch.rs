//! The judge's side of a supervisor.

use std::io::{Read, Write};
use std::process::{Child, Command};

use anyhow::Context as _;

use super::job::{Job, SUPERVISE, Usage};
use super::policy::TICK;
use super::{interrupt, system};
use crate::messages::message;
use crate::text::show_path;

/// A job that has started. Dropping it ends the job.
pub(crate) struct Running {
    supervisor: Child,
    socket: system::Socket,
}

impl Job {
    pub(crate) fn start(&self) -> anyhow::Result<Running> {
        let mut command = Command::new(system::own_program()?);
        command.arg(SUPERVISE).env_clear().envs(self.environment.iter().cloned());
        let started = system::spawn_with_socket(command, TICK);
        let (supervisor, socket) = started.with_context(|| message("run-no-supervisor"))?;
        let mut running = Running { supervisor, socket };
        let line = serde_json::to_string(self)? + "\n";
        running.socket.write_all(line.as_bytes()).with_context(|| message("run-no-supervisor"))?;
        Ok(running)
    }

    /// Runs it to its end, or gives `None` once `is_cancelled` says so.
    pub(crate) fn run(&self, is_cancelled: &dyn Fn() -> bool) -> anyhow::Result<Option<Usage>> {
        let mut running = self.start()?;
        let mut report = Vec::new();
        // A read gives up after a tick, which leaves time to look around.
        while running.socket.read_to_end(&mut report).is_err_and(|error| system::is_timeout(&error))
        {
            interrupt::check()?;
            if is_cancelled() {
                return Ok(None);
            }
        }
        let status = running.supervisor.wait()?;
        interrupt::check()?;
        let report: Result<Usage, String> = serde_json::from_slice(&report)
            .map_err(|_| message("run-supervisor-ended").with("status", status.to_string()))?;
        let failed = || message("run-failed").with("program", show_path(self.command[0].as_ref()));
        report.map(Some).map_err(anyhow::Error::msg).with_context(failed)
    }
}

impl Running {
    pub(crate) fn has_ended(&mut self) -> bool {
        !matches!(self.supervisor.try_wait(), Ok(None))
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        system::hang_up(&self.socket);
        let _ = self.supervisor.wait();
    }
}
