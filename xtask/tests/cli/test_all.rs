//! `test-all` itself, on a small workspace whose cargo is a script.

use std::fs;
use std::process::Command;

use serde_json::json;
use tempfile::TempDir;

use crate::{Run, feed};

const SNAPSHOT: &str = "xtask/snapshots/lights/one.snap";

struct Workspace(TempDir);

impl Workspace {
    /// With one fixture, whose snapshot has been accepted.
    fn new() -> Self {
        let this = Self(TempDir::new().unwrap());
        let built = json!({
            "executable": xtask::binary("lights"),
            "target": { "name": "lights" },
            "profile": { "test": false },
        });
        this.write("built.json", &built.to_string());
        this.write("tests.sh", "echo 'test result: ok. 2 passed; 0 failed; 0 ignored'");
        this.write("build", "cat built.json");
        this.write("test", "sh tests.sh");
        this.write("fixtures/lights/one.in", "2 1\n1 1 1 2\n");
        this.write("fixtures/lights/one.out", "2\n");
        this.ends(&[], "2 passed, 1 failed");
        this.ends(&["--accept"], "3 passed, 0 failed");
        this
    }

    fn write(&self, file: &str, text: &str) {
        let path = self.0.path().join(file);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, text).unwrap();
    }

    fn read(&self, file: &str) -> String {
        fs::read_to_string(self.0.path().join(file)).unwrap()
    }

    /// Runs with every variable that would make insta lenient, and checks the last line.
    #[track_caller]
    fn ends(&self, arguments: &[&str], last_line: &str) -> Run {
        let mut command = Command::new(env!("CARGO_BIN_EXE_xtask"));
        command.arg("test-all").args(arguments).current_dir(self.0.path());
        // `sh build` and `sh test` run the scripts of those names.
        command.env("CARGO", "sh").env("CARGO_MANIFEST_DIR", self.0.path().join("xtask"));
        let run = feed(command.env("INSTA_UPDATE", "always").env("INSTA_FORCE_PASS", "1"), b"");
        assert_eq!(run.stdout.lines().last(), Some(last_line), "{}{}", run.stdout, run.stderr);
        assert_eq!(run.status, i32::from(!last_line.ends_with(" 0 failed")));
        run
    }
}

#[test]
fn a_spoiled_answer_fails_and_is_never_accepted() {
    let workspace = Workspace::new();
    for spoiled in ["3\n", "2", "2\r\n"] {
        workspace.write("fixtures/lights/one.out", spoiled);
        assert!(workspace.ends(&["--accept"], "2 passed, 1 failed").stdout.contains("\n+2\n"));
        assert_eq!(workspace.read("fixtures/lights/one.out"), spoiled);
    }
}

#[test]
fn a_spoiled_snapshot_fails() {
    let workspace = Workspace::new();
    workspace.write(SNAPSHOT, &workspace.read(SNAPSHOT).replace("status: 0", "status: 1"));
    workspace.ends(&[], "2 passed, 1 failed");
}

#[test]
fn files_without_a_fixture_fail() {
    let workspace = Workspace::new();
    workspace.write("xtask/snapshots/lights/gone.snap", &workspace.read(SNAPSHOT));
    workspace.write("xtask/snapshots/pictures/gone.snap", &workspace.read(SNAPSHOT));
    workspace.write("fixtures/lights/lonely.out", "2\n");
    workspace.ends(&[], "3 passed, 3 failed");
    workspace.ends(&["lights/one"], "1 passed, 0 failed");
    workspace.ends(&["no-such"], "0 passed, 1 failed");
}

#[test]
fn cargo_failing_without_a_count_still_fails() {
    let workspace = Workspace::new();
    workspace.write("tests.sh", "exit 101");
    workspace.ends(&[], "1 passed, 1 failed");
}

#[test]
fn an_outside_folder_is_only_read() {
    let workspace = Workspace::new();
    workspace.write("theirs/a.b.in", "1 0\n");
    workspace.write("theirs/a.b.out", "1\n");
    workspace.ends(&["--dir=theirs", "--problem=lights", "--edition=usaco"], "1 passed, 0 failed");
    assert_eq!(workspace.0.path().join("theirs").read_dir().unwrap().count(), 2);
}
