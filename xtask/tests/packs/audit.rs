//! `audit`.

use std::os::unix::fs::symlink;

use serde_json::{Value, json};

use crate::support::{BARN, CommandExt, TestDir, problems, samples};

/// One field of each finding in a list.
fn fields<'a>(findings: &'a Value, field: &str) -> Vec<&'a str> {
    let findings = findings.as_array().unwrap();
    findings.iter().map(|finding| finding[field].as_str().unwrap()).collect()
}

#[test]
fn a_sample_is_not_enough_but_following_the_advice_is() {
    for problem in problems() {
        let dir = TestDir::new();
        let add_case = |name: &str, input: &str| {
            dir.write(&format!("{name}.in"), input);
            let answer = dir.run(&format!("{problem} {name}.in")).assert_success();
            dir.write(&format!("{name}.ans"), answer);
        };
        let audit = format!("{problem} audit --json .");
        add_case("sample", &samples(&problem)[0].input);
        let findings = dir.run(&audit).assert_says(1, &[]).json();

        for (number, input) in fields(&findings["mistakes"], "input").iter().enumerate() {
            add_case(&format!("mistakes/{number}"), input);
        }
        for (number, command) in fields(&findings["limits"], "command").iter().enumerate() {
            let input = dir.run_in_shell(command).assert_success();
            add_case(&format!("limits/{number}"), &input);
        }
        dir.run(&audit).assert_success();
    }
}

#[test]
fn one_wrong_answer_spoils_a_full_pack() {
    let dir = TestDir::new();
    dir.run("castle export .").assert_success();
    dir.write("01-sample.out", "5\n9\n18\n");
    let outcome = dir.run("castle audit .").assert_says(1, &[]);
    let expected = "wrong answer: 01-sample.out holds `5 9 18`, but the answer is `5 9 16`\n\
                    60 cases: one finding\n";
    assert_eq!(outcome.stdout, expected);
}

#[test]
fn each_hint_and_command_has_a_line_to_itself() {
    let dir = TestDir::new();
    for (name, input) in [("a", BARN), ("b", "2 1\n1 1 9 9\n")] {
        dir.write(&format!("{name}.in"), input);
        dir.write(&format!("{name}.out"), "2\n");
    }
    let findings = dir.run("lights audit . --json").json();
    let hints = fields(&findings["invalid"], "hint");
    let commands = fields(&findings["limits"], "command");
    assert!(!hints.is_empty() && !commands.is_empty());

    let report = dir.run("lights audit .").assert_says(1, &[]).stdout;
    for advice in hints.iter().chain(&commands) {
        assert!(report.contains(&format!("\n  {advice}\n")), "{report}");
    }
    assert!(!report.contains("\n\n"), "{report}");
}

#[test]
fn crlf_gets_one_line_and_hides_nothing() {
    let dir = TestDir::new();
    let files = [
        ("a.in", "2 1\r\n1 1 1 2\r\n"),
        ("a.out", "3\r\n"),
        ("deep/b.in", "2 1\r\n1 1  1 2\r\n"),
        ("deep/b.ans", "2\r\n"),
        ("c.in", BARN),
        ("deep/c.out", "2\n"),
        ("notes.txt", ""),
    ];
    for (name, contents) in files {
        dir.write(name, contents);
    }

    let outcome = dir.run("lights audit .");
    assert_eq!(outcome.stdout.matches("CRLF").count(), 1, "{outcome}");
    outcome.assert_says(1, &["not valid: deep/b.in:2:5", "no partner: c.in"]);

    let findings = dir.run("lights audit . --json").json();
    assert_eq!(findings["unpaired"], json!(["c.in", "deep/c.out"]));
    assert_eq!(fields(&findings["invalid"], "file"), ["deep/b.in"]);
    let wrong_answer = json!({ "file": "a.out", "found": "3\n", "right": "2\n" });
    assert_eq!(findings["wrong_answers"], json!([wrong_answer]));
    assert!(!fields(&findings["limits"], "command").is_empty());
    let uncaught = fields(&findings["mistakes"], "name");
    assert!(uncaught.contains(&"teleport"));
    assert!(!uncaught.contains(&"start-uncounted"));
    assert_eq!(dir.read("a.out"), "3\r\n");
}

#[test]
fn a_mistake_that_cannot_show_in_an_edition_is_not_reported() {
    let dir = TestDir::new();
    dir.write("a.in", "1\n2\n15 15\n");
    dir.write("a.out", "2\n1\n");
    let findings = dir.run("castle audit . --json --edition openjudge").json();
    assert_eq!(fields(&findings["mistakes"], "name"), ["header-swapped"]);
}

#[test]
fn a_folder_without_tests_is_an_error() {
    let dir = TestDir::new();
    dir.run("lights audit .").assert_error(2, &["holds no .in"]);
    dir.run("lights audit gone").assert_error(2, &["cannot read gone"]);
}

#[test]
fn a_pack_of_another_edition_gets_one_line_that_names_it() {
    let dir = TestDir::new();
    dir.run("castle export pack --edition ioi").assert_success();
    let outcome = dir.run("castle audit pack").assert_says(1, &["--edition ioi"]);
    assert_eq!(outcome.stdout.lines().count(), 1, "{outcome}");
    assert_eq!(dir.run("castle audit pack --json").json()["edition"], "ioi");
}

#[test]
fn many_copies_of_a_large_case_give_the_findings_of_one() {
    let dir = TestDir::new();
    let input = dir.run("lights gen chain").assert_success();
    let answer = dir.command("lights").run_with_input(&input).assert_success();
    let audit_copies = |count: usize| {
        for number in 0..count {
            dir.write(&format!("{count}/{number}.in"), &input);
            dir.write(&format!("{count}/{number}.out"), &answer);
        }
        dir.run(&format!("lights audit --json {count}")).assert_says(1, &[]).json()
    };
    let mut expected = audit_copies(1);
    assert!(!fields(&expected["mistakes"], "name").is_empty());
    expected["cases"] = json!(150);
    assert_eq!(audit_copies(150), expected);
}

#[test]
fn a_broken_link_is_a_finding() {
    let dir = TestDir::new();
    dir.run("castle export .").assert_success();
    symlink("gone.in", dir.path("61-link.in")).unwrap();
    dir.run("castle audit .").assert_says(1, &["broken link: 61-link.in", "one finding"]);
    assert_eq!(dir.run("castle audit . --json").json()["broken_links"], json!(["61-link.in"]));
}
