//! Black-box tests of `judge`, `check`, `gen`, `export` and `audit`, a file for each behaviour.
#![cfg(unix)]

mod audit;
mod check;
mod corpus;
mod export;
mod generate;
mod languages;
mod processes;
mod reports;
mod verdicts;

use std::ffi::OsStr;
use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use serde_json::Value;
use sha2::{Digest, Sha256};
use tempfile::TempDir;

const PROBLEMS: [&str; 3] = ["castle", "lights", "firestorm"];

/// A barn whose answer is 2.
const BARN: &str = "2 1\n1 1 1 2\n";

/// A user's working folder.
struct Desk(TempDir);

struct Run {
    status: i32,
    stdout: String,
    stderr: String,
}

impl Desk {
    fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    fn path(&self, name: impl AsRef<Path>) -> PathBuf {
        self.0.path().join(name)
    }

    fn write(&self, name: &str, text: impl AsRef<[u8]>) -> &Self {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), text).unwrap();
        self
    }

    fn read(&self, name: impl AsRef<Path>) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    fn list(&self, folder: impl AsRef<Path>) -> Vec<String> {
        let entries = fs::read_dir(self.path(folder)).unwrap();
        let mut names =
            Vec::from_iter(entries.map(|it| it.unwrap().file_name().into_string().unwrap()));
        names.sort();
        names
    }

    /// A line such as `castle gen row`, to be run here.
    fn command(&self, line: &str) -> Command {
        let mut words = line.split(' ');
        let mut command = Command::new(xtask::binary(words.next().unwrap()));
        command.args(words).current_dir(&self.0).stdin(Stdio::null());
        command.env("NO_COLOR", "1").env_remove("CLICOLOR_FORCE");
        command
    }

    fn run(&self, line: &str) -> Run {
        Run::of(&mut self.command(line))
    }

    /// Runs `line` with some more words, which may hold spaces.
    fn run_with(&self, line: &str, words: &[impl AsRef<OsStr>]) -> Run {
        Run::of(self.command(line).args(words))
    }

    /// Runs a line that a report has offered, as a user would paste it.
    fn paste(&self, line: &str) -> Run {
        let folder = xtask::binary(PROBLEMS[0]).parent().unwrap().to_owned();
        let path = format!("{}:{}", folder.display(), std::env::var("PATH").unwrap());
        Run::of(Command::new("sh").args(["-c", line]).env("PATH", path).current_dir(&self.0))
    }
}

impl Run {
    fn of(command: &mut Command) -> Self {
        let output = command.output().unwrap();
        let [stdout, stderr] =
            [output.stdout, output.stderr].map(|it| String::from_utf8(it).unwrap());
        Self { status: output.status.code().expect("no signal"), stdout, stderr }
    }

    /// Checks the status, and that each phrase is in one of the streams.
    #[track_caller]
    fn says(self, status: i32, phrases: &[&str]) -> Self {
        let all = format!("{}{}", self.stdout, self.stderr);
        assert_eq!(self.status, status, "{all}");
        phrases.iter().for_each(|it| assert!(all.contains(it), "no {it:?} in:\n{all}"));
        self
    }

    #[track_caller]
    fn json(&self) -> Value {
        serde_json::from_str(&self.stdout).expect(&self.stderr)
    }

    /// Checks a `--json` report's verdict, and the status that goes with it.
    #[track_caller]
    fn is(&self, verdict: &str) -> Value {
        let report = self.json();
        assert_eq!(report["verdict"], verdict, "{report}");
        assert_eq!(self.status, i32::from(verdict != "accepted"));
        report
    }
}

/// Whether `tool` is installed. If not, the test skips, in sight of whoever runs it.
fn has(tool: &str) -> bool {
    let path = std::env::var_os("PATH").unwrap_or_default();
    let is_found = std::env::split_paths(&path).any(|folder| folder.join(tool).is_file());
    if !is_found {
        let notice = format!("a test of the judge needs `{tool}` on the PATH");
        assert!(std::env::var_os("GRIDLAB_NO_SKIP").is_none(), "{notice}");
        // The test harness would swallow `eprintln!`.
        std::io::stderr().write_all(format!("skipped: {notice}\n").as_bytes()).unwrap();
    }
    is_found
}

fn has_toolchain(source: impl AsRef<Path>) -> bool {
    has(match source.as_ref().extension().unwrap().to_str().unwrap() {
        "c" => "gcc",
        "cpp" => "g++",
        "java" => "javac",
        "py" => "python3",
        "rs" => "rustc",
        "js" => "node",
        other => panic!("no language ends in {other}"),
    })
}

/// A path under a problem's folder of learners' programs.
fn program(problem: &str, name: &str) -> PathBuf {
    xtask::root().join("crates").join(problem).join("tests/programs").join(name)
}

fn hash(text: &str) -> String {
    Sha256::digest(text)[..8].iter().map(|byte| format!("{byte:02x}")).collect()
}
