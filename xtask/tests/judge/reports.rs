//! What a rejected program's author is told.

use std::io;

use serde_json::json;

use super::common::{
    assert_first_diagnostic, assert_fits_one_screen, changed, judge_changed, offered_command,
};
use crate::support::{BARN, CommandExt, TestDir, binary, dir_with_barn, programs_folder};

#[test]
fn a_report_names_the_mistake_and_its_commands_work() {
    let dir = TestDir::new();
    let source = programs_folder("castle").join("faulty/compares_room_sizes.c");
    let phrases = [
        "wrong answer (C17)\nbehaves like rooms-by-size: ",
        "It fails on a castle 2 wide and 1 high",
        "← wrong",
    ];
    let report = dir.command("castle judge").arg(source).run().assert_says(1, &phrases);

    dir.run_in_shell(&offered_command(&report, "see why")).assert_says(0, &["rooms-by-size"]);
    dir.run_in_shell(&offered_command(&report, "run this input again"))
        .assert_says(1, &phrases[1..]);
}

#[test]
fn the_command_to_run_again_works_for_any_source_name() {
    let dir = TestDir::new();
    // U+3000 is the space of Chinese, Japanese and Korean text.
    for name in ["내\u{3000}풀이.c", "it's $mine.c"] {
        dir.write(name, "int main() {}");
        let mut judge = dir.command("lights judge --input -");
        let report = judge.arg(name).run_with_input(BARN).assert_says(1, &["wrong answer"]);
        let second_report = dir.run_in_shell(&offered_command(&report, "run this input again"));
        second_report.assert_says(1, &["wrong answer", "a barn 2 by 2"]);
    }
}

#[test]
fn a_failure_is_shrunk_the_same_way_on_any_number_of_threads() {
    // It gives the right answer, but then fails if a switch is in row 3.
    let script = format!("tee in | {} && ! sed 1d in | grep -q '^3 '", binary("lights").display());
    let judge = |threads| {
        let line = format!("lights judge --json --threads {threads} -- sh -c");
        TestDir::new().command(&line).arg(&script).run().assert_verdict("runtime-error")
    };
    let on_one = judge(1);
    let on_four = judge(4);
    assert_eq!(on_one["counterexample"]["input"], "3 1\n3 1 1 1\n");
    assert_eq!(on_one["counterexample"]["input"], on_four["counterexample"]["input"]);
    assert_eq!(on_one["behaves_like"], json!([]));
}

#[test]
fn a_picture_says_whose_run_it_is_and_what_its_marks_mean() {
    let dir = dir_with_barn();
    dir.write(
        "a.py",
        "import sys\nfor step in range(50): print('step', step, file=sys.stderr)\nprint(7)",
    );
    let phrases =
        ["the right run", "\nkey: · dark, # reached\n", "end of standard error", "  step 49\n"];
    let report = dir.run("lights judge --input barn a.py").assert_says(1, &phrases);
    assert_fits_one_screen(&report);
    assert!(!report.stdout.contains("step 0"), "{report}");
}

#[test]
fn a_stack_does_not_push_out_the_learners_own_prints() {
    let dir = dir_with_barn();
    let script = "import sys\ndef go(n): return go(n - 1) if n else [][0]\nprint('here', file=sys.stderr)\ngo(9)";
    dir.write("a.py", script);
    dir.run("lights judge --input barn a.py").assert_says(1, &["a.py:2:", "  here\n  IndexError"]);
}

#[test]
fn a_report_says_whether_the_samples_pass() {
    let dir = TestDir::new();
    // The sample's barn has the side 3.
    for (wrong_side, sentence) in [(2, "It passes the sample."), (3, "It fails the sample.")] {
        let end = format!("print((n == {wrong_side}) + len");
        dir.write("a.py", changed("lights", "correct/plain.py", &[["print(len", &end]]));
        dir.run("lights judge a.py").assert_says(1, &[sentence]);
    }
    let report = dir.run("firestorm judge --json -- true").json();
    assert_eq!(report["samples_pass"], false);
}

#[test]
fn a_crash_on_a_sample_goes_before_a_wrong_answer() {
    let end = "if n == 3 and m == 6: [][0]\nprint(1 + len";
    let report = judge_changed("lights", "correct/plain.py", &[["print(len", end]], "");
    assert_eq!(report["verdict"], "runtime-error");
    assert_eq!(report["diagnostics"][0]["line"], 33, "{report}");
}

