//! What a rejected program's author is told.

use std::io;

use serde_json::json;

use crate::support::{BARN, CommandExt, Outcome, TestDir, binary, dir_with_barn, programs_folder};

/// The command that a report offers under `title`.
#[track_caller]
fn offered_command(report: &Outcome, title: &str) -> String {
    let mut lines = report.stdout.lines();
    assert!(lines.any(|line| line == title), "{title:?} is missing from {report}");
    let indented: Vec<_> = lines.take_while(|line| line.starts_with("  ")).collect();
    indented.join("\n")
}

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
    let second_report = dir.run_in_shell(&offered_command(&report, "run this input again"));
    assert_eq!(second_report.stdout, report.stdout);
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
        assert_eq!(second_report.stdout, report.stdout, "{second_report}");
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
    assert_eq!(on_one["counterexample"], on_four["counterexample"]);
    assert_eq!(on_one["behaves_like"], json!([]));
}

#[test]
fn a_large_input_goes_to_a_new_file() {
    let dir = TestDir::new();
    dir.write("castle-failure-1.in", "mine");
    let input = dir.run("castle gen random").assert_success();
    let report = dir.command("castle judge --input - -- true").run_with_input(&input);
    report.assert_says(1, &["input, in castle-failure-2.in: 2502 numbers\n"]);
    assert_eq!(dir.read("castle-failure-1.in"), "mine");
    assert_eq!(dir.read("castle-failure-2.in"), input);
}

#[test]
fn nothing_is_saved_beside_the_source() {
    let dir = TestDir::new();
    let temporary = TestDir::new();
    dir.write("a.py", "");
    let input = dir.run("castle gen random").assert_success();
    let mut judge = dir.command("castle judge --input - a.py");
    judge
        .env("TMPDIR", temporary.path(""))
        .run_with_input(&input)
        .assert_says(1, &["failure-1.in"]);
    assert_eq!(dir.list("."), ["a.py"]);
    assert_eq!(temporary.read("castle-failure-1.in"), input);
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
