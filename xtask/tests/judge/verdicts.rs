//! Each verdict, and each way of giving a program.

use crate::{BARN, Desk, PROBLEMS, Run, has};

/// Judges a shell script on one barn.
fn script(flags: &str, script: &str) -> Run {
    let line = format!("lights judge --json --input barn {flags}-- sh -c");
    Desk::new().write("barn", BARN).run_with(&line, &[script])
}

#[test]
fn our_own_solvers_pass_the_whole_suite() {
    for problem in PROBLEMS {
        let line = format!("{problem} judge --json --");
        let report = Desk::new().run_with(&line, &[xtask::binary(problem)]).is("accepted");
        assert!((280..340).contains(&report["passed"].as_u64().unwrap()), "{report}");
        assert!(report["counterexample"].is_null());
    }
}

#[test]
fn output_is_compared_by_tokens() {
    script("", r"printf '\n 2 \r\n\n'").is("accepted");
    for wrong in ["echo 3", "echo 2 2", "echo 2.0", "true"] {
        script("", wrong).is("wrong-answer");
    }
}

#[test]
fn looping_and_sleeping_run_out_of_time() {
    for slow in
        ["while :; do :; done", "sleep 100", "(while :; do :; done) & wait", "kill -STOP $$"]
    {
        let report = script("--time-limit 0.1 ", slow).is("time-limit");
        assert_eq!(report["counterexample"]["input"], BARN);
    }
}

#[test]
fn a_flood_is_stopped() {
    for flood in ["yes", "yes >&2"] {
        script("", flood).is("output-limit");
    }
    script("--edition usaco ", "yes > lightson.out").is("output-limit");
}

#[test]
fn a_hoard_is_stopped() {
    script("--memory-limit 32 ", "a=x; while :; do a=$a$a; done").is("memory-limit");
}

#[test]
fn a_crash_shows_its_cause_even_after_a_right_answer() {
    let report = script("", "echo 2; echo oops >&2; exit 3").is("runtime-error");
    assert_eq!([&report["crash"], &report["stderr"]], ["exit status 3", "oops\n"]);
    assert_eq!(script("", "kill -SEGV $$").is("runtime-error")["crash"], "signal 11 (SIGSEGV)");
}

#[test]
fn an_edition_with_files_allows_either_way() {
    script("--edition usaco ", "read n m < lightson.in; echo $n > lightson.out").is("accepted");
    script("--edition usaco ", "read n m; echo $n").is("accepted");
    script("--edition usaco ", "echo 2; echo 3 > lightson.out").is("wrong-answer");
    script("", "cat lightson.in").is("runtime-error");
}

#[test]
fn a_command_finds_the_users_files_but_runs_elsewhere() {
    let desk = Desk::new();
    desk.write("barn", BARN).write("my 풀이.sh", "echo 2; echo > litter");
    desk.run_with("lights judge --json --input barn -- sh", &["my 풀이.sh"]).is("accepted");
    std::os::unix::fs::symlink(xtask::binary("lights"), desk.path("a.out")).unwrap();
    desk.run("lights judge --json --input barn -- ./a.out").is("accepted");
    assert_eq!(desk.list("."), ["a.out", "barn", "my 풀이.sh"]);
    if has("python3") {
        desk.write("mine.py", "print(2)");
        desk.run("lights judge --json --input barn -- python3 -m mine").is("accepted");
    }
}

#[test]
fn what_cannot_be_judged_gets_no_verdict() {
    let desk = Desk::new();
    desk.write("a.txt", "").write("a.c", "").write("huge", "101 1\n1 1 1 1\n");
    desk.run("lights judge gone.c").says(2, &["cannot open gone.c"]);
    desk.run("lights judge a.txt").says(2, &[".java", "`--`"]);
    desk.run("lights judge -- ./gone").says(2, &["no such program"]);
    desk.run("lights judge --time-limit nan a.c").says(2, &["expected seconds"]);
    desk.run("lights judge --input huge -- true").says(1, &["2 to 100"]);
    Run::of(desk.command("lights judge a.c").env("PATH", "")).says(2, &["gcc", "install GCC"]);
}
