//! `validate`.

use crate::support::{CommandExt, broken_inputs, command, problems, run_in_fixtures, samples};

#[test]
fn every_sample_is_valid() {
    for problem in problems() {
        for sample in samples(&problem) {
            let outcome = command(&problem).arg("validate").run_with_input(sample.input);
            outcome.assert_prints("1 of 1 valid\n");
        }
    }
}

#[test]
fn files_of_the_smallest_and_largest_sizes_are_valid() {
    run_in_fixtures("castle validate castle/sample.in castle/largest.in")
        .assert_prints("2 of 2 valid\n");
    run_in_fixtures("castle validate --edition ioi castle/sample.ioi.in")
        .assert_prints("1 of 1 valid\n");
    run_in_fixtures("lights validate lights/smallest.in lights/largest.in")
        .assert_prints("2 of 2 valid\n");
    run_in_fixtures("firestorm validate firestorm/sample-6.in firestorm/largest.in")
        .assert_prints("2 of 2 valid\n");
}

#[test]
fn it_carries_on_after_a_bad_file() {
    let other_files = "lights/sample.in lights/messy-cr.in";

    let outcome = run_in_fixtures(&format!("lights validate lights/messy-crlf.in {other_files}"));
    assert_eq!(outcome.stdout, "1 of 3 valid\n");
    outcome.assert_error(1, &["messy-crlf.in:1:4", "messy-cr.in:1:4"]);

    let outcome = run_in_fixtures(&format!("lights validate no-such.in {other_files}"));
    outcome.assert_error(2, &["cannot open no-such.in", "messy-cr.in:1:4"]);
}

#[test]
fn each_rule_is_kept() {
    command("lights validate").run_with_input("2 1\n1 1 1 2\n").assert_prints("1 of 1 valid\n");
    for broken in broken_inputs() {
        let line = format!("{} validate --edition {}", broken.problem, broken.edition);
        let place = format!("<stdin>:{}\n", broken.place);
        command(&line).run_with_input(broken.input).assert_error(1, &[&place, &broken.rule]);
    }
}
