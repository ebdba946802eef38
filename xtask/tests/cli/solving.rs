use std::io::Write;
use std::process::{Command, Stdio};

use serde_json::{Value, json};

use crate::run;

#[test]
fn json_names_every_answer() {
    let parse = |line| serde_json::from_str::<Value>(&run(line, "").stdout).unwrap();
    let wall = json!({ "row": 4, "col": 1, "side": "E" });
    let castle = json!({ "rooms": 5, "largest": 9, "largest_after_removal": 16, "wall": wall });
    assert_eq!(parse("castle --json castle/sample.in"), castle);
    assert_eq!(parse("castle --json castle/one-room.in")["wall"], Value::Null);
    assert_eq!(parse("lights --json lights/sample.in"), json!({ "lit": 5 }));
    assert_eq!(
        parse("firestorm firestorm/sample-6.in --json"),
        json!({ "total": 37, "largest_clump": 9 })
    );
}

#[test]
fn the_example_in_the_help_is_true() {
    for problem in ["castle", "lights", "firestorm"] {
        let help = run(&format!("{problem} --help"), "").stdout;
        let (input, rest) = help.split_once("$ printf '").unwrap().1.split_once("' |").unwrap();
        let output: String =
            rest.trim_end().lines().skip(1).map(|line| format!("{}\n", line.trim())).collect();
        run(problem, input.replace("\\n", "\n")).prints(&output);
    }
}

#[test]
fn a_command_that_cannot_be_carried_out_exits_2() {
    run("castle no-such.in", "").fails(2, &["cannot open no-such.in"]);
    run("castle castle", "").fails(2, &["castle"]);
    run("firestorm --edition usaco", "").fails(2, &["boj"]);
    run("lights --threads 0", "").fails(2, &["--threads"]);
    run("lights --json validate", "").fails(2, &["a command comes before"]);
}

#[test]
fn a_closed_pipe_ends_it_quietly() {
    let mut command = Command::new(xtask::binary("lights"));
    let mut child = command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    drop(child.stdout.take());
    child.stdin.take().unwrap().write_all(b"1 0\n").unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]));
}

#[test]
fn a_bad_header_is_refused_while_the_input_is_still_open() {
    let mut command = Command::new(xtask::binary("lights"));
    let mut child = command.stdin(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    stdin.write_all(b"99999 1\n").unwrap();
    assert_eq!(child.wait().unwrap().code(), Some(1));
}

#[test]
fn completions_know_the_editions() {
    let script = run("castle completions bash", "").stdout;
    assert!(script.contains("openjudge") && script.contains("validate"));
}
