//! Solving, and the command line around it.

use std::io::Write;
use std::process::Stdio;

use serde_json::{Value, json};

use crate::support::{CommandExt, TestDir, command, editions, problems, run_in_fixtures};

#[test]
fn json_names_every_answer() {
    let wall = json!({ "row": 4, "col": 1, "side": "E" });
    let castle = json!({ "rooms": 5, "largest": 9, "largest_after_removal": 16, "wall": wall });
    assert_eq!(run_in_fixtures("castle --json castle/sample.in").json(), castle);
    assert_eq!(run_in_fixtures("castle --json castle/one-room.in").json()["wall"], Value::Null);

    assert_eq!(run_in_fixtures("lights --json lights/sample.in").json(), json!({ "lit": 5 }));

    let firestorm = json!({ "total": 37, "largest_clump": 9 });
    assert_eq!(run_in_fixtures("firestorm firestorm/sample-6.in --json").json(), firestorm);
}

#[test]
fn the_example_in_the_help_is_true() {
    for problem in problems() {
        // The help ends with `$ printf 'INPUT' | PROBLEM`, and the output on the lines below it.
        let help = command(&problem).arg("--help").run().assert_success();
        let (_, example) = help.split_once("$ printf '").expect("the help has an example");
        let (input, rest) = example.split_once("' |").unwrap();
        let mut output = String::new();
        for line in rest.trim_end().lines().skip(1) {
            output += line.trim();
            output += "\n";
        }
        command(&problem).run_with_input(input.replace("\\n", "\n")).assert_prints(&output);
    }
}

#[test]
fn a_command_that_cannot_be_carried_out_exits_2() {
    run_in_fixtures("castle no-such.in").assert_error(2, &["cannot open no-such.in"]);
    run_in_fixtures("castle castle").assert_error(2, &["castle"]);
    run_in_fixtures("firestorm --edition usaco").assert_error(2, &["boj"]);
    run_in_fixtures("lights --threads 0").assert_error(2, &["--threads"]);
    run_in_fixtures("lights --json validate").assert_error(2, &["a command comes before"]);
}

#[test]
fn a_closed_pipe_ends_it_quietly() {
    let mut lights = command("lights");
    lights.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = lights.spawn().unwrap();
    drop(child.stdout.take());
    child.stdin.take().unwrap().write_all(b"1 0\n").unwrap();

    let output = child.wait_with_output().unwrap();
    assert_eq!(output.status.code(), Some(0));
    assert_eq!(output.stderr, b"");
}

#[test]
fn a_bad_header_is_refused_while_the_input_is_still_open() {
    let mut child = command("lights").stdin(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    stdin.write_all(b"99999 1\n").unwrap();
    assert_eq!(child.wait().unwrap().code(), Some(1));
}

#[test]
fn completions_know_the_commands_and_the_editions() {
    for problem in problems() {
        let script = command(&format!("{problem} completions bash")).run().assert_success();
        assert!(script.contains("validate"), "{script}");
        for edition in editions(&problem) {
            assert!(script.contains(&edition), "{edition} is missing from:\n{script}");
        }
    }
}

#[test]
fn completions_offer_no_hidden_command() {
    for shell in ["bash", "fish", "zsh"] {
        let script = command("castle completions").arg(shell).run().assert_success();
        assert!(script.contains("judge"), "{script}");
        assert!(!script.contains("supervise"), "{script}");
    }
}

#[test]
fn a_program_in_place_of_an_input_is_sent_to_the_judge() {
    let dir = TestDir::new();
    dir.write("main.py", dir.run("castle solution py").assert_success());
    let outcome = dir.run("castle main.py").assert_error(2, &["`castle judge main.py`"]);
    assert!(!outcome.stderr.contains("title"), "{outcome}");
    dir.write("input.c", "2 1\n15 15\n");
    dir.run("castle input.c").assert_prints("2\n1\n2\n");
}
