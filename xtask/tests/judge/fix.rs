//! `fix`: its diff goes through `patch`, and the result is judged on inputs that the suite does not have.

use std::fs;

use super::common::changed;
use crate::support::{CommandExt, Outcome, TestDir};

/// Applies what `fix` prints for the file `name` to a copy, and gives the copy's bytes.
#[track_caller]
fn patched(dir: &TestDir, problem: &str, name: &str) -> Vec<u8> {
    let before = fs::read(dir.path(name)).unwrap();
    let fix = dir.command(&format!("{problem} fix")).arg(name).output().unwrap();
    assert!(fix.status.success(), "{name}: {}", String::from_utf8_lossy(&fix.stderr));
    assert_eq!(fs::read(dir.path(name)).unwrap(), before, "{name} has been written to");

    dir.write(&format!("copy/{name}"), before);
    let mut patch = xtask::clean_command("patch");
    patch.args(["--binary", "--batch", "--fuzz=0", "-p0"]).current_dir(dir.path("copy"));
    patch.run_with_input(fix.stdout).assert_success();
    fs::read(dir.path("copy").join(name)).unwrap()
}

/// Fills the folder `outside` with each shape in several sizes, from seeds of its own.
fn write_outside_inputs(dir: &TestDir, problem: &str) {
    let sizes = if problem == "firestorm" { [4, 4, 8, 8, 16, 64] } else { [2, 3, 4, 7, 13, 50] };
    let shapes = dir.run(&format!("{problem} gen")).assert_success();
    for shape in shapes.lines().filter_map(|line| line.split(' ').next()) {
        for (seed, size) in (7000..).zip(sizes) {
            let input = dir.run(&format!("{problem} gen {shape} --size {size} --seed {seed}"));
            let name = format!("outside/{shape}-{seed}.in");
            dir.write(&name, input.assert_success());
            if dir.run(&format!("{problem} validate {name}")).status != 0 {
                fs::remove_file(dir.path(name)).unwrap();
            }
        }
    }
    assert!(dir.list("outside").len() >= 60);
}

/// Each program is changed, and then mended. Gives the mended texts.
fn assert_mends(problem: &str, programs: &[(&str, &[[&str; 2]])]) -> Vec<String> {
    let dir = TestDir::new();
    write_outside_inputs(&dir, problem);
    let mut texts = Vec::new();
    for (program, slips) in programs {
        let name = program.rsplit('/').next().unwrap();
        dir.write(name, changed(problem, program, slips));
        texts.push(String::from_utf8(patched(&dir, problem, name)).unwrap());
        let line = format!("{problem} judge --json --input outside copy/{name}");
        dir.run(&line).assert_verdict("accepted");
    }
    texts
}

/// The fix must undo each slip, and change nothing else.
fn assert_undoes(problem: &str, programs: &[(&str, &[[&str; 2]])]) {
    for (text, (program, slips)) in assert_mends(problem, programs).iter().zip(programs) {
        assert_eq!(*text, changed(problem, program, &[]), "{slips:?}");
    }
}

#[test]
fn slips_in_c_are_undone() {
    let two_faults = [["(j < n)", "(j > n)"], ["> biggest", "< biggest"]];
    assert_undoes(
        "castle",
        &[
            ("correct/plain.c", &[["paint(r - 1, c)", "paint(c, r - 1)"]]),
            ("correct/plain.c", &[["a != b && ", ""]]),
            ("correct/plain.c", &two_faults),
        ],
    );
}

#[test]
fn slips_in_scripts_are_undone() {
    assert_undoes(
        "lights",
        &[
            ("correct/plain.py", &[["print(len(lit))", "    print(len(lit))"]]),
            ("correct/plain.py", &[["(x, y - 1)", "(x, x - 1)"]]),
            ("correct/plain.js", &[["|| visited.has", "&& visited.has"]]),
        ],
    );
}

#[test]
fn slips_in_cpp_and_java_are_undone() {
    assert_undoes(
        "firestorm",
        &[
            ("correct/plain.cpp", &[["around < 3", "around <= 3"]]),
            ("correct/Plain.java", &[["{0, 0, -1, 1}", "{0, 0, 1, 1}"]]),
            ("correct/Plain.java", &[["cells++;", "cells++"]]),
        ],
    );
}

#[test]
fn learners_programs_are_mended() {
    assert_mends("castle", &[("faulty/recursion_limit.py", &[])]);
    let mended = assert_mends("lights", &[("faulty/row_100_never_entered.c", &[])]);
    assert!(mended[0].contains("x < 1 || x > MAX"), "{}", mended[0]);
    assert_mends(
        "firestorm",
        &[("faulty/turns_left.c", &[]), ("faulty/clump_count_not_reset.c", &[])],
    );
}

/// A right program for lights, and a faulty one.
fn right_and_faulty() -> [String; 2] {
    [&[][..], &[["not in lit", "in lit"]]].map(|slip| changed("lights", "correct/plain.py", slip))
}

#[test]
fn a_file_keeps_its_encoding_and_its_line_ends() {
    let in_cp949 = |text: &str| [b"# \xba\xd2\r\n", text.replace('\n', "\r\n").as_bytes()].concat();
    let in_utf16 = |text: &str| {
        format!("\u{feff}# 불\n{text}").encode_utf16().flat_map(u16::to_le_bytes).collect()
    };
    let with_mark = |text: &str| format!("\u{feff}{}", text.trim_end()).into_bytes();
    let forms: [fn(&str) -> Vec<u8>; 3] = [in_cp949, in_utf16, with_mark];

    let dir = TestDir::new();
    let [right, faulty] = right_and_faulty();
    for (name, save) in ["불 켜기.py", "a \"b\".py", "a.py"].into_iter().zip(forms) {
        dir.write(name, save(&faulty));
        assert_eq!(patched(&dir, "lights", name), save(&right), "{name}");
    }
}

fn fix(name: &str, source: &str, flags: &str) -> Outcome {
    let dir = TestDir::new();
    dir.write(name, source);
    let outcome = dir.run(&format!("lights fix {name} {flags}"));
    assert_eq!(outcome.stdout, "", "{outcome}");
    outcome
}

#[test]
fn without_a_fix_it_says_why() {
    fix("a.py", &right_and_faulty()[0], "").assert_error(0, &["nothing to fix"]);
    fix("a.py", "print(0)\n", "").assert_error(1, &["No fix was found", "tried"]);
    fix("a.py", "print(0)\n", "--lang ko").assert_error(1, &["찾지 못했습니다"]);
    fix("a.rs", "fn main() {}\n", "").assert_error(2, &["not Rust"]);
    fix("a.py", &"print(0)\n".repeat(1001), "").assert_error(2, &["at most"]);
}

#[test]
fn a_source_that_could_do_harm_is_not_edited_without_confinement() {
    let source = "import os\nif 1 > 2:\n    os.remove('notes')\n";
    fix("a.py", source, "--trust").assert_error(2, &["a.py:3", "may write or remove a file"]);
}
