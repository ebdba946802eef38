//! The programs in a Kattis package, against the commands that they stand in for.

use std::fs;
use std::path::{Path, PathBuf};

use crate::support::{CommandExt, TestDir, broken_inputs, cpython, editions, problems};

const ACCEPT: i32 = 42;
const REJECT: i32 = 43;

/// A folder with the edition's package in `pack`, unless the problem has no package.
fn package(problem: &str, edition: &str) -> Option<TestDir> {
    let dir = TestDir::new();
    let outcome = dir.run(&format!("{problem} export pack --format kattis --edition {edition}"));
    if outcome.stderr.contains("it has no programs") {
        return None;
    }
    outcome.assert_success();
    Some(dir)
}

fn packages() -> Vec<(String, String, TestDir)> {
    let mut packages = Vec::new();
    for problem in problems() {
        for edition in editions(&problem) {
            let dir = package(&problem, &edition);
            packages.extend(dir.map(|dir| (problem.clone(), edition, dir)));
        }
    }
    assert!(!packages.is_empty());
    packages
}

/// The `.in` files under a folder.
fn inputs_in(folder: &Path) -> Vec<PathBuf> {
    let mut files = xtask::files_under(folder).unwrap();
    files.retain(|file| file.extension().is_some_and(|extension| extension == "in"));
    files.iter().map(|file| folder.join(file)).collect()
}

/// Copies of `input`, each with one byte changed, added or taken away, at places all through it.
fn with_one_change(input: &[u8]) -> Vec<Vec<u8>> {
    let changes: [&[u8]; 7] = [b"", b"0", b"3", b"14", b" ", b"\n", b"-1"];
    let mut copies = Vec::new();
    for (number, change) in changes.iter().cycle().take(35).enumerate() {
        let place = number * input.len() / 35;
        copies.push([&input[..place], change, &input[place + 1..]].concat());
    }
    copies
}

#[test]
fn each_validator_agrees_with_validate() {
    let python = cpython();
    for (problem, edition, dir) in packages() {
        let packed = inputs_in(&dir.path("pack"));
        let fixtures = inputs_in(&xtask::root().join("fixtures").join(&problem));
        let mut inputs = with_one_change(&fs::read(&packed[0]).unwrap());
        inputs
            .extend(packed.iter().step_by(4).chain(&fixtures).map(|file| fs::read(file).unwrap()));
        for broken in broken_inputs() {
            if broken.problem == problem {
                inputs.push(broken.input.into_bytes());
            }
        }

        for input in inputs {
            let mut validate = dir.command(&format!("{problem} validate --edition {edition}"));
            let expected =
                if validate.run_with_input(&input).status == 0 { ACCEPT } else { REJECT };
            let mut validator = xtask::clean_command(&python);
            validator.arg("-S").arg(dir.path("pack/input_validators/strict/validate.py"));
            let outcome = validator.run_with_input(&input);
            let text = String::from_utf8_lossy(&input);
            assert_eq!(outcome.status, expected, "{problem} {edition}: {text:?}\n{outcome}");
        }
    }
}

#[test]
fn each_wrong_submission_gets_a_wrong_answer_on_its_own_package() {
    for (problem, edition, dir) in packages() {
        let folder = "pack/submissions/wrong_answer";
        let names = dir.list(folder);
        assert!(names.len() >= 2, "{problem} {edition} has only {names:?}");
        for name in names {
            let judge = format!("{problem} judge --json --edition {edition} --input pack");
            dir.run(&format!("{judge} {folder}/{name}")).assert_verdict("wrong-answer");
        }
    }
}

/// Outputs for a small `ioi` castle: every wall and some that do not exist, and spoilt answers.
fn outputs_to_check(input: &str, answer: &str) -> Vec<String> {
    let header: Vec<usize> = input.lines().take(2).map(|line| line.parse().unwrap()).collect();
    let words: Vec<&str> = answer.split_whitespace().collect();
    let numbers = words[..2].join("\n");
    let wall = words[2..].join(" ");
    let mut outputs = vec![
        String::new(),
        numbers.clone(),
        format!("{answer}1"),
        format!("{answer}\0"),
        format!("1{answer}"),
        format!("0{answer}"),
        format!("{numbers}0\n{wall}"),
        format!("{numbers}\n+{wall}"),
        format!("\u{feff}{answer}"),
        answer.to_lowercase(),
        answer.replace('\n', " \t\r\n"),
        answer.replace('\n', "\x0b"),
    ];
    for row in 0..=header[0] + 1 {
        for col in 0..=header[1] + 1 {
            outputs.extend("WNES".chars().map(|side| format!("{numbers}\n{row} {col} {side}\n")));
        }
    }
    outputs
}

#[test]
fn the_checker_agrees_with_check() {
    let dir = package("castle", "ioi").unwrap();
    let build = "g++ -Wall -Wextra -Werror -o checker pack/output_validators/*/*.cpp";
    dir.run_in_shell(build).assert_success();

    let mut cases = inputs_in(&dir.path("pack"));
    cases.truncate(10);
    let mut accepted = 0;
    for input in &cases {
        let answer = input.with_extension("ans");
        let arguments = [input, &answer, &dir.path(".")];
        let [input_text, answer_text] =
            [input, &answer].map(|file| fs::read_to_string(file).unwrap());
        for output in outputs_to_check(&input_text, &answer_text) {
            let mut check = dir.command("castle check --edition ioi");
            let expected = check.args(arguments).run_with_input(&output).status;
            let mut checker = xtask::clean_command(dir.path("checker"));
            let found = checker.args(arguments).run_with_input(&output).status;
            assert_eq!(found, expected, "{output:?} for\n{input_text}");
            accepted += usize::from(found == ACCEPT);
        }
    }
    // Each case has a wall with two names and two other spellings, and some have ties.
    assert!(accepted > 4 * cases.len(), "{accepted}");
}
