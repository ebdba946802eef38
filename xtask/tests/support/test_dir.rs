//! A temporary folder that stands for a user's working folder.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use tempfile::TempDir;
use walkdir::WalkDir;

use super::command::{CACHE_VARIABLE, CommandExt, binary, command};
use super::outcome::Outcome;

pub(crate) struct TestDir {
    work: TempDir,
    cache: TempDir,
}

impl TestDir {
    pub(crate) fn new() -> Self {
        Self { work: TempDir::new().unwrap(), cache: TempDir::new().unwrap() }
    }

    pub(crate) fn path(&self, name: impl AsRef<Path>) -> PathBuf {
        self.work.path().join(name)
    }

    /// A path in that user's cache folder.
    pub(crate) fn cache(&self, name: &str) -> PathBuf {
        self.cache.path().join(name)
    }

    /// Writes a file, and makes the folders that it needs.
    pub(crate) fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        let path = self.path(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, contents).unwrap();
    }

    pub(crate) fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// The names in one of its folders, in order.
    pub(crate) fn list(&self, folder: &str) -> Vec<String> {
        names_in(&self.path(folder))
    }

    /// A line such as `castle gen row`, to be run in this folder.
    pub(crate) fn command(&self, line: &str) -> Command {
        let mut command = command(line);
        command.current_dir(&self.work).env(CACHE_VARIABLE, self.cache.path());
        command
    }

    pub(crate) fn run(&self, line: &str) -> Outcome {
        self.command(line).run()
    }

    /// Runs a line in `sh`, as a user would paste it, with the workspace's binaries on the PATH.
    pub(crate) fn run_in_shell(&self, line: &str) -> Outcome {
        let binaries_folder = binary("lights").parent().unwrap().to_owned();
        let mut folders = vec![binaries_folder];
        folders.extend(env::split_paths(&env::var_os("PATH").unwrap()));

        let mut shell = xtask::clean_command("sh");
        shell.args(["-c", line]).current_dir(&self.work).env(CACHE_VARIABLE, self.cache.path());
        shell.env("PATH", env::join_paths(folders).unwrap());
        shell.run()
    }
}

/// The names of the files and folders directly inside `folder`, in order.
pub(crate) fn names_in(folder: &Path) -> Vec<String> {
    let mut names = Vec::new();
    for entry in WalkDir::new(folder).min_depth(1).max_depth(1).sort_by_file_name() {
        let entry = entry.unwrap();
        names.push(entry.file_name().to_str().unwrap().to_owned());
    }
    names
}

/// An input of lights whose answer is 2.
pub(crate) const BARN: &str = "2 1\n1 1 1 2\n";

/// A folder that holds [`BARN`] in the file `barn`.
pub(crate) fn dir_with_barn() -> TestDir {
    let dir = TestDir::new();
    dir.write("barn", BARN);
    dir
}
