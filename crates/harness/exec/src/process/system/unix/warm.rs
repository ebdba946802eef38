//! A job that goes on running, and that we talk to.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::os::fd::AsFd;
use std::os::unix::fs::OpenOptionsExt;
use std::path::Path;

use nix::poll::{PollFd, PollFlags, poll};
use nix::sys::stat::Mode;
use nix::unistd::mkfifo;

use super::launch::Running;
use crate::process::job::{Job, REPLIES, REQUESTS};

/// A running job with two named pipes, whose paths are in its variables. Dropping it ends the job.
pub struct WarmProcess {
    running: Running,
    requests: File,
    replies: File,
}

impl WarmProcess {
    pub fn start(mut job: Job) -> io::Result<Self> {
        let mut create = |variable: &str| {
            let path = job.stream(variable);
            mkfifo(&path, Mode::S_IRUSR | Mode::S_IWUSR)?;
            job.environment.push((variable.into(), path.clone().into()));
            // Opened for both, a pipe does not wait for its other end. Nor may a program that
            // fills or empties it make us wait.
            File::options().read(true).write(true).custom_flags(libc::O_NONBLOCK).open(path)
        };
        let requests = create(REQUESTS)?;
        let replies = create(REPLIES)?;
        Ok(Self { running: Running::start(&job)?, requests, replies })
    }

    /// Does away with a file of the last run. If that still holds it open, it writes to nowhere. A new
    /// file is also far quicker to write than an old one.
    pub fn discard(path: &Path) {
        let _ = fs::remove_file(path);
    }

    pub fn send(&mut self, request: &[u8]) -> io::Result<()> {
        self.requests.write_all(request)
    }

    /// One short reply, if it comes within a hundredth of a second.
    pub fn receive(&mut self) -> Option<String> {
        let mut waiting = [PollFd::new(self.replies.as_fd(), PollFlags::POLLIN)];
        if poll(&mut waiting, 10_u8) != Ok(1) {
            return None;
        }
        let mut reply = [0; 64];
        let length = self.replies.read(&mut reply).ok()?;
        Some(String::from_utf8_lossy(&reply[..length]).into_owned())
    }

    pub fn has_ended(&mut self) -> bool {
        self.running.has_ended()
    }
}
