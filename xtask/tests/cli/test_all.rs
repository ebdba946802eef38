//! `test-all` itself, on a small workspace whose cargo is a script.

use std::os::unix::fs::symlink;

use serde_json::json;

use crate::support::{CommandExt, Outcome, TestDir, binary};

const SNAPSHOT: &str = "xtask/snapshots/lights/one.snap";

struct Workspace {
    dir: TestDir,
}

impl Workspace {
    /// With two tests that pass, and one fixture whose snapshot has been accepted.
    fn new() -> Self {
        let dir = TestDir::new();
        let build_message = json!({
            "executable": binary("lights"),
            "target": { "name": "lights" },
            "profile": { "test": false },
        });
        dir.write("built.json", build_message.to_string());
        dir.write("tests.sh", "echo 'test result: ok. 2 passed; 0 failed; 0 ignored'");
        dir.write("build", "cat built.json");
        dir.write("test", "[ $1 = --doc ] || sh tests.sh");
        dir.write("fixtures/lights/one.in", "2 1\n1 1 1 2\n");
        dir.write("fixtures/lights/one.out", "2\n");

        let workspace = Self { dir };
        workspace.assert_ends_with(&[], "2 passed, 1 failed");
        workspace.assert_ends_with(&["--accept"], "3 passed, 0 failed");
        workspace
    }

    /// Runs `test-all`, and checks its last line and the status that goes with it.
    #[track_caller]
    fn assert_ends_with(&self, arguments: &[&str], last_line: &str) -> Outcome {
        let mut command = self.dir.command("xtask test-all");
        command.args(arguments);
        command.env("CARGO_MANIFEST_DIR", self.dir.path("xtask"));
        // `sh build` and `sh test` run the scripts of those names.
        command.env("CARGO", "sh");
        // These would make insta pass a mismatch, if `test-all` let them.
        command.env("INSTA_UPDATE", "always").env("INSTA_FORCE_PASS", "1");

        let outcome = command.run();
        assert_eq!(outcome.stdout.lines().last(), Some(last_line), "{outcome}");
        let status = if last_line.ends_with(" 0 failed") { 0 } else { 1 };
        assert_eq!(outcome.status, status, "{outcome}");
        outcome
    }
}

#[test]
fn a_spoiled_answer_fails_and_is_never_accepted() {
    let workspace = Workspace::new();
    for spoiled in ["3\n", "2", "2\r\n"] {
        workspace.dir.write("fixtures/lights/one.out", spoiled);
        let outcome = workspace.assert_ends_with(&["--accept"], "2 passed, 1 failed");
        assert!(outcome.stdout.contains("\n+2\n"), "{outcome}");
        assert_eq!(workspace.dir.read("fixtures/lights/one.out"), spoiled);
    }
}

#[test]
fn a_spoiled_snapshot_fails() {
    let workspace = Workspace::new();
    let spoiled = workspace.dir.read(SNAPSHOT).replace("status: 0", "status: 1");
    workspace.dir.write(SNAPSHOT, spoiled);
    workspace.assert_ends_with(&[], "2 passed, 1 failed");
}

#[test]
fn files_without_a_fixture_fail() {
    let workspace = Workspace::new();
    let snapshot = workspace.dir.read(SNAPSHOT);
    for folder in ["lights", "pictures", "reports"] {
        workspace.dir.write(&format!("xtask/snapshots/{folder}/gone.snap"), &snapshot);
    }
    workspace.dir.write("fixtures/lights/lonely.out", "2\n");
    workspace.assert_ends_with(&[], "3 passed, 4 failed");
    workspace.assert_ends_with(&["lights/one"], "1 passed, 0 failed");
    workspace.assert_ends_with(&["no-such"], "0 passed, 1 failed");
}

#[test]
fn a_snapshot_that_a_test_uses_needs_no_fixture() {
    let workspace = Workspace::new();
    let report = "xtask/snapshots/reports/used.snap";
    workspace.dir.write(report, workspace.dir.read(SNAPSHOT));
    workspace
        .dir
        .write("tests.sh", format!("echo $PWD/{report} > $INSTA_SNAPSHOT_REFERENCES_FILE"));
    workspace.assert_ends_with(&[], "1 passed, 0 failed");
}

#[test]
fn a_broken_link_fails_only_its_own_case() {
    let workspace = Workspace::new();
    symlink("gone", workspace.dir.path("fixtures/lights/link.in")).unwrap();
    workspace.assert_ends_with(&["lights/"], "1 passed, 1 failed");
}

#[test]
fn cargo_failing_without_a_count_still_fails() {
    let workspace = Workspace::new();
    workspace.dir.write("tests.sh", "exit 101");
    workspace.assert_ends_with(&[], "1 passed, 1 failed");
}

#[test]
fn an_outside_folder_is_only_read() {
    let workspace = Workspace::new();
    workspace.dir.write("theirs/a.b.in", "1 0\n");
    workspace.dir.write("theirs/a.b.out", "1\n");
    workspace.assert_ends_with(
        &["--dir=theirs", "--problem=lights", "--edition=usaco"],
        "1 passed, 0 failed",
    );
    assert_eq!(workspace.dir.list("theirs"), ["a.b.in", "a.b.out"]);
}
