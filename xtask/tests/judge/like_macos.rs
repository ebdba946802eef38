//! What macOS tried on Linux: limits without `/proc`'s lists, and Clang with its own library.

use std::path::Path;

use super::common::with_tool;
use crate::support::{CommandExt, Outcome, TestDir, dir_with_barn};

fn judge_script(dir: &TestDir, flags: &str, script: &str) -> Outcome {
    let mut judge = dir.command(&format!("lights judge --json --input barn {flags} -- sh -c"));
    judge.arg(script).env("GRIDLAB_WITHOUT_PROC", "1").run()
}

#[test]
fn sleep_and_loops_are_charged_while_the_program_runs() {
    let dir = dir_with_barn();
    judge_script(&dir, "", "sleep 0.3; echo 2").assert_verdict("accepted");
    // Each would print the right answer, if it were left to run.
    for script in ["sleep 2.5; echo 2", "timeout 60 sh -c 'while :; do :; done'; echo 2"] {
        let report = judge_script(&dir, "--time-limit 1", script).assert_verdict("time-limit");
        assert_eq!(report["counterexample"]["actual"], "");
    }
}

#[test]
fn memory_is_capped_while_the_program_runs() {
    let grow = "a=x; while [ ${#a} -lt 40000000 ]; do a=$a$a; done; sleep 60; echo 2";
    for script in [grow.to_owned(), format!("({grow}) & wait")] {
        let outcome = judge_script(&dir_with_barn(), "--memory-limit 32 --time-limit 90", &script);
        assert_eq!(outcome.assert_verdict("memory-limit")["counterexample"]["actual"], "");
    }
}

#[test]
fn a_child_that_leaves_the_group_is_killed() {
    let dir = dir_with_barn();
    let id_file = dir.path("child").display().to_string();
    let script = format!(
        "setsid sh -c 'echo $$ > {id_file}; exec sleep 100' &
         until [ -s {id_file} ]; do sleep 0.01; done; echo 2"
    );
    judge_script(&dir, "--time-limit 90", &script).assert_verdict("accepted");
    assert!(!Path::new("/proc").join(dir.read("child").trim()).exists());
}

#[test]
fn the_header_of_everything_builds_with_clangs_library() {
    let dir = dir_with_barn();
    // C++17 lacks `popcount`, so the header is built in both dialects.
    let body = "vector<int> v = {2, 1}; sort(v.begin(), v.end()); cout << popcount(3u) * v.at(0);";
    let start = "#include <bits/stdc++.h>\nusing namespace std;";
    dir.write("a.cpp", format!("{start}\nint main() {{ {body} return _LIBCPP_VERSION * 0; }}"));
    // On macOS, too, `g++` is Clang with its own library.
    let clang = r#"exec clang++ -stdlib=libc++ "$@""#;
    let outcome = with_tool(&dir, "g++", clang, "lights judge --json --input barn a.cpp");
    assert_eq!(outcome.assert_verdict("accepted")["language"], "C++20");
}
