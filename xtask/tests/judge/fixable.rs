//! The line that `judge` adds when one small change passes every test.

use super::common::{assert_fits_one_screen, changed};
use crate::support::{CommandExt, Outcome, TestDir};

const FAULTY_LINE: &str = "if (size[rooms] < biggest)";

/// Judges with the search, which [`TestDir::run`] would leave out.
fn judge(dir: &TestDir, words: &str) -> Outcome {
    dir.command("castle").arg("judge").args(words.split(' ')).run()
}

fn dir_with_slip(name: &str) -> TestDir {
    let dir = TestDir::new();
    dir.write(name, changed("castle", "correct/plain.c", &[["> biggest", "< biggest"]]));
    dir
}

#[test]
fn the_report_gives_the_line_and_not_the_change() {
    let dir = dir_with_slip("a.c");
    for (language, label) in [("en", "fixable:"), ("ko", "고칠 곳:")] {
        let report = judge(&dir, &format!("a.c --lang {language}"));
        let report = report.assert_says(1, &[label, "a.c:33:", FAULTY_LINE, "castle fix "]);
        assert!(!report.stdout.contains("> biggest"), "{report}");
        assert_fits_one_screen(&report);
    }
}

#[test]
fn json_and_a_students_page_have_it() {
    let dir = dir_with_slip("class/ann.c");
    let report = judge(&dir, "class --json --report out").assert_verdict("wrong-answer");
    let diagnostics = report["diagnostics"].as_array().unwrap();
    let fixable = diagnostics.iter().find(|each| each["kind"] == "fixable");
    assert_eq!(fixable.unwrap()["line"], 33, "{report}");

    let page = dir.read(&format!("out/students/{}", dir.list("out/students")[0]));
    assert!(
        page.contains("One small change") && page.contains("size[rooms] &lt; biggest"),
        "{page}"
    );
}

#[test]
fn nothing_is_added_without_a_search_or_without_a_fix() {
    let dir = dir_with_slip("a.c");
    dir.write("b.py", "print(0)\n");
    for words in ["a.c --no-fix", "b.py"] {
        let report = judge(&dir, words).assert_says(1, &["wrong answer"]);
        assert!(!report.stdout.contains("fix"), "{report}");
    }
}
