//! The supervisor's side: read a job, run it, clear up, and report.

use std::io::{self, Read, Write};
use std::process::ExitCode;
use std::sync::mpsc;
use std::{env, thread};

use super::program::{Event, Program};
use super::signals::on_interrupt;
use crate::process::job::{Job, Usage};
use crate::process::watch::watch;

/// The argument that makes one of our binaries a supervisor.
pub(super) const SUPERVISE: &str = "--supervise";

/// If this process was started as a supervisor, does that work.
pub fn supervise_if_asked() -> Option<ExitCode> {
    if env::args_os().nth(1)? != SUPERVISE {
        return None;
    }
    let report = supervise().map_err(|error| format!("{error:#}"));
    let text = serde_json::to_vec(&report).unwrap_or_default();
    // If the judge is gone, nobody is left to tell.
    let _ = io::stdout().write_all(&text);
    Some(ExitCode::SUCCESS)
}

fn supervise() -> anyhow::Result<Option<Usage>> {
    let mut line = String::new();
    io::stdin().read_line(&mut line)?;
    let job: Job = serde_json::from_str(&line)?;

    let (sender, events) = mpsc::channel();
    let canceller = sender.clone();
    let cancel = move || {
        let _ = canceller.send(Event::Cancelled);
    };
    on_interrupt(cancel.clone())?;
    let program = Program::start(&job, sender, events)?;
    thread::spawn(move || {
        // This returns when the judge has closed its socket, or is gone.
        let _ = io::stdin().read(&mut [0]);
        cancel();
    });
    watch(&job, program, &|| false)
}
