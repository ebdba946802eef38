//! Each verdict, and each way of giving a program.

use std::os::unix::fs::symlink;

use crate::support::{BARN, CommandExt, Outcome, TestDir, binary, dir_with_barn, problems};

/// Judges a shell script on one barn.
fn judge_script(flags: &str, script: &str) -> Outcome {
    let line = format!("lights judge --json --input barn {flags} -- sh -c");
    dir_with_barn().command(&line).arg(script).run()
}

#[test]
fn a_suite_has_about_300_cases_and_then_tiny_ones() {
    for problem in problems() {
        // Only a program that passes every case is run on them all.
        let judge = format!("{problem} judge --json --");
        let report = TestDir::new().command(&judge).arg(binary(&problem)).run().json();
        let cases = report["passed"].as_u64().unwrap();
        assert!((320..2500).contains(&cases), "{report}");
    }
}

#[test]
fn output_is_compared_by_tokens() {
    let report = judge_script("", r"printf '\n 2 \r\n\n'").assert_verdict("accepted");
    assert!(report["counterexample"].is_null());
    for wrong in ["echo 3", "echo 2 2", "echo 2.0", "true"] {
        judge_script("", wrong).assert_verdict("wrong-answer");
    }
}

#[test]
fn looping_and_sleeping_run_out_of_time() {
    let slow_scripts =
        ["while :; do :; done", "sleep 100", "(while :; do :; done) & wait", "kill -STOP $$"];
    for script in slow_scripts {
        let report = judge_script("--time-limit 0.1", script).assert_verdict("time-limit");
        assert_eq!(report["counterexample"]["input"], BARN);
    }
}

#[test]
fn a_run_that_is_a_little_late_is_told_how_near_it_came() {
    let message = |script: &str| {
        let report = judge_script("--time-limit 0.6", script).assert_verdict("time-limit");
        report["diagnostics"][0]["message"].as_str().unwrap().to_owned()
    };
    let near = message("sleep 0.75; echo 2");
    assert!(near.starts_with("It takes 0.") && near.contains("the limit is 0.6 s"), "{near}");
    assert!(message("sleep 9").contains("probably never ends"));
}

#[test]
fn endless_output_is_stopped() {
    judge_script("", "yes").assert_verdict("output-limit");
    judge_script("", "yes >&2").assert_verdict("output-limit");
    judge_script("--edition usaco", "yes > lightson.out").assert_verdict("output-limit");
}

#[test]
fn endless_allocation_is_stopped() {
    let script = "a=x; while :; do a=$a$a; done";
    judge_script("--memory-limit 32", script).assert_verdict("memory-limit");
}

#[test]
fn a_crash_shows_its_cause_even_after_a_right_answer() {
    let report = judge_script("", "echo 2; echo oops >&2; exit 3").assert_verdict("runtime-error");
    assert_eq!(report["crash"], "exit status 3");
    assert_eq!(report["stderr"], "oops\n");

    let report = judge_script("", "kill -SEGV $$").assert_verdict("runtime-error");
    assert_eq!(report["crash"], "signal 11 (SIGSEGV)");
}

#[test]
fn an_edition_with_files_allows_either_way() {
    let in_usaco = |script| judge_script("--edition usaco", script);
    in_usaco("read n m < lightson.in; echo $n > lightson.out").assert_verdict("accepted");
    in_usaco("read n m; echo $n").assert_verdict("accepted");
    in_usaco("echo 2; echo 3 > lightson.out").assert_verdict("wrong-answer");
    judge_script("", "cat lightson.in").assert_verdict("runtime-error");
}

#[test]
fn a_command_finds_the_users_files_but_runs_elsewhere() {
    let dir = dir_with_barn();
    let judge =
        |words: &[&str]| dir.command("lights judge --json --input barn --").args(words).run();

    dir.write("my 풀이.sh", "echo 2; echo > litter");
    judge(&["sh", "my 풀이.sh"]).assert_verdict("accepted");
    symlink(binary("lights"), dir.path("a.out")).unwrap();
    judge(&["./a.out"]).assert_verdict("accepted");
    assert_eq!(dir.list("."), ["a.out", "barn", "my 풀이.sh"]);

    dir.write("mine.py", "print(2)");
    judge(&["python3", "-m", "mine"]).assert_verdict("accepted");

    dir.write("lib/two.py", "TWO = 2");
    dir.write("mine.py", "import two; print(two.TWO)");
    let mut command = dir.command("lights judge --json --input barn -- python3 -m mine");
    command.env("PYTHONPATH", "lib").run().assert_verdict("accepted");
}

#[test]
fn what_cannot_be_judged_gets_no_verdict() {
    let dir = TestDir::new();
    dir.write("a.txt", "");
    dir.write("a.c", "");
    dir.write("huge", "101 1\n1 1 1 1\n");
    dir.run("lights judge gone.c").assert_error(2, &["cannot open gone.c"]);
    dir.run("lights judge a.txt").assert_error(2, &[".java", ".kt", "Build it yourself", "`--`"]);
    dir.run("lights judge -- ./gone").assert_error(2, &["no such program"]);
    dir.run("lights judge --time-limit nan a.c").assert_error(2, &["expected seconds"]);
    dir.run("lights judge --input huge -- true").assert_error(1, &["2 to 100"]);
    dir.command("lights judge a.c").env("PATH", "").run().assert_error(2, &["gcc", "install GCC"]);
}
