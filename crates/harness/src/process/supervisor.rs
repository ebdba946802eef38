//! The supervisor's side: read a job, run it, clear up, and report.

use std::fs::File;
use std::io::{self, Read};
use std::process::{Command, ExitCode};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::Instant;
use std::{env, thread};

use super::job::{Ending, Job, STDERR, STDIN, STDOUT, SUPERVISE, Usage};
use super::policy::{self, Charges};
use super::{interrupt, system};

enum Event {
    Ended(Ending),
    /// The judge has closed its socket, or is gone.
    Cancelled,
}

/// If this process was started as a supervisor, does that work.
pub(crate) fn run_if_asked() -> Option<ExitCode> {
    if env::args_os().nth(1)? != SUPERVISE {
        return None;
    }
    let report = supervise().map_err(|error| format!("{error:#}"));
    let text = serde_json::to_vec(&report).unwrap_or_default();
    // If the judge is gone, nobody is left to tell.
    let _ = io::Write::write_all(&mut io::stdout(), &text);
    Some(ExitCode::SUCCESS)
}

fn supervise() -> anyhow::Result<Usage> {
    let mut line = String::new();
    io::stdin().read_line(&mut line)?;
    let job: Job = serde_json::from_str(&line)?;
    interrupt::defer()?;

    let mut command = Command::new(&job.command[0]);
    command.args(&job.command[1..]).current_dir(&job.folder);
    command.stdin(File::open(job.stream(STDIN))?);
    command.stdout(File::create(job.stream(STDOUT))?);
    command.stderr(File::create(job.stream(STDERR))?);
    let mut program = system::spawn_program(command, job.stack_mb)?;
    let id = program.id();

    let (sender, events) = mpsc::channel();
    let ended = sender.clone();
    let waiter = thread::spawn(move || {
        let event =
            program.wait().map_or(Event::Cancelled, |end| Event::Ended(system::ending(end)));
        ended.send(event)
    });
    thread::spawn(move || {
        let _ = io::stdin().read(&mut [0]);
        sender.send(Event::Cancelled)
    });

    let mut charges = Charges::default();
    let ending = watch(&job, &events, &mut charges);
    system::kill_all(id);
    let _ = waiter.join();
    let totals = system::collect_all(id)?;
    Ok(charges.settle(&job, ending?, &totals))
}

/// Waits until the program ends or breaks a limit.
fn watch(job: &Job, events: &Receiver<Event>, charges: &mut Charges) -> anyhow::Result<Ending> {
    let start = Instant::now();
    let tick = policy::tick(job);
    loop {
        let last_look = Instant::now();
        match events.recv_timeout(tick) {
            Ok(Event::Ended(ending)) => return Ok(ending),
            Err(RecvTimeoutError::Timeout) => interrupt::check()?,
            _ => anyhow::bail!("the run was cancelled"),
        }
        match system::sample() {
            Some(sample) => charges.add(&sample, last_look.elapsed(), tick),
            None => charges.go_by_clock(start.elapsed()),
        }
        if let Some(ending) = charges.broken_limit(job, start.elapsed()) {
            return Ok(ending);
        }
    }
}
