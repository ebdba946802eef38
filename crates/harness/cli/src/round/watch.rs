//! `--watch`: a round at every save.
//!
//! The files are read again by their names, twenty times a second. That sees the editors which put a new
//! file in the old one's place, and it works where a system sends no notices, as for Windows' drives in WSL.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::thread;
use std::time::{Duration, SystemTime};

use gridlab_exec::process::interrupt;
use gridlab_judge::Submission;
use gridlab_words::message;

use crate::context::Outcome;
use crate::terminal;

const TICK: Duration = Duration::from_millis(50);

/// Each file's time and bytes, if it is there.
type State = Vec<Option<(SystemTime, Vec<u8>)>>;

/// Runs `round` now, and after each save of the source that `open` reads, a helper or the `input`.
/// Only Ctrl-C or a closed pipe ends it.
pub(crate) fn at_every_save(
    open: &dyn Fn() -> anyhow::Result<Submission>,
    input: Option<&Path>,
    round: &dyn Fn(&Submission) -> anyhow::Result<Outcome>,
) -> anyhow::Result<Outcome> {
    let watched = |submission: &Submission| -> Vec<PathBuf> {
        submission.paths().into_iter().chain(input).map(PathBuf::from).collect()
    };
    let first = open()?;
    let mut paths = watched(&first);
    interrupt::defer()?;
    loop {
        // The state is taken before the source is read, so that no save can slip between the two.
        let start = state(&paths);
        let is_over = AtomicBool::new(false);
        let ending = thread::scope(|scope| {
            scope.spawn(|| {
                while !interrupt::is_interrupted() && !is_over.load(Relaxed) {
                    thread::sleep(TICK);
                    interrupt::set_outdated(state(&paths) != start);
                }
            });
            let result = open().and_then(|submission| round(&submission));
            say_how_it_ended(&first.name, result).inspect_err(|_| is_over.store(true, Relaxed))
        });
        interrupt::set_outdated(false);
        ending?;
        interrupt::check()?;
        terminal::start_anew();
        wait_until_settled(&paths);
        // The save may have named another helper.
        if let Ok(submission) = open() {
            paths = watched(&submission);
        }
    }
}

/// The next save may cure any error but a closed pipe.
fn say_how_it_ended(name: &str, result: anyhow::Result<Outcome>) -> anyhow::Result<()> {
    let is_closed_pipe = |error: &io::Error| error.kind() == ErrorKind::BrokenPipe;
    match result {
        _ if interrupt::is_interrupted() => return Ok(()),
        Err(error) if error.downcast_ref().is_some_and(is_closed_pipe) => return Err(error),
        Err(error) => terminal::warn_of(&error),
        Ok(_) => {}
    }
    terminal::warn(&message("watching").with("file", name).to_string());
    Ok(())
}

/// An editor may save in several steps, so this waits until a tick has passed with no change.
fn wait_until_settled(paths: &[PathBuf]) {
    let mut last = state(paths);
    loop {
        thread::sleep(TICK);
        let now = state(paths);
        if now == last || interrupt::is_interrupted() {
            return;
        }
        last = now;
    }
}

fn state(paths: &[PathBuf]) -> State {
    let read = |path: &PathBuf| {
        let file = path.metadata().ok().filter(fs::Metadata::is_file)?;
        Some((file.modified().ok()?, fs::read(path).ok()?))
    };
    paths.iter().map(read).collect()
}
