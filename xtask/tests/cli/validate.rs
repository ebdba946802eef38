//! `validate`.

use crate::support::{CommandExt, command, problems, run_in_fixtures, samples};

/// Checks that `input`, with slashes for line ends, is refused at `place` for breaking `rule`.
#[track_caller]
fn refuses(problem: &str, input: &str, place: &str, rule: &str) {
    let input = input.replace('/', "\n");
    let outcome = command(&format!("{problem} validate")).run_with_input(input);
    outcome.assert_error(1, &[&format!("<stdin>:{place}\n"), rule]);
}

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
fn each_rule_of_layout() {
    command("lights validate").run_with_input("2 1\n1 1 1 2\n").assert_prints("1 of 1 valid\n");
    for (input, place, rule) in [
        ("2 1/1 1 1 2", "2:8", "must end with a line end"),
        ("2 1/1 1 1 2//", "3:1", "blank lines"),
        ("2 1//1 1 1 2/", "2:1", "blank lines"),
        ("/2 1/1 1 1 2/", "1:1", "blank lines"),
        ("2 1\r/1 1 1 2/", "1:4", "LF alone"),
        ("2 1/1 1  1 2/", "2:5", "one space apart"),
        ("2 1/1 1 1 2 /", "2:8", "must end here"),
        ("2 1/ 1 1 1 2/", "2:1", "begin with a space"),
        ("2 1 1 1 1 2/", "1:4", "must end here"),
        ("2 1/1 1/1 2/", "2:4", "too few numbers"),
        ("2 1/1\t1 1 2/", "2:2", "separated by spaces"),
        ("2 1/1,1 1 2/", "2:2", "separated by spaces"),
        ("2 1/1 01 1 2/", "2:3", "leading zeros"),
        ("\u{feff}2 1/1 1 1 2/", "1:1", "ASCII"),
        ("2 1/1\u{a0}1 1 2/", "2:2", "ASCII"),
        ("2 1/1\u{200b} 1 1 2/", "2:2", "ASCII"),
        ("2 1/1 1 1 2/\x1a", "3:1", "control characters"),
        ("Input/2 1/1 1 1 2/", "1:1", "found `Input`"),
        ("2 1/1 +1 1 2/", "2:3", "found `+1`"),
        ("2 1/1 1 1 2/3/", "3:1", "must end after the last switch"),
        ("2 2/1 1 1 2/", "3:1", "the end of the input"),
    ] {
        refuses("lights", input, place, rule);
    }
    refuses("castle --edition ioi", "1 2/15 15/", "1:2", "must end here");
    refuses("castle", "2/1/15 15/", "1:2", "too few numbers");
}

#[test]
fn each_rule_of_castle() {
    refuses("castle", &format!("51 1/{}15/", "15 ".repeat(50)), "1:1", "width must be 1 to 50");
    refuses("castle", &format!("1 51/{}", "15/".repeat(51)), "1:3", "height must be 1 to 50");
    refuses("castle", "0 1/", "1:1", "width must be 1 to 50");
    refuses("castle", "2 1/15 31/", "2:4", "must be 0 to 15");
    refuses("castle", "2 1/11 15/", "2:4", "has none to its east");
    refuses("castle", "2 1/11 14/", "2:1", "at least two rooms");
    for (cells, place, side) in [
        ("14 15", "2:1", "west"),
        ("15 13", "2:4", "north"),
        ("15 11", "2:4", "east"),
        ("7 15", "2:1", "south"),
    ] {
        refuses("castle", &format!("2 1/{cells}/"), place, &format!("gap on the {side} side"));
    }
}

#[test]
fn each_rule_of_lights() {
    refuses("lights", "1 1/1 1 1 1/", "1:1", "must be 2 to 100");
    refuses("lights", "101 1/1 1 1 1/", "1:1", "must be 2 to 100");
    refuses("lights", "2 0/", "1:3", "must be 1 to 20000");
    let switches = "1 1 1 1/".repeat(20_001);
    refuses("lights", &format!("2 20001/{switches}"), "1:3", "must be 1 to 20000");
    refuses("lights", "2 1/0 1 1 1/", "2:1", "must be 1 to 2");
    refuses("lights", "2 1/1 1 1 3/", "2:7", "must be 1 to 2");
}

#[test]
fn each_rule_of_firestorm() {
    let grid = "1 1 1 1/".repeat(4);
    refuses("firestorm", "1 1/1 1/1 1/0/", "1:1", "must be 2 to 6");
    let wide_row = "1 ".repeat(127) + "1/";
    let wide_grid = wide_row.repeat(128);
    refuses("firestorm", &format!("7 1/{wide_grid}0/"), "1:1", "must be 2 to 6");
    refuses("firestorm", &format!("2 0/{grid}"), "1:3", "must be 1 to 1000");
    let levels = "0 ".repeat(1000) + "0/";
    refuses("firestorm", &format!("2 1001/{grid}{levels}"), "1:3", "must be 1 to 1000");
    refuses("firestorm", &format!("2 1/10{grid}0/"), "2:1", "must be 0 to 100");
    refuses("firestorm", &format!("2 1/{grid}3/"), "6:1", "must be 0 to 2");
    refuses("firestorm", &format!("2 2/{grid}1/1/"), "6:2", "too few numbers");
}
