//! `statement`, `hint` and `gen sample`.

use crate::support::{CommandExt, Snapshots, command, editions, problems, samples};

#[test]
fn gen_sample_writes_each_sample_of_the_fixtures() {
    for problem in problems() {
        for (seed, sample) in samples(&problem).iter().enumerate() {
            command(&format!("{problem} gen sample --seed {seed}"))
                .run()
                .assert_prints(&sample.input);
        }
        command(&format!("{problem} gen sample --size 4")).run().assert_error(2, &["--size"]);
    }
}

#[test]
fn statements_and_hints_match_their_snapshots() {
    let mut snapshots = Snapshots::in_folder("lessons");
    for problem in problems() {
        for language in ["en", "ko"] {
            let run = |line: &str| command(&format!("{problem} {line} --lang {language}")).run();
            let mut text = run("statement").assert_success();
            let hints = (1..).map(|number| run(&format!("hint {number}")));
            for hint in hints.take_while(|hint| hint.status == 0) {
                text += &format!("\n{}", hint.stdout);
            }
            snapshots.compare(&format!("{problem}.{language}"), &text);
        }
    }
}

#[test]
fn a_statement_is_for_its_edition() {
    let statement = |edition: &str| command(&format!("castle statement --edition {edition}")).run();
    statement("usaco").assert_says(0, &["7 4\n11 6", "5\n9\n16\n4 1 E\n", "castle.in", "256 MB"]);
    statement("ioi").assert_says(0, &["4\n7\n11 6", "5\n9\n4 1 E\n", "Any best wall"]);
    let without_wall = statement("openjudge").assert_says(0, &["output\n5\n9\n\n"]);
    assert!(!without_wall.stdout.to_lowercase().contains("remov"), "{without_wall}");
}

#[test]
fn each_hint_says_how_many_there_are_and_what_comes_next() {
    for edition in editions("castle") {
        let hint =
            |number: &str| command(&format!("castle hint {number} --edition {edition}")).run();
        let count = if edition == "openjudge" { 3 } else { 4 };
        hint("").assert_says(0, &[&format!("Hint 1 of {count}"), "castle hint 2"]);
        hint(&count.to_string()).assert_says(0, &["castle solution"]);
        for number in ["0", "-1", "5"] {
            hint(number).assert_error(2, &[&format!("the hints are 1 to {count}")]);
        }
    }
}
