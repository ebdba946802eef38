//! Whole rounds on the plain solutions, each changed in one way: what the runs show, and that a warm
//! process never changes a result.

use super::common::{assert_first_diagnostic, judge_changed};
use crate::support::TestDir;

#[test]
fn extra_output_is_told_apart_from_a_wrong_answer() {
    let changes = [
        ("lights", "correct/plain.py", ["print(len", "print('rooms:', len"]),
        ("lights", "correct/plain.js", ["console.log(", "console.log('debug', 7);\nconsole.log("]),
        (
            "firestorm",
            "correct/Plain.java",
            ["System.out.println(", "System.out.println(\"sum = \" + "],
        ),
        ("firestorm", "correct/plain.rs", ["fn main() {", "fn main() { println!(\"start\");"]),
        ("castle", "correct/plain.c", ["return 0;", "puts(\"done\"); return 0;"]),
        ("castle", "correct/plain.cpp", ["int main() {", "int main() { puts(\"go 1 2\");"]),
    ];
    for (problem, program, change) in changes {
        let report = judge_changed(problem, program, &[change], "");
        assert_first_diagnostic(&report, "extra-output", &["It is right apart from"]);
    }
}

#[test]
fn a_fault_with_no_name_gets_its_pattern() {
    let change = ["print(len(lit))", "print(len(lit) + 3 * (n > 9))"];
    let report = judge_changed("lights", "correct/plain.py", &[change], "");
    assert_first_diagnostic(&report, "pattern", &["is 3 too large", "only when N is"]);
}

#[test]
fn a_search_that_starts_over_only_so_often_is_caught() {
    // Each round goes as far as it can, from the rooms that were lit when it came by.
    let rounds = "for _ in range(40 * n):\n  visited, queue, before = {(1, 1)}, deque([(1, 1)]), len(lit)\n  while queue:";
    let changes = [
        ["while queue:", rounds],
        ["if any(other", "if False and any(other"],
        ["print(len", "  if len(lit) == before:\n    break\nprint(len"],
    ];
    let report = judge_changed("lights", "correct/plain.py", &changes, "--time-limit 9");
    assert_eq!(report["verdict"], "wrong-answer", "{report}");
}

#[test]
fn a_slow_program_is_told_its_time_and_its_line() {
    let program = "faulty/scans_all_switches_too_slow.cpp";
    let report = judge_changed("lights", program, &[], "--time-limit 0.3");
    assert_first_diagnostic(&report, "slow", &["the limit is 0.3 s", "inputs before"]);
    assert!(report["diagnostics"][0]["line"].is_u64(), "{report}");
}

#[test]
fn a_tolerated_mistake_says_whether_the_rest_is_right() {
    let program = "faulty/lone_cell_counts_zero.cpp";
    let report = judge_changed("firestorm", program, &[], "");
    assert!(report["notes"][0].as_str().unwrap().contains("right in everything else"), "{report}");
}

#[test]
fn what_a_warm_process_cannot_host_is_still_accepted() {
    let changes = [
        (
            "lights",
            "correct/plain.py",
            ["print(len(lit))", "import os; print(len(lit), flush=True); os._exit(0)"],
        ),
        (
            "lights",
            "correct/plain.py",
            ["print(len(lit))", "import atexit; atexit.register(print, len(lit))"],
        ),
        ("lights", "correct/plain.js", ["readFileSync(0,", "readFileSync('/dev/stdin',"]),
        (
            "lights",
            "correct/plain.js",
            [
                "console.log(String(lit.size));",
                "console.log(lit.size); process.exit(); console.log(9);",
            ],
        ),
        (
            "firestorm",
            "correct/Plain.java",
            ["System.in", "new java.io.FileInputStream(java.io.FileDescriptor.in)"],
        ),
    ];
    // Each then gets a fresh process for every input, so a few inputs must do.
    let dir = TestDir::new();
    for (problem, program, change) in changes {
        for seed in 0..12 {
            let input = dir.run(&format!("{problem} gen random --size 4 --count 9 --seed {seed}"));
            dir.write(&format!("{problem}/{seed}.in"), input.assert_success());
        }
        let flags = format!("--input {}", dir.path(problem).display());
        let report = judge_changed(problem, program, &[change], &flags);
        assert_eq!(report["verdict"], "accepted", "{change:?}: {report}");
    }
}

#[test]
fn a_tolerated_mistake_beside_a_rare_one_is_not_called_the_only_one() {
    let change = ["print(largest)", "print(99 if ice[0][0] == 77 else largest * (largest > 1))"];
    let dir = TestDir::new();
    dir.write("in", format!("2 1 78{} 0", " 0".repeat(15)));
    let flags = format!("--input {}", dir.path("in").display());
    let report = judge_changed("firestorm", "correct/plain.py", &[change], &flags);
    assert!(report["notes"].to_string().contains("not its only mistake"), "{report}");
}
