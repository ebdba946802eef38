//! Running the workspace's binaries.

use std::io::Write;
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::sync::LazyLock;
use std::thread;

use xtask::Binaries;

use super::outcome::Outcome;

/// No test may read or change the real user's cache.
pub(super) const CACHE_VARIABLE: &str = "XDG_CACHE_HOME";

/// Built once. The slow tests start thousands of processes, so they get the release build.
static BINARIES: LazyLock<Binaries> = LazyLock::new(|| {
    let is_slow = env!("CARGO_CRATE_NAME") == "slow";
    let targets = if is_slow { &xtask::RELEASE_TARGETS[..] } else { &xtask::TEST_TARGETS };
    xtask::build(&[targets, &["--quiet"]].concat()).expect("the workspace builds")
});

/// The path of one of the workspace's binaries or examples.
pub(crate) fn binary(name: &str) -> PathBuf {
    match BINARIES.get(name) {
        Some(path) => path.clone(),
        None => panic!("the workspace has no binary named {name}"),
    }
}

/// A line such as `castle gen row`, with nothing in its environment that could change its output.
///
/// The line is split at its spaces. Use `arg` to add a word that may hold one. `judge` gets
/// `--no-fix`, which saves seconds after each rejection; add it with `arg` to have the search.
pub(crate) fn command(line: &str) -> Command {
    let mut words = line.split_ascii_whitespace();
    let program = binary(words.next().unwrap());
    let mut command = xtask::clean_command(program);
    for word in words {
        command.arg(word).args((word == "judge").then_some("--no-fix"));
    }
    command.env(CACHE_VARIABLE, env!("CARGO_TARGET_TMPDIR"));
    command
}

/// Runs a command to its end.
pub(crate) trait CommandExt {
    fn run(&mut self) -> Outcome;

    /// Sends `input` through a pipe.
    fn run_with_input(&mut self, input: impl AsRef<[u8]>) -> Outcome;
}

impl CommandExt for Command {
    fn run(&mut self) -> Outcome {
        let output = self.output().unwrap();
        Outcome::new(self, output)
    }

    fn run_with_input(&mut self, input: impl AsRef<[u8]>) -> Outcome {
        self.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = self.spawn().unwrap();
        let mut stdin = child.stdin.take().unwrap();
        let input = input.as_ref();
        let output = thread::scope(|scope| {
            // The write may fail, since a program that refuses its input need not read it all.
            scope.spawn(move || stdin.write_all(input));
            child.wait_with_output().unwrap()
        });
        Outcome::new(self, output)
    }
}

/// Runs a line such as `castle castle/sample.in` in the fixtures folder.
pub(crate) fn run_in_fixtures(line: &str) -> Outcome {
    command(line).current_dir(xtask::root().join("fixtures")).run()
}

/// CPython itself, where `python3` may be a script that looks for it.
pub(crate) fn cpython() -> PathBuf {
    let mut python = Command::new("python3");
    python.args(["-c", "import sys; print(sys.executable)"]).run().assert_success().trim().into()
}
