//! Nothing stays running, and no file stays behind, however a run ends.

use std::path::Path;
use std::process::{Command, ExitStatus, Stdio};
use std::time::{Duration, Instant};
use std::{fs, thread};

use crate::support::{CommandExt, TestDir, dir_with_barn};

/// Only so that a test fails instead of waiting for ever.
const TIMEOUT: Duration = Duration::from_secs(60);

/// Judges a script that starts a child in a session of its own, and then runs `last_line`. The
/// child writes its process id to the file `child`.
fn judge_a_parent(dir: &TestDir, last_line: &str) -> Command {
    let id_file = dir.path("child").display().to_string();
    let script = format!(
        "setsid sh -c 'echo $$ > {id_file}; exec sleep 100' &
         until [ -s {id_file} ]; do sleep 0.01; done
         {last_line}"
    );
    dir.write("parent.sh", script);
    fs::create_dir(dir.path("tmp")).unwrap();
    let mut judge = dir.command("lights judge --json --time-limit 90 --input barn -- sh parent.sh");
    judge.env("TMPDIR", dir.path("tmp"));
    judge
}

fn child_has_started(dir: &TestDir) -> bool {
    fs::metadata(dir.path("child")).is_ok_and(|file| file.len() > 0)
}

fn child_is_running(dir: &TestDir) -> bool {
    Path::new("/proc").join(dir.read("child").trim()).exists()
}

#[track_caller]
fn wait_until(condition: impl Fn() -> bool) {
    let start = Instant::now();
    while !condition() {
        assert!(start.elapsed() < TIMEOUT, "it did not happen in {TIMEOUT:?}");
        thread::sleep(Duration::from_millis(10));
    }
}

/// Sends `signal` to the judge while the child is running, and waits for the judge to end.
fn signal_the_judge(dir: &TestDir, signal: &str) -> ExitStatus {
    let mut judge = judge_a_parent(dir, "sleep 100").stdout(Stdio::null()).spawn().unwrap();
    wait_until(|| child_has_started(dir));
    assert!(child_is_running(dir));
    dir.run_in_shell(&format!("kill -{signal} {}", judge.id())).assert_success();
    judge.wait().unwrap()
}

#[test]
fn a_child_left_behind_is_killed() {
    let dir = dir_with_barn();
    judge_a_parent(&dir, "echo 2").run().assert_verdict("accepted");
    assert!(!child_is_running(&dir));
    assert!(dir.list("tmp").is_empty());
}

#[test]
fn ctrl_c_clears_everything_away() {
    let dir = dir_with_barn();
    let status = signal_the_judge(&dir, "INT");
    assert_eq!(status.code(), Some(130));
    assert!(!child_is_running(&dir));
    assert!(dir.list("tmp").is_empty());
}

#[test]
fn even_a_killed_judge_leaves_nothing_running() {
    let dir = dir_with_barn();
    signal_the_judge(&dir, "KILL");
    wait_until(|| !child_is_running(&dir));
}
