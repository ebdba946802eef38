//! The user's cache folder, which holds each program's last counterexample.
//!
//! ```text
//! gridlab/castle/1f0c93ab.in   the name is a hash of the edition and of where the program is
//! gridlab/headers              precompiled headers
//! ```

use std::cmp::Reverse;
use std::ffi::OsString;
use std::fs::{self, File};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::io::{self, Write};
use std::path::{self, Path, PathBuf};
use std::time::SystemTime;

use anyhow::Context as _;
use etcetera::BaseStrategy;
use gridlab_exec::in_real_folder;
use gridlab_problem::Task;
use gridlab_problem::suite::Test;
use gridlab_words::message;

use super::whole_file;

/// A problem keeps the counterexamples of so many programs.
const MAX_FAILURES: usize = 20;

/// The place of one program's last counterexample.
pub(crate) struct LastFailure {
    task: &'static dyn Task,
    /// A user with no home has none.
    path: Option<PathBuf>,
}

impl LastFailure {
    pub(crate) fn of_source(task: &'static dyn Task, source: &Path) -> Self {
        let real = path::absolute(source).ok().and_then(|path| in_real_folder(&path));
        Self::new(task, &real.unwrap_or(source.into()), &[])
    }

    pub(crate) fn of_command(task: &'static dyn Task, command: &[OsString]) -> Self {
        Self::new(task, &std::env::current_dir().unwrap_or_default(), command)
    }

    fn new(task: &'static dyn Task, place: &Path, command: &[OsString]) -> Self {
        let hash =
            BuildHasherDefault::<DefaultHasher>::new().hash_one((task.edition(), place, command));
        let name = format!("{:08x}.in", hash as u32);
        Self { task, path: folder(task.name()).map(|folder| folder.join(name)) }
    }

    /// Anything may have happened to a file in a cache, so one that is no valid input counts as none.
    pub(crate) fn read(&self) -> Option<Test> {
        Test::parse(self.task, &fs::read(self.path.as_ref()?).ok()?).ok()
    }

    /// Its file, or else the problem's latest. From now on that is the latest.
    pub(crate) fn or_latest(&self) -> anyhow::Result<PathBuf> {
        let Some(path) = self.path.clone().filter(|path| path.is_file()) else {
            return latest_failure(self.task);
        };
        let file = File::options().write(true).open(&path);
        let _ = file.and_then(|file| file.set_modified(SystemTime::now()));
        Ok(path)
    }

    /// Gives the path of the saved input. A cache that cannot be written must not lose it.
    pub(crate) fn save(&self, input: &str) -> anyhow::Result<PathBuf> {
        let saved = self.save_in_cache(input).or_else(|_| self.save_in_temporary_folder(input));
        saved.context(message("cannot-save-counterexample"))
    }

    fn save_in_cache(&self, input: &str) -> io::Result<PathBuf> {
        let path = self.path.clone().ok_or(io::ErrorKind::NotFound)?;
        fs::create_dir_all(path.parent().unwrap_or(&path))?;
        whole_file::write(&path, input.as_bytes())?;
        for old in newest_first(self.task).into_iter().skip(MAX_FAILURES).filter(|old| *old != path)
        {
            let _ = fs::remove_file(old);
        }
        Ok(path)
    }

    fn save_in_temporary_folder(&self, input: &str) -> io::Result<PathBuf> {
        let prefix = format!("{}-", self.task.name());
        let mut file = tempfile::Builder::new().prefix(&prefix).suffix(".in").tempfile()?;
        file.write_all(input.as_bytes())?;
        Ok(file.keep()?.1)
    }
}

/// The counterexample that was saved or run last, of any program.
pub(crate) fn latest_failure(task: &'static dyn Task) -> anyhow::Result<PathBuf> {
    let advice = || message("no-counterexample").with("command", task.suggested_command("judge"));
    newest_first(task).into_iter().next().with_context(advice)
}

pub(crate) fn headers() -> Option<PathBuf> {
    folder("headers")
}

fn newest_first(task: &dyn Task) -> Vec<PathBuf> {
    let entries = folder(task.name()).into_iter().flat_map(fs::read_dir).flatten().flatten();
    let mut paths: Vec<PathBuf> = entries.map(|entry| entry.path()).collect();
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "in"));
    paths.sort_by_cached_key(|path| Reverse(path.metadata().and_then(|file| file.modified()).ok()));
    paths
}

fn folder(name: &str) -> Option<PathBuf> {
    Some(etcetera::choose_base_strategy().ok()?.cache_dir().join("gridlab").join(name))
}