#[test]
fn the_fault_behind_debug_lines_comes_first() {
    let before = "print('lit', lit)\nprint(n)\nprint(len(visited))";
    let after = "print(len(visited))\nprint('lit', lit)";
    for (end, place) in [(before, "the end of"), (after, "the start of")] {
        let report = judge_changed("lights", "correct/plain.py", &[["print(len(lit))", end]], "");
        assert_eq!(report["behaves_like"], json!(["counts-visited"]), "{report}");
        assert_eq!(report["counterexample"]["expected"], "2\n");
        assert!(report["counterexample"]["actual"].as_str().unwrap().contains("lit {"));
        assert_first_diagnostic(&report, "extra-output", &["also prints", place]);
    }
    // With no mistake to name, the extra text is the second diagnostic.
    let end = "print('debug')\nprint(len(lit) + 5 * (m == 3))";
    let report = judge_changed("lights", "correct/plain.py", &[["print(len(lit))", end]], "");
    assert_eq!(report["diagnostics"][0]["kind"], "pattern", "{report}");
    assert_eq!(report["diagnostics"][1]["kind"], "extra-output", "{report}");
    assert_eq!(report["counterexample"]["input"].as_str().unwrap().lines().count(), 4);
}

#[test]
fn the_manuals_problem_matcher_finds_the_line() {
    let manual = xtask::root().join("crates/harness/manual/learner.md");
    let manual = std::fs::read_to_string(manual).unwrap();
    let tasks = manual.split("```json").nth(1).unwrap().split("```").next().unwrap();
    let tasks: serde_json::Value = serde_json::from_str(tasks).unwrap();
    let pattern = &tasks["tasks"][0]["problemMatcher"]["pattern"];
    let matcher = regex_lite::Regex::new(pattern["regexp"].as_str().unwrap()).unwrap();

    let dir = dir_with_barn();
    dir.write("내 풀이.py", "rooms = []\nif True:\n    rooms[0]\n");
    let report = dir.command("lights judge --input barn").arg("내 풀이.py").run();
    let found = report.stdout.lines().find_map(|line| matcher.captures(line)).unwrap();
    let part = |name: &str| &found[pattern[name].as_u64().unwrap() as usize];
    assert_eq!(
        ["file", "line", "column", "message"].map(part),
        ["내 풀이.py", "3", "5", "rooms[0]"]
    );
}

#[test]
fn a_programs_source_cannot_drive_the_terminal() {
    let dir = dir_with_barn();
    dir.write("a.py", "raise ValueError('\x1b[2J')");
    let mut judge = dir.command("lights judge --input barn a.py");
    let report = judge.env("CLICOLOR_FORCE", "1").run().assert_says(1, &["a.py:1:1:", "[2J"]);
    assert!(!report.stdout.contains("\x1b[2J"), "{:?}", report.stdout);
}

#[test]
fn a_programs_output_cannot_drive_the_terminal() {
    let dir = dir_with_barn();
    dir.write("a.sh", r"printf '\033[2J\302\233'; printf '\033]0;x\007' >&2; exit 1");
    for flags in ["", "--json"] {
        let mut judge = dir.command(&format!("lights judge {flags} --input barn -- sh a.sh"));
        let report = judge.env("CLICOLOR_FORCE", "1").run().assert_says(1, &["[2J"]);
        for control_code in ["\x1b[2J", "\x1b]", "\x07", "\u{9b}"] {
            assert!(!report.stdout.contains(control_code), "{:?}", report.stdout);
        }
    }
}

#[test]
fn several_sources_give_a_line_of_json_each() {
    let dir = dir_with_barn();
    dir.write("broken.c", "(");
    dir.write("민수.c", "#include <stdio.h>\nint main() { puts(\"2\"); }");
    let outcome = dir.run("lights judge --json --input barn broken.c 민수.c").assert_says(1, &[]);
    let lines: Vec<_> = outcome.stdout.lines().collect();
    assert_eq!(lines.len(), 2, "{outcome}");
    assert!(lines[0].contains(r#""verdict":"compile-error""#), "{outcome}");
    assert!(lines[1].contains(r#""verdict":"accepted""#), "{outcome}");
}

#[test]
fn a_closed_pipe_does_not_hide_a_rejection() {
    let dir = TestDir::new();
    dir.write("a.in", BARN);
    dir.write("a.out", "3\n");
    for line in ["lights judge --input a.in -- true", "lights check a.in a.out", "lights audit ."] {
        let (reader, writer) = io::pipe().unwrap();
        drop(reader);
        let outcome = dir.command(line).stdout(writer).run();
        assert_eq!(outcome.status, 1, "{outcome}");
        assert_eq!(outcome.stderr, "");
    }
}
