//! One run of one program, watched by a small process of its own.
//!
//! ```text
//! judge ==socket== supervisor --> program --> whatever that starts
//! ```
//!
//! A process between the two settles three things. It adopts the program's orphans, so it can find
//! and kill them all. It is small, and a child's peak memory starts from its parent's. And its
//! socket closes however the judge ends, so that even a killed judge leaves nothing running.
//!
//! The time charged is processor time plus time asleep. Waiting for a processor is free, so load
//! does not count against a program.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Read};
use std::net::Shutdown;
use std::os::fd::OwnedFd;
use std::os::unix::net::UnixStream;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::{Path, PathBuf};
use std::process::{Command, ExitStatus};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};
use std::{env, thread};

use anyhow::{Context as _, anyhow};
use nix::sys::signal::Signal;
use serde::{Deserialize, Serialize};

use super::processes;
use crate::commands::Outcome;
use crate::judging::interrupt;
use crate::terminal;

/// The files in [`Job::streams`].
pub(super) const STDIN: &str = "stdin";
pub(super) const STDOUT: &str = "stdout";
pub(super) const STDERR: &str = "stderr";

/// Far more than any answer, and little enough to reach within the time limit a byte at a time.
pub(super) const OUTPUT_LIMIT: u64 = 256 << 10;
/// Room for a program that logs every step.
pub(super) const ERRORS_LIMIT: u64 = 64 << 20;

const TICK: Duration = Duration::from_millis(10);

