//! `audit`.

use serde_json::{Value, json};

use crate::{BARN, Desk, PROBLEMS};

fn texts<'a>(findings: &'a Value, field: &str) -> Vec<&'a str> {
    findings.as_array().unwrap().iter().map(|finding| finding[field].as_str().unwrap()).collect()
}

#[test]
fn a_sample_is_not_enough_but_following_the_advice_is() {
    for (problem, sample) in PROBLEMS.into_iter().zip(["sample", "sample", "sample-1"]) {
        let desk = Desk::new();
        let add = |name: &str, input: &str| {
            desk.write(&format!("{name}.in"), input);
            desk.write(&format!("{name}.ans"), desk.run(&format!("{problem} {name}.in")).stdout);
        };
        add("sample", &desk.read(xtask::root().join(format!("fixtures/{problem}/{sample}.in"))));
        let audit = || desk.run(&format!("{problem} audit --json ."));
        let findings = audit().says(1, &[]).json();
        let (inputs, commands) =
            (texts(&findings["mistakes"], "input"), texts(&findings["limits"], "command"));
        assert!(!inputs.is_empty() && !commands.is_empty());
        let made = Vec::from_iter(commands.into_iter().map(|command| desk.paste(command).stdout));
        for (number, input) in inputs.into_iter().chain(made.iter().map(|it| &**it)).enumerate() {
            add(&format!("more/{number}"), input);
        }
        audit().says(0, &[]);
    }
}

#[test]
fn one_wrong_answer_spoils_a_full_pack() {
    let desk = Desk::new();
    desk.run("castle export .").says(0, &[]);
    desk.write("01-sample.out", "5\n9\n18\n");
    let expected = "wrong answer: 01-sample.out holds `5 9 18`, but the answer is `5 9 16`\n60 cases: one finding\n";
    assert_eq!(desk.run("castle audit .").says(1, &[]).stdout, expected);
}

#[test]
fn crlf_gets_one_line_and_hides_nothing() {
    let desk = Desk::new();
    desk.write("a.in", "2 1\r\n1 1 1 2\r\n").write("a.out", "3\r\n");
    desk.write("deep/b.in", "2 1\r\n1 1  1 2\r\n").write("deep/b.ans", "2\r\n");
    desk.write("c.in", BARN).write("deep/c.out", "2\n").write("notes.txt", "");
    let report =
        desk.run("lights audit .").says(1, &["not valid: deep/b.in:2:5", "no partner: c.in"]);
    assert_eq!(report.stdout.matches("CRLF").count(), 1);

    let findings = desk.run("lights audit . --json").json();
    assert_eq!(findings["unpaired"], json!(["c.in", "deep/c.out"]));
    assert_eq!(texts(&findings["invalid"], "file"), ["deep/b.in"]);
    assert_eq!(
        findings["wrong_answers"],
        json!([{ "file": "a.out", "found": "3\n", "right": "2\n" }])
    );
    assert!(texts(&findings["mistakes"], "name").contains(&"teleport"));
    assert!(!texts(&findings["mistakes"], "name").contains(&"start-uncounted"));
    assert_eq!(desk.read("a.out"), "3\r\n");
}

#[test]
fn a_mistake_that_cannot_show_in_an_edition_is_not_reported() {
    let desk = Desk::new();
    desk.write("a.in", "1\n2\n15 15\n").write("a.out", "2\n1\n");
    let findings = desk.run("castle audit . --json --edition openjudge").json();
    assert_eq!(texts(&findings["mistakes"], "name"), ["header-swapped"]);
}

#[test]
fn a_folder_without_tests_is_an_error() {
    Desk::new().run("lights audit .").says(2, &["holds no .in"]);
    Desk::new().run("lights audit gone").says(2, &["cannot read gone"]);
}
