//! `run`: one run, with all that it prints.

use super::common::offered_command;
use crate::support::{BARN, CommandExt, TestDir, dir_with_barn, sample};

#[test]
fn it_takes_the_sample_a_file_or_standard_input_in_the_statements_layout() {
    let dir = TestDir::new();
    dir.write("a.py", "import sys\nsys.stderr.write(sys.stdin.read())\nprint(2)");
    dir.write("pasted", "2 1 1 1 1 2");
    let report = dir.run("lights run a.py").assert_error(1, &[&sample("lights")]);
    dir.run_in_shell(&offered_command(&report, "see why")).assert_says(0, &["rooms lit  5"]);
    dir.run("lights run a.py pasted").assert_error(0, &[BARN]).assert_says(0, &["accepted"]);
    dir.command("lights run a.py -").run_with_input(BARN).assert_error(0, &[BARN]);
    dir.command("lights run a.py -").run_with_input("2 1").assert_error(1, &["<stdin>"]);
    dir.run("lights run a.py a.py").assert_error(2, &["a program, not an input"]);
}

#[test]
fn it_runs_once() {
    let dir = dir_with_barn();
    dir.write("a.py", format!("open({:?}, 'a').write('x')\nprint(2)", dir.path("runs")));
    dir.run("lights run --trust a.py barn").assert_says(0, &["accepted"]);
    assert_eq!(dir.read("runs"), "x");
}

#[test]
fn it_shows_every_line_of_both_streams() {
    let dir = dir_with_barn();
    let script = r"import sys
for n in range(2000): print('out', n, sep='\t')
for n in range(40000): print('log', n, file=sys.stderr)
print('\x1b[2J')
print(2)";
    dir.write("a.py", script);
    let mut run = dir.command("lights run a.py barn");
    let report = run.env("CLICOLOR_FORCE", "1").run().assert_says(1, &["right apart"]);
    assert_eq!(report.stdout.lines().filter(|line| line.starts_with("out\t")).count(), 2000);
    assert_eq!(report.stderr.lines().filter(|line| line.starts_with("log ")).count(), 40000);
    assert!(!report.stdout.contains("\x1b[2J"));
}

#[test]
fn a_wrong_answer_is_marked_behind_debug_lines() {
    let dir = dir_with_barn();
    dir.write("a.py", "print('debug')\nprint(3)");
    dir.run("lights run a.py barn").assert_says(1, &["debug\n3\n", "3 ← wrong", "also prints"]);
}

#[test]
fn a_crash_or_a_hang_has_its_line_and_loses_no_print() {
    let dir = dir_with_barn();
    dir.write(
        "a.c",
        "#include <stdio.h>\nint *volatile p;\nint main() {\n puts(\"so far\");\n return *p;\n}",
    );
    dir.run("lights run a.c barn").assert_says(1, &["output\nso far\n", "runtime error", "a.c:5:"]);
    dir.write("a.py", "print('so far')\nwhile True: pass");
    dir.run("lights run --time-limit 0.1 a.py barn")
        .assert_says(1, &["output\nso far\n", "time limit"]);
    dir.write("b.c", "int main() { return x; }");
    dir.run("lights run b.c").assert_says(1, &["compile error", "b.c:1:"]);
}

#[test]
fn an_editions_output_file_is_shown_beside_standard_output() {
    let dir = dir_with_barn();
    dir.write("a.py", "print('debug')\nopen('lightson.out', 'w').write('2')");
    let phrases = ["standard output\ndebug\n", "the file lightson.out\n2\n", "accepted"];
    dir.run("lights run --edition usaco a.py barn").assert_says(0, &phrases);
}