#[derive(clap::Args)]
pub(crate) struct Job {
    /// The folder that holds the standard streams
    pub(super) streams: PathBuf,
    /// The file that may hold the output
    pub(super) output: PathBuf,
    pub(super) most_millis: u64,
    pub(super) most_bytes: u64,
    #[arg(last = true, required = true)]
    pub(super) command: Vec<OsString>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(super) struct Usage {
    pub(super) ending: Ending,
    pub(super) time: Duration,
    pub(super) peak_bytes: u64,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Ending {
    Status(i32),
    Signal(i32),
    OutOfTime,
    OutOfMemory,
    TooMuchOutput,
}

impl Ending {
    /// The status or signal of a crash.
    pub(super) fn crash(self) -> Option<String> {
        match self {
            Self::Status(status) if status != 0 => Some(format!("exit status {status}")),
            Self::Signal(number) => Some(match Signal::try_from(number) {
                Ok(name) => format!("signal {number} ({name})"),
                Err(_) => format!("signal {number}"),
            }),
            _ => None,
        }
    }
}

impl Job {
    /// The judge's side: has the job run in `folder`, and gives `None` if it was called off.
    pub(super) fn submit(
        &self,
        folder: &Path,
        environment: &[(&str, OsString)],
        is_called_off: &dyn Fn() -> bool,
    ) -> anyhow::Result<Option<Usage>> {
        let (mut socket, far_end) = UnixStream::pair()?;
        socket.set_read_timeout(Some(TICK))?;
        let mut supervisor = Command::new(own_program()?)
            .arg("supervise")
            .args([&self.streams, &self.output])
            .args([self.most_millis.to_string(), self.most_bytes.to_string(), "--".into()])
            .args(&self.command)
            .current_dir(folder)
            .envs(environment.iter().cloned())
            .stdin(OwnedFd::from(far_end.try_clone()?))
            .stdout(OwnedFd::from(far_end))
            .process_group(0)
            .spawn()
            .context("cannot start a supervisor")?;
        let mut report = Vec::new();
        while socket.read_to_end(&mut report).is_err_and(|it| it.kind() == ErrorKind::WouldBlock) {
            if is_called_off() || interrupt::check().is_err() {
                let _ = socket.shutdown(Shutdown::Write);
            }
        }
        let status = supervisor.wait()?;
        interrupt::check()?;
        if is_called_off() {
            return Ok(None);
        }
        let report: Result<Usage, String> = serde_json::from_slice(&report)
            .map_err(|_| anyhow!("the program's supervisor ended early, with {status}"))?;
        report.map(Some).map_err(anyhow::Error::msg)
    }

    fn broken_limit(&self, time: Duration, peak_bytes: u64) -> Option<Ending> {
        let size = |path: &Path| fs::metadata(path).map_or(0, |file| file.len());
        let output = size(&self.streams.join(STDOUT)).max(size(&self.output));
        if output > OUTPUT_LIMIT || size(&self.streams.join(STDERR)) > ERRORS_LIMIT {
            Some(Ending::TooMuchOutput)
        } else if peak_bytes > self.most_bytes {
            Some(Ending::OutOfMemory)
        } else {
            (time > Duration::from_millis(self.most_millis)).then_some(Ending::OutOfTime)
        }
    }
}

/// Linux can still start a program that an upgrade has replaced during a long table.
fn own_program() -> io::Result<PathBuf> {
    env::current_exe().map(|path| if path.exists() { path } else { "/proc/self/exe".into() })
}

/// The supervisor's side.
pub(in crate::judging) fn run(job: &Job) -> anyhow::Result<Outcome> {
    let report = supervise(job).map_err(|error| format!("{error:#}"));
    terminal::print(&serde_json::to_string(&report)?)?;
    Ok(Outcome::Success)
}

fn supervise(job: &Job) -> anyhow::Result<Usage> {
    interrupt::defer()?;
    processes::prepare();
    let mut program = Command::new(&job.command[0])
        .args(&job.command[1..])
        .stdin(File::open(job.streams.join(STDIN))?)
        .stdout(File::create(job.streams.join(STDOUT))?)
        .stderr(File::create(job.streams.join(STDERR))?)
        .process_group(0)
        .spawn()
        .with_context(|| format!("cannot run {}", terminal::show_path(job.command[0].as_ref())))?;
    let group = program.id();

    let (exit, endings) = mpsc::channel();
    let hang_up = exit.clone();
    let waiter = thread::spawn(move || exit.send(program.wait().ok()));
    thread::spawn(move || {
        let _ = io::stdin().read(&mut [0]);
        hang_up.send(None)
    });
    let watched = watch(job, &endings);
    processes::kill(group);
    let _ = waiter.join();
    let (processor_time, peak_bytes) = processes::reap(group)?;

    let (Usage { ending, time, peak_bytes: seen_bytes }, asleep) = watched?;
    let (time, peak_bytes) = (time.max(processor_time + asleep), seen_bytes.max(peak_bytes));
    Ok(Usage { ending: job.broken_limit(time, peak_bytes).unwrap_or(ending), time, peak_bytes })
}

/// Waits until the program ends or breaks a limit. Also gives the time that it spent asleep.
fn watch(job: &Job, endings: &Receiver<Option<ExitStatus>>) -> anyhow::Result<(Usage, Duration)> {
    let (mut time, mut asleep, mut peak_bytes) = (Duration::ZERO, Duration::ZERO, 0);
    // A program stuck in the kernel neither runs nor sleeps.
    let (start, patience) = (Instant::now(), Duration::from_millis(job.most_millis) * 30);
    let ending = loop {
        let tick = Instant::now();
        match endings.recv_timeout(TICK) {
            Ok(Some(status)) => match status.signal() {
                Some(signal) => break Ending::Signal(signal),
                None => break Ending::Status(status.code().unwrap_or(1)),
            },
            Err(RecvTimeoutError::Timeout) => interrupt::check()?,
            _ => anyhow::bail!("called off"),
        }
        if let Some(sample) = processes::sample() {
            // One look says little about a tick that load has stretched.
            asleep += if sample.is_awake { Duration::ZERO } else { tick.elapsed().min(2 * TICK) };
            time = time.max(sample.processor_time + asleep);
            peak_bytes = sample.bytes.max(peak_bytes);
        } else {
            // With only the clock to go by, leave room for load.
            time = start.elapsed() / 3;
        }
        if let Some(ending) = job.broken_limit(time, peak_bytes) {
            break ending;
        } else if start.elapsed() > patience.max(Duration::from_secs(10)) {
            break Ending::OutOfTime;
        }
    };
    Ok((Usage { ending, time, peak_bytes }, asleep))
}
