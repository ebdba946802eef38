//! A warm process that runs a program on one input after another.
//!
//! The host has two pipes, `GRIDLAB_REQUESTS` and `GRIDLAB_REPLIES`, and writes a line to the second when it
//! is ready. For each byte on the first it runs the program on the files `stdin`, `stdout` and `stderr` of
//! the folder `GRIDLAB_STREAMS`, and replies with the exit status. A negative status means that a fresh
//! process might have ended otherwise. The byte `c` says that a script has changed, and must be read again.

use std::time::{Duration, Instant};

use gridlab_exec::Program;
use gridlab_exec::process::{Ending, Job, ScratchDir, Usage, WarmProcess, interrupt};
use gridlab_problem::suite::Test;

use super::folder::RunFolder;
use crate::runner::RunResult;

/// A host waits for most of its life, so its own time limit must never matter.
const LIFETIME: Duration = Duration::from_secs(24 * 60 * 60);
const MAX_START_TIME: Duration = Duration::from_secs(20);

pub(super) struct Host {
    // Fields are dropped in order: the process ends before its folder goes.
    process: WarmProcess,
    folder: RunFolder,
    job: Job,
    is_ready: bool,
    /// A file of the working folder, and the text that it gets for the next run.
    pub(super) changed_file: Option<(String, String)>,
}

/// Why a host gave no result. After any of these but `Unsure`, it cannot be used again.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum NoResult {
    Unsure,
    NeverStarted,
    Ended,
    TooSlow,
    Cancelled,
}

impl Host {
    /// Starts `program`, whose command is a host's, without waiting for it.
    pub(super) fn start(
        scratch: &ScratchDir,
        folder: RunFolder,
        program: &Program,
    ) -> anyhow::Result<Self> {
        folder.put_input(scratch, "")?;
        let mut job = folder.job(program);
        job.limits.time = LIFETIME;
        job.environment.push(("GRIDLAB_STREAMS".into(), folder.streams().into()));
        let process = WarmProcess::start(job.clone())?;
        Ok(Self { process, folder, job, is_ready: false, changed_file: None })
    }

    pub(super) fn run(
        &mut self,
        scratch: &ScratchDir,
        program: &Program,
        test: &Test,
        max_time: Duration,
        is_cancelled: &dyn Fn() -> bool,
    ) -> anyhow::Result<Result<RunResult, NoResult>> {
        if !self.is_ready && self.wait(MAX_START_TIME, &|| false)?.is_err() {
            return Ok(Err(NoResult::NeverStarted));
        }
        self.is_ready = true;
        self.folder.clear();
        self.folder.put_input(scratch, &test.input)?;
        let mut request = b"\n";
        if let Some((name, text)) = self.changed_file.take() {
            self.folder.put_file(scratch, &name, &text)?;
            request = b"c";
        }

        let start = Instant::now();
        if self.process.send(request).is_err() {
            return Ok(Err(NoResult::Ended));
        }
        // A new host would cost more than waiting a moment for a result that nobody needs.
        let is_given_up = || start.elapsed() > Duration::from_millis(100) && is_cancelled();
        Ok(self.wait(max_time, &is_given_up)?.map(|status| {
            let usage =
                Usage { ending: Ending::Status(status), time: start.elapsed(), peak_bytes: 0 };
            RunResult { is_fresh: false, ..self.folder.result(program, &self.job, test, usage) }
        }))
    }

    fn wait(
        &mut self,
        max_time: Duration,
        is_cancelled: &dyn Fn() -> bool,
    ) -> anyhow::Result<Result<i32, NoResult>> {
        let start = Instant::now();
        loop {
            let reply = self.process.receive();
            interrupt::check()?;
            if start.elapsed() > max_time {
                return Ok(Err(NoResult::TooSlow));
            } else if let Some(reply) = reply {
                let status = reply.trim().parse().ok().filter(|&status| status >= 0);
                let is_sure = !self.job.has_too_long_an_answer();
                return Ok(status.filter(|_| is_sure).ok_or(NoResult::Unsure));
            } else if self.process.has_ended() {
                return Ok(Err(NoResult::Ended));
            } else if is_cancelled() {
                return Ok(Err(NoResult::Cancelled));
            }
        }
    }
}
