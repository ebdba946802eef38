//! `solution`.

use std::fs;
use std::os::unix::fs::symlink;

use regex_lite::Regex;

use crate::support::{CommandExt, TestDir, command, cpython, editions, problems};

const LANGUAGES: [&str; 3] = ["cpp", "java", "py"];

/// Each problem that has model solutions, with each of its editions.
fn solved_editions() -> Vec<(String, String)> {
    let mut pairs = Vec::new();
    for problem in problems() {
        if command(&problem).args(["solution", "py"]).run().stderr.contains("no model solutions") {
            continue;
        }
        pairs.extend(editions(&problem).into_iter().map(|edition| (problem.clone(), edition)));
    }
    assert!(!pairs.is_empty());
    pairs
}

fn solution(problem: &str, edition: &str, language: &str, reader: &str) -> String {
    let line = format!("{problem} solution {language} --edition {edition} --lang {reader}");
    command(&line).run().assert_success()
}

/// The lines that are comments, and the others.
fn comments_and_code(source: &str) -> (Vec<&str>, Vec<&str>) {
    source.lines().map(str::trim_start).partition(|line| {
        line.starts_with("//") || (line.starts_with('#') && !line.starts_with("#include"))
    })
}

#[test]
fn only_the_comments_depend_on_the_reader_and_none_stays_english() {
    let english_words = Regex::new("[a-z]+ [a-z]+|solution-").unwrap();
    for (problem, edition) in solved_editions() {
        for language in LANGUAGES {
            let english = solution(&problem, &edition, language, "en");
            let korean = solution(&problem, &edition, language, "ko");
            let (_, english_code) = comments_and_code(&english);
            let (comments, code) = comments_and_code(&korean);
            assert_eq!(english_code, code);
            assert!(english.is_ascii() && !english.contains("@ "), "{english}");
            assert!(comments.len() > 5, "{korean}");
            assert!(!english_words.is_match(&comments.join("\n")), "{korean}");
        }
    }
}

#[test]
fn a_solution_holds_only_what_its_edition_needs() {
    for language in LANGUAGES {
        let castle = |edition: &str| solution("castle", edition, language, "en");
        assert!(!castle("openjudge").contains("best"));
        assert!(!castle("boj").contains("Side") && !castle("boj").contains("best_side"));
        assert!(!castle("boj").contains("castle.in"));
        assert!(castle("usaco").contains("castle.in"));
    }
}

#[test]
fn another_language_gets_the_list() {
    command("lights solution rust").run().assert_error(2, &["cpp, java, py"]);
}

/// Judges every solution in one language, with its Korean comments, in a locale that is only ASCII.
fn assert_accepted(dir: &TestDir, language: &str, dialect: &str, path: Option<&str>) {
    let file = format!("Main.{language}");
    for (problem, edition) in solved_editions() {
        dir.write(&file, solution(&problem, &edition, language, "ko"));
        let mut judge = dir.command(&format!("{problem} judge {file} --json --edition {edition}"));
        judge.env("LC_ALL", "C");
        // The editions share the method, so all but the first need only show their format.
        if edition != editions(&problem)[0] {
            dir.write("in", dir.run(&format!("{problem} gen sample --edition {edition}")).stdout);
            judge.args(["--input", "in"]);
        }
        if let Some(folder) = path {
            judge.env("PATH", dir.path(folder));
        }
        let report = judge.run().assert_verdict("accepted");
        assert!(report["language"].as_str().unwrap().starts_with(dialect), "{report}");
        assert!(report["diagnostics"].as_array().unwrap().is_empty(), "{report}");
    }
}

#[test]
fn cpp_is_accepted_with_no_diagnostic() {
    assert_accepted(&TestDir::new(), "cpp", "C++", None);
}

#[test]
fn java_is_accepted_with_no_diagnostic() {
    assert_accepted(&TestDir::new(), "java", "Java", None);
}

#[test]
fn python_is_accepted_with_no_diagnostic_on_pypy() {
    assert_accepted(&TestDir::new(), "py", "PyPy", None);
}

#[test]
fn python_is_accepted_with_no_diagnostic_on_cpython_alone() {
    let python = cpython();
    let dir = TestDir::new();
    fs::create_dir(dir.path("bin")).unwrap();
    symlink(python, dir.path("bin/python3")).unwrap();
    assert_accepted(&dir, "py", "CPython", Some("bin"));
}
