//! A job that goes on running, and that we talk to.
//!
//! Node cannot change its standard streams here. So the job keeps its first three files, and we share
//! their handles, and with those their positions.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Seek, Write};
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::mpsc::{self, Receiver};
use std::thread::{self, JoinHandle};

use super::pipe;
use super::program::Program;
use crate::process::job::{Job, REPLIES, REQUESTS, STDERR, STDIN, STDOUT};
use crate::process::policy::TICK;
use crate::process::watch::watch;

/// A running job with two named pipes, whose paths are in its variables. Dropping it ends the job.
pub struct WarmProcess {
    streams: [File; 3],
    requests: File,
    replies: Receiver<String>,
    replies_name: String,
    /// It holds the job to its limits, and ends it once it `is_unwanted`.
    watcher: Option<JoinHandle<()>>,
    is_unwanted: Arc<AtomicBool>,
}

impl WarmProcess {
    pub fn start(mut job: Job) -> io::Result<Self> {
        let (requests_name, requests) = pipe::create()?;
        let (replies_name, replies) = pipe::create()?;
        job.environment.push((REQUESTS.into(), requests_name.into()));
        job.environment.push((REPLIES.into(), replies_name.clone().into()));

        let mut command = job.to_command(&job.command)?;
        let input = File::open(job.stream(STDIN))?;
        let output = File::create(job.stream(STDOUT))?;
        let errors = File::create(job.stream(STDERR))?;
        command.stdin(input.try_clone()?).stdout(output.try_clone()?).stderr(errors.try_clone()?);
        let program = Program::start(&job, command)?;

        let is_unwanted = Arc::new(AtomicBool::new(false));
        let flag = Arc::clone(&is_unwanted);
        let watcher = thread::spawn(move || drop(watch(&job, program, &|| flag.load(Relaxed))));
        Ok(Self {
            streams: [input, output, errors],
            requests,
            replies: lines_of(replies),
            replies_name,
            watcher: Some(watcher),
            is_unwanted,
        })
    }

    /// Does away with a file of the last run. That may still hold it open, so it is only emptied.
    pub fn discard(path: &Path) {
        let _ = File::options().write(true).truncate(true).open(path);
    }

    pub fn send(&mut self, request: &[u8]) -> io::Result<()> {
        self.streams.iter_mut().try_for_each(File::rewind)?;
        self.requests.write_all(request)
    }

    /// One short reply, if it comes within a hundredth of a second.
    pub fn receive(&mut self) -> Option<String> {
        self.replies.recv_timeout(TICK).ok()
    }

    pub fn has_ended(&mut self) -> bool {
        self.watcher.as_ref().is_none_or(JoinHandle::is_finished)
    }
}

impl Drop for WarmProcess {
    fn drop(&mut self) {
        self.is_unwanted.store(true, Relaxed);
        if let Some(watcher) = self.watcher.take() {
            let _ = watcher.join();
        }
        // If the job has never opened this pipe, our thread still waits for someone to.
        let _ = File::open(&self.replies_name);
    }
}

/// A read from a pipe cannot time out, so a thread does the reading.
fn lines_of(pipe: File) -> Receiver<String> {
    let (sender, lines) = mpsc::channel();
    thread::spawn(move || {
        pipe::wait_for_other_end(&pipe);
        BufReader::new(pipe).lines().map_while(Result::ok).try_for_each(|line| sender.send(line))
    });
    lines
}
