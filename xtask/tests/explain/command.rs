//! How the commands treat their arguments, the terminal and the user's files.

use std::fs::{self, File};
use std::process::Output;

use crate::inputs::{cells, sample, snake, storm};
use crate::{PROBLEMS, drawn, mistakes, program, run, stderr, stdout};

#[track_caller]
fn assert_refused(output: &Output, status: i32, words: &str) {
    assert_eq!(output.status.code(), Some(status), "{}", stderr(output));
    assert!(stderr(output).contains(words), "{}", stderr(output));
    assert!(output.stdout.is_empty());
}

#[test]
fn a_step_out_of_range_gives_the_range() {
    for (problem, last) in [("castle", 6), ("lights", 5), ("firestorm", 10)] {
        let step = |step: i32| {
            run(program(problem).args(["explain", "--step", &step.to_string()]), &sample(problem))
        };
        assert!(step(last).status.success());
        assert_refused(&step(last + 1), 2, &format!("0 to {last}"));
        assert_refused(&step(-1), 2, &format!("0 to {last}"));
    }
}

#[test]
fn an_input_that_does_not_show_a_mistake_points_to_one_that_does() {
    let explain = |arguments: &[&str]| {
        run(program("castle").arg("explain").args(arguments), &sample("castle"))
    };
    assert_refused(&explain(&["--mistake", "rooms-by-size"]), 1, "`castle mistakes rooms-by-size`");
    assert_refused(&explain(&["--mistake", "typo"]), 2, "same-room, two-largest");

    // This edition never asks for the answer that the mistake gets wrong.
    let arguments = ["explain", "--edition", "openjudge", "--mistake", "rooms-by-size"];
    assert_refused(&run(program("castle").args(arguments), "1\n2\n15 15\n"), 1, "does not show");
    // And this one takes any best wall, though a program that tries only some finds another.
    let arguments = ["explain", "--edition", "ioi", "--mistake", "one-direction"];
    assert_refused(
        &run(program("castle").args(arguments), "2\n2\n15 15\n15 15\n"),
        1,
        "does not show",
    );
}

#[test]
fn an_example_is_written_in_the_chosen_edition() {
    let shown = stdout("castle", &["mistakes", "rooms-by-size", "--edition", "ioi"], "");
    assert!(shown.contains("example:\n1\n2\n15 15\n"), "{shown}");
}

#[test]
fn inputs_past_the_drawing_limit_are_refused() {
    let too_large = [
        ("castle", cells(51, 1)),
        ("lights", "16384 0\n".to_owned()),
        ("lights", format!("2 20001\n{}", "1 1 1 2\n".repeat(20_001))),
        ("firestorm", storm(7, 1)),
        ("firestorm", storm(2, 1001)),
    ];
    for (problem, input) in too_large {
        assert_refused(&run(program(problem).arg("explain"), &input), 2, "the limit is");
    }
}

#[test]
fn inputs_too_small_for_the_judge_are_drawn_in_every_form() {
    for (problem, input) in
        [("castle", "1 1\n15\n"), ("lights", "1 0\n"), ("firestorm", "0 0\n0\n")]
    {
        assert!(stdout(problem, &["explain"], input).starts_with("The answer"));
        assert!(drawn(problem, &[], input, "svg").contains("The answer"));
        assert!(drawn(problem, &[], input, "html").contains("Step 0 of"));
        for (name, _) in mistakes(problem) {
            let output = run(program(problem).args(["explain", "--mistake", &name]), input);
            assert!(matches!(output.status.code(), Some(0 | 1)), "{name}: {}", stderr(&output));
        }
    }
}

#[test]
fn colour_adds_nothing_but_escape_codes() {
    for problem in PROBLEMS {
        let plain = stdout(problem, &["explain"], &sample(problem));
        let output =
            run(program(problem).arg("explain").env("CLICOLOR_FORCE", "1"), &sample(problem));
        let coloured = String::from_utf8(output.stdout).unwrap();
        assert!(coloured.contains("\x1b[48;5;") && !plain.contains('\x1b'));
        let stripped: String = format!("m{coloured}")
            .split('\x1b')
            .map(|part| part.split_once('m').unwrap().1)
            .collect();
        assert!(stripped.lines().map(str::trim_end).eq(plain.lines().map(str::trim_end)));
    }
}

#[test]
fn a_wide_grid_is_made_compact_to_fit_the_terminal() {
    for (problem, input) in
        [("castle", cells(50, 50)), ("lights", snake(100)), ("firestorm", storm(6, 3))]
    {
        for (columns, step) in [(40, "0"), (80, "2")] {
            let mut command = program(problem);
            command.args(["explain", "--step", step]).env("COLUMNS", columns.to_string());
            let picture = String::from_utf8(run(&mut command, &input).stdout).unwrap();
            assert!(picture.contains("OUT.html"), "{picture}");
            assert!(picture.lines().all(|line| line.chars().count() <= columns), "{picture}");
        }
    }
}

#[test]
fn the_input_is_never_written_over() {
    let folder = tempfile::tempdir().unwrap();
    let (input, link) = (folder.path().join("in.svg"), folder.path().join("link.svg"));
    fs::write(&input, sample("castle")).unwrap();
    fs::hard_link(&input, &link).unwrap();
    for output in [&input, &link] {
        let mut named = program("castle");
        named.arg("explain").arg(&input).arg("-o").arg(output);
        let mut redirected = program("castle");
        redirected.args(["explain", "-o"]).arg(output).stdin(File::open(&input).unwrap());
        assert_refused(&named.output().unwrap(), 2, "is the input");
        assert_refused(&redirected.output().unwrap(), 2, "is the input");
    }
    assert_eq!(fs::read_to_string(input).unwrap(), sample("castle"));
}

#[test]
fn a_failure_leaves_the_folder_as_it_was() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("old.svg"), "kept").unwrap();
    let explain = |output: &str, input: &str| {
        run(program("lights").current_dir(&folder).args(["explain", "-o", output]), input)
    };
    assert_refused(&explain("old.svg", "3 6\n"), 1, "switch 1 of 6");
    assert_refused(&explain("new.png", &sample("lights")), 2, ".svg or .html");
    assert_refused(
        &explain("missing/new.svg", &sample("lights")),
        2,
        "cannot write missing/new.svg",
    );
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
    assert_eq!(fs::read_to_string(folder.path().join("old.svg")).unwrap(), "kept");
}

#[cfg(unix)]
#[test]
fn a_file_name_stays_text() {
    let (folder, name) = (tempfile::tempdir().unwrap(), "<b>성 & \"{title}\"\x01.in");
    fs::write(folder.path().join(name), sample("castle")).unwrap();
    for output in ["out.svg", "out.html"] {
        run(program("castle").current_dir(&folder).args(["explain", name, "-o", output]), "");
        let written = fs::read_to_string(folder.path().join(output)).unwrap();
        assert!(written.contains(r"&lt;b&gt;성 &amp; &quot;{title}&quot;\u{1}.in"));
        assert!(!written.contains("<b>") && !written.contains('\x01'));
    }
}
