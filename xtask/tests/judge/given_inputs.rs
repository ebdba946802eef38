//! `judge --input`, with the user's own files.

use crate::support::{BARN, TestDir};

#[test]
fn an_error_points_into_the_file_as_the_user_laid_it_out() {
    // The solver takes an amount of 101, but the judge's limit is 100.
    let lines = ["2 1", "", "1 1 1 1", "", "1 1 1 1", "", "1   1   101 1", "", "1 1 1 1", "0"];
    let dir = TestDir::new();
    dir.write("loose.in", lines.join("\n"));
    let outcome = dir.run("firestorm judge --input loose.in -- true");
    outcome.assert_error(1, &["loose.in:7:9", "1   1   101 1", "0 to 100"]);
}

#[test]
fn the_file_of_a_folder_that_fails_is_named_and_not_copied() {
    // One input that is small enough to show in the report, and one that is not.
    let small = "2 1\n1 1 1 1\n".to_owned();
    let large = format!("2 50\n{}", "1 1 1 1\n".repeat(50));
    for answer_is_one in [small, large] {
        let dir = TestDir::new();
        dir.write("cases/a.in", BARN);
        dir.write("cases/b.in", answer_is_one);
        dir.write("cases/c.in", BARN);

        let report = dir.run("lights judge --input cases -- echo 2");
        report.assert_says(1, &["input, in cases/b.in: ", "judge --input cases/b.in -- echo 2"]);

        let outcome = dir.run("lights judge --json --input cases -- echo 2");
        let report = outcome.assert_verdict("wrong-answer");
        assert_eq!(report["counterexample"]["file"], "cases/b.in");
        assert_eq!(dir.list("."), ["cases"]);
    }
}

#[test]
fn an_answer_file_that_disagrees_is_named() {
    let dir = TestDir::new();
    for (name, answer) in [("a.out", "2\r\n"), ("b.out", "3\n"), ("c.ans", "")] {
        dir.write(&format!("cases/{name}"), answer);
        dir.write(&format!("cases/{}.in", &name[..1]), BARN);
    }
    let outcome = dir.run("lights judge --input cases -- echo 2");
    let phrases = ["warning: cases/b.out holds `3`, but the right answer is `2`", "cases/c.ans"];
    assert!(!outcome.assert_error(0, &phrases).stderr.contains("a.out"));
}
