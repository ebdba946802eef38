//! `explain` and `mistakes`, through the real binaries of all three problems.

#[cfg(unix)]
mod browser;
#[cfg(unix)]
mod chromium;
mod command;
mod inputs;
mod pictures;

use std::fs;
use std::io::{Seek, Write};
use std::process::{Command, Output};

const PROBLEMS: [&str; 3] = ["castle", "lights", "firestorm"];

/// A problem's binary, with nothing in its environment to change a picture.
fn program(problem: &str) -> Command {
    let mut command = Command::new(xtask::binary(problem));
    command.env_remove("COLUMNS").env_remove("CLICOLOR_FORCE").env_remove("NO_COLOR");
    command
}

fn run(command: &mut Command, input: &str) -> Output {
    let mut file = tempfile::tempfile().unwrap();
    file.write_all(input.as_bytes()).unwrap();
    file.rewind().unwrap();
    command.stdin(file).output().unwrap()
}

/// The standard output of a run that must succeed.
fn stdout(problem: &str, arguments: &[&str], input: &str) -> String {
    let output = run(program(problem).args(arguments), input);
    assert!(output.status.success(), "{problem} {arguments:?}: {}", stderr(&output));
    String::from_utf8(output.stdout).unwrap()
}

fn stderr(output: &Output) -> String {
    String::from_utf8_lossy(&output.stderr).into_owned()
}

/// What `explain` writes to a file with this extension.
fn drawn(problem: &str, arguments: &[&str], input: &str, extension: &str) -> String {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(format!("out.{extension}"));
    stdout(problem, &[&["explain", "-o", path.to_str().unwrap()], arguments].concat(), input);
    fs::read_to_string(path).unwrap()
}

/// Each mistake's name and smallest example.
fn mistakes(problem: &str) -> Vec<(String, String)> {
    let with_example = |line: &str| {
        let name = line.split(' ').next().unwrap();
        let shown = stdout(problem, &["mistakes", name], "");
        let (_, rest) = shown.split_once("Smallest example:\n").unwrap();
        (name.to_owned(), format!("{}\n", rest.split("\n\n").next().unwrap()))
    };
    stdout(problem, &["mistakes"], "").lines().map(with_example).collect()
}

/// The solver's answers, a line each, in the order in which a picture gives them.
fn solved(problem: &str, input: &str) -> Vec<String> {
    let arguments: &[&str] = if problem == "castle" { &["--edition", "usaco"] } else { &[] };
    stdout(problem, arguments, input).lines().map(str::to_owned).collect()
}
