//! `doctor`, on a PATH that has only the tools that a test puts there.

use std::fs;
use std::os::unix::fs::{PermissionsExt, symlink};
use std::process::Command;

use crate::support::{CommandExt, Outcome, TestDir, cpython};

fn add_script(dir: &TestDir, name: &str, script: &str) {
    dir.write(name, format!("#!/bin/sh\n{script}\n"));
    fs::set_permissions(dir.path(name), fs::Permissions::from_mode(0o755)).unwrap();
}

fn doctor(dir: &TestDir, flags: &str) -> Outcome {
    dir.command(&format!("castle doctor {flags}")).env("PATH", dir.path("")).run()
}

#[test]
fn it_gives_versions_and_one_command_for_what_is_missing() {
    let dir = TestDir::new();
    symlink(cpython(), dir.path("python3")).unwrap();
    add_script(&dir, "pacman", "exit 1");
    add_script(&dir, "sudo", "exit 1");
    let version = Command::new(cpython()).arg("--version").run().assert_success();
    let python = version.trim().replace("Python", "Python      yes  python3");
    let command = "  sudo pacman -S --needed gcc jdk-openjdk kotlin pypy3 nodejs rust fpc\n";

    let phrases = [&python, "C++         no   `g++` is not", "Programs are confined", command];
    doctor(&dir, "").assert_says(0, &phrases);
    doctor(&dir, "--lang ko").assert_says(0, &["Python      가능", command]);
}

#[test]
fn a_tool_that_is_there_but_builds_nothing_does_not_count() {
    let dir = TestDir::new();
    add_script(&dir, "javac", "echo 'javac 17 has no runtime' >&2; exit 1");
    let phrases = ["Java        no   `javac` does not work", "has no runtime", "install Node.js"];
    let report = doctor(&dir, "").assert_says(1, &phrases);
    assert!(!report.stdout.contains("To install"), "{report}");
}
