//! Nothing stays running, and no file stays behind, however a run ends.
#![cfg(target_os = "linux")]

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;

use crate::{BARN, Desk, Run};

/// Starts a child in a session of its own, notes its id, and then does `rest`.
fn judge_a_parent(desk: &Desk, rest: &str) -> Command {
    let note = desk.path("child");
    let note = note.display();
    desk.write("barn", BARN).write(
        "parent.sh",
        format!("setsid sh -c 'echo $$ > {note}; exec sleep 100' &\nuntil [ -s {note} ]; do sleep 0.01; done\n{rest}"),
    );
    fs::create_dir(desk.path("tmp")).unwrap();
    let mut judge =
        desk.command("lights judge --json --time-limit 90 --input barn -- sh parent.sh");
    judge.env("TMPDIR", desk.path("tmp"));
    judge
}

fn child_is_running(desk: &Desk) -> bool {
    Path::new("/proc").join(desk.read("child").trim()).exists()
}

#[track_caller]
fn wait_until(is_so: impl Fn() -> bool) {
    let mut looks = (0..6000).inspect(|_| std::thread::sleep(Duration::from_millis(10)));
    assert!(looks.any(|_| is_so()));
}

fn signal_the_judge(signal: &str) -> (Desk, Option<i32>) {
    let desk = Desk::new();
    let mut judge = judge_a_parent(&desk, "sleep 100").stdout(Stdio::null()).spawn().unwrap();
    wait_until(|| fs::metadata(desk.path("child")).is_ok_and(|note| note.len() > 0));
    assert!(child_is_running(&desk));
    desk.paste(&format!("kill -{signal} {}", judge.id())).says(0, &[]);
    let status = judge.wait().unwrap().code();
    (desk, status)
}

#[test]
fn a_child_left_behind_is_killed() {
    let desk = Desk::new();
    Run::of(&mut judge_a_parent(&desk, "echo 2")).is("accepted");
    assert!(!child_is_running(&desk));
    assert!(desk.list("tmp").is_empty());
}

#[test]
fn ctrl_c_clears_everything_away() {
    let (desk, status) = signal_the_judge("INT");
    assert_eq!(status, Some(130));
    assert!(!child_is_running(&desk));
    assert!(desk.list("tmp").is_empty());
}

#[test]
fn even_a_killed_judge_leaves_nothing_running() {
    let (desk, _) = signal_the_judge("KILL");
    wait_until(|| !child_is_running(&desk));
}
