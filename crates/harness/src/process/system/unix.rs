//! What all Unix systems share: process groups, signals, sockets and resource limits.

use std::fs::File;
use std::io::{self, ErrorKind, Read, Write};
use std::net::Shutdown;
use std::os::fd::{AsFd, OwnedFd};
use std::os::unix::net::UnixStream;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitStatus};
use std::time::Duration;
use std::{env, thread};

use nix::poll::{PollFd, PollFlags, poll};
use nix::sys::resource::{RLIM_INFINITY, Resource, UsageWho, getrlimit, getrusage, setrlimit};
use nix::sys::signal::{self, SigHandler, SigSet, Signal};
use nix::sys::stat::Mode;
use nix::sys::time::TimeValLike;
use nix::sys::wait::{WaitPidFlag, WaitStatus, waitpid};
use nix::unistd::{Pid, mkfifo};

use super::family;
use super::figures::Totals;
use crate::process::job::Ending;

pub(crate) type Socket = UnixStream;

/// Linux can still start a program that an upgrade has replaced since it began.
pub(crate) fn own_program() -> io::Result<PathBuf> {
    let path = env::current_exe()?;
    Ok(if path.exists() { path } else { "/proc/self/exe".into() })
}

/// Starts a process whose standard input and output are the far end of a socket. It has its own
/// process group, so Ctrl-C reaches only us.
pub(crate) fn spawn_with_socket(
    mut command: Command,
    read_timeout: Duration,
) -> io::Result<(Child, Socket)> {
    let (socket, far_end) = UnixStream::pair()?;
    socket.set_read_timeout(Some(read_timeout))?;
    command.stdin(OwnedFd::from(far_end.try_clone()?));
    command.stdout(OwnedFd::from(far_end));
    Ok((command.process_group(0).spawn()?, socket))
}

pub(crate) fn is_timeout(error: &io::Error) -> bool {
    error.kind() == ErrorKind::WouldBlock
}

pub(crate) fn hang_up(socket: &Socket) {
    let _ = socket.shutdown(Shutdown::Write);
}

pub(crate) fn survive_file_limit() -> io::Result<()> {
    Ok(SigSet::from(Signal::SIGXFSZ).thread_block()?)
}

/// Runs `set_handlers`, but if hang-ups were being ignored, as under `nohup`, they still are.
#[allow(unsafe_code, reason = "a system call")]
pub(crate) fn keeping_nohup<T>(set_handlers: impl FnOnce() -> T) -> T {
    // SAFETY: ignoring a signal installs no code, and the old handler is only compared.
    let ignore = || unsafe { signal::signal(Signal::SIGHUP, SigHandler::SigIgn) };
    let was_ignored = matches!(ignore(), Ok(SigHandler::SigIgn));
    let result = set_handlers();
    if was_ignored {
        let _ = ignore();
    }
    result
}

/// Starts a program under this supervisor, in a process group of its own.
pub(crate) fn spawn_program(mut command: Command, stack_mb: u64) -> io::Result<Child> {
    // The shell's `ulimit` settings must not decide a verdict.
    set_limit(Resource::RLIMIT_STACK, stack_mb << 20);
    for resource in [Resource::RLIMIT_AS, Resource::RLIMIT_DATA, Resource::RLIMIT_CPU] {
        set_limit(resource, RLIM_INFINITY);
    }
    let _ = setrlimit(Resource::RLIMIT_CORE, 0, 0);
    family::prepare();
    command.process_group(0).spawn()
}

/// Sets a limit, or comes as close as this user may.
fn set_limit(resource: Resource, wanted: u64) {
    let Ok((_, ceiling)) = getrlimit(resource) else { return };
    if setrlimit(resource, wanted, ceiling.max(wanted)).is_err() {
        let _ = setrlimit(resource, ceiling, ceiling);
    }
}

pub(crate) fn ending(status: ExitStatus) -> Ending {
    match status.signal() {
        Some(signal) => Ending::Signal(signal),
        None => Ending::Status(status.code().unwrap_or(1)),
    }
}

pub(crate) fn describe_signal(number: i32) -> String {
    match Signal::try_from(number) {
        Ok(name) => format!("signal {number} ({name})"),
        Err(_) => format!("signal {number}"),
    }
}

/// Kills the program with this id, and all that it has started.
pub(crate) fn kill_all(program: u32) {
    let _ = signal::killpg(Pid::from_raw(program.cast_signed()), Signal::SIGKILL);
    for id in family::descendants().unwrap_or_default() {
        let _ = signal::kill(Pid::from_raw(id), Signal::SIGKILL);
    }
}

/// Kills whatever is left, and waits for it.
pub(crate) fn collect_all(program: u32) -> io::Result<Totals> {
    // A process that cannot be killed must not hold up the judge for ever.
    let mut tries_left = 2000;
    while tries_left > 0
        && let Ok(status) = waitpid(None, Some(WaitPidFlag::WNOHANG))
    {
        if status == WaitStatus::StillAlive {
            kill_all(program);
            thread::sleep(Duration::from_millis(1));
            tries_left -= 1;
        }
    }
    let usage = getrusage(UsageWho::RUSAGE_CHILDREN)?;
    let microseconds = (usage.user_time() + usage.system_time()).num_microseconds();
    let bytes_per_unit = if cfg!(target_vendor = "apple") { 1 } else { 1024 };
    Ok(Totals {
        processor_time: Duration::from_micros(microseconds as u64),
        peak_bytes: usage.max_rss() as u64 * bytes_per_unit,
    })
}

/// Two named pipes in a folder, `requests` and `replies`, for talking to a program.
pub(crate) struct Channel {
    requests: File,
    replies: File,
}

impl Channel {
    pub(crate) fn create(folder: &Path) -> io::Result<Self> {
        let create = |name: &str| {
            mkfifo(&folder.join(name), Mode::S_IRUSR | Mode::S_IWUSR)?;
            // Opened for both, a pipe does not wait for its other end.
            File::options().read(true).write(true).open(folder.join(name))
        };
        Ok(Self { requests: create("requests")?, replies: create("replies")? })
    }

    pub(crate) fn send(&mut self, request: &[u8]) -> io::Result<()> {
        self.requests.write_all(request)
    }

    /// One short reply, if it comes within a hundredth of a second.
    pub(crate) fn receive(&mut self) -> Option<String> {
        let mut waiting = [PollFd::new(self.replies.as_fd(), PollFlags::POLLIN)];
        if poll(&mut waiting, 10_u8) != Ok(1) {
            return None;
        }
        let mut reply = [0; 64];
        let length = self.replies.read(&mut reply).ok()?;
        Some(String::from_utf8_lossy(&reply[..length]).into_owned())
    }
}
