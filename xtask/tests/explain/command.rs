//! How the commands treat their arguments, the terminal and the user's files.

use std::fs::{self, File};

use regex_lite::Regex;

use crate::support::drawings::{explain, html, last_step, svg, text};
use crate::support::drawn_inputs::{single_cells, snake, storm};
use crate::support::{CommandExt, Outcome, TestDir, command, mistakes, problems, sample};

/// Checks that there is an error with `phrase`, and no picture.
#[track_caller]
fn assert_refused(outcome: Outcome, status: i32, phrase: &str) {
    assert_eq!(outcome.stdout, "", "{outcome}");
    outcome.assert_error(status, &[phrase]);
}

#[test]
fn a_step_is_a_room_a_wave_or_a_cast() {
    for (problem, last) in [("castle", 6), ("lights", 5), ("firestorm", 10)] {
        assert_eq!(last_step(problem, &sample(problem)), last, "{problem}");
    }
}

#[test]
fn a_step_out_of_range_gives_the_range() {
    for problem in problems() {
        let input = sample(&problem);
        let last = last_step(&problem, &input);
        explain(&problem, &format!("--step {last}"), &input).assert_success();

        let range = format!("0 to {last}");
        assert_refused(explain(&problem, &format!("--step {}", last + 1), &input), 2, &range);
        assert_refused(explain(&problem, "--step -1", &input), 2, &range);
    }
}

#[test]
fn an_input_that_does_not_show_a_mistake_points_to_one_that_does() {
    let outcome = explain("castle", "--mistake rooms-by-size", &sample("castle"));
    assert_refused(outcome, 1, "`castle mistakes rooms-by-size`");
}

#[test]
fn an_unknown_mistake_gets_the_list_of_names() {
    let outcome = explain("castle", "--mistake typo", &sample("castle"));
    assert_refused(outcome, 2, "same-room, two-largest");
}

#[test]
fn a_mistake_does_not_show_where_the_edition_accepts_its_output() {
    // This edition never asks for the answer that the mistake gets wrong.
    let outcome = explain("castle", "--edition openjudge --mistake rooms-by-size", "1\n2\n15 15\n");
    assert_refused(outcome, 1, "does not show");

    // This one takes any best wall, though a program that tries only some finds another.
    let input = "2\n2\n15 15\n15 15\n";
    let outcome = explain("castle", "--edition ioi --mistake one-direction", input);
    assert_refused(outcome, 1, "does not show");
}

#[test]
fn an_example_is_written_in_the_chosen_edition() {
    let shown = command("castle mistakes rooms-by-size --edition ioi").run().assert_success();
    assert!(shown.contains("example:\n1\n2\n15 15\n"), "{shown}");
}

#[test]
fn a_mistake_that_cannot_show_in_an_edition_points_to_one_where_it_can() {
    let outcome = command("castle mistakes rooms-by-size --edition openjudge").run();
    assert!(!outcome.stdout.contains("Smallest example"), "{outcome}");
    assert!(!outcome.stdout.contains('≠'), "{outcome}");
    let phrases = ["rooms-by-size: ", "Fix: ", "cannot show in this edition", "--edition boj"];
    outcome.assert_says(0, &phrases);
}

#[test]
fn a_mistake_is_saved_as_explain_would_save_its_example() {
    let dir = TestDir::new();
    let example = "3 2\n11 6 7\n11 12 13\n";
    for file in ["out.svg", "out.html"] {
        dir.run(&format!("castle mistakes same-room -o {file}")).assert_prints("");
    }
    assert_eq!(dir.read("out.svg"), svg("castle", "--mistake same-room", example));
    assert_eq!(dir.read("out.html"), html("castle", "--mistake same-room", example));
}

#[test]
fn a_mistake_with_nothing_to_draw_writes_no_file() {
    let dir = TestDir::new();
    dir.write("mine.svg", "mine\n");
    let refused = [
        ("-o new.svg", 2, "<NAME>"),
        ("typo -o new.svg", 2, "no mistake is named"),
        ("wrong-tie -o new.svg", 1, "--edition usaco"),
        ("same-room -o mine.svg", 2, "not one of our pictures"),
    ];
    for (arguments, status, phrase) in refused {
        assert_refused(dir.run(&format!("castle mistakes {arguments}")), status, phrase);
    }
    assert_eq!(dir.list("."), ["mine.svg"]);
    assert_eq!(dir.read("mine.svg"), "mine\n");
}

#[test]
fn inputs_past_the_drawing_limit_are_refused() {
    let too_large = [
        ("castle", single_cells(51, 1)),
        ("lights", "16384 0\n".to_owned()),
        ("lights", format!("2 20001\n{}", "1 1 1 2\n".repeat(20_001))),
        ("firestorm", storm(7, 1)),
        ("firestorm", storm(2, 1001)),
    ];
    for (problem, input) in too_large {
        assert_refused(explain(problem, "", &input), 2, "the limit is");
    }
}

#[test]
#[ignore = "slow"]
fn inputs_too_small_for_the_judge_are_drawn_in_every_form() {
    let too_small = [("castle", "1 1\n15\n"), ("lights", "1 0\n"), ("firestorm", "0 0\n0\n")];
    for (problem, input) in too_small {
        assert!(text(problem, "", input).starts_with("The answer"));
        assert!(svg(problem, "", input).contains("The answer"));
        assert!(html(problem, "", input).contains("Step 0 of"));
        for mistake in mistakes(problem) {
            let outcome = explain(problem, &format!("--mistake {}", mistake.name), input);
            assert!(matches!(outcome.status, 0 | 1), "{outcome}");
        }
    }
}

#[test]
fn colour_adds_nothing_but_escape_codes() {
    const BACKGROUND_COLOUR: &str = "\x1b[48;5;";
    let escape_code = Regex::new("\x1b\\[[0-9;]*m").unwrap();
    for problem in problems() {
        let input = sample(&problem);
        let plain = text(&problem, "", &input);
        assert!(!plain.contains('\x1b'), "{plain}");

        let mut with_colour = command(&problem);
        with_colour.arg("explain").env("CLICOLOR_FORCE", "1");
        let coloured = with_colour.run_with_input(&input).assert_success();
        assert!(coloured.contains(BACKGROUND_COLOUR), "{coloured}");

        let stripped = escape_code.replace_all(&coloured, "");
        let stripped_lines: Vec<_> = stripped.lines().map(str::trim_end).collect();
        let plain_lines: Vec<_> = plain.lines().map(str::trim_end).collect();
        assert_eq!(stripped_lines, plain_lines);
    }
}

#[test]
#[ignore = "slow"]
fn a_wide_grid_is_made_compact_to_fit_the_terminal() {
    let wide =
        [("castle", single_cells(50, 50)), ("lights", snake(100)), ("firestorm", storm(6, 3))];
    for (problem, input) in wide {
        for (columns, step) in [(40, 0), (80, 2)] {
            let mut narrow = command(&format!("{problem} explain --step {step}"));
            narrow.env("COLUMNS", columns.to_string());
            let picture = narrow.run_with_input(&input).assert_success();
            assert!(picture.contains("OUT.html"), "{picture}");
            assert!(picture.lines().all(|line| line.chars().count() <= columns), "{picture}");
        }
    }
}

#[test]
fn the_input_is_never_written_over() {
    let dir = TestDir::new();
    dir.write("in.svg", sample("castle"));
    fs::hard_link(dir.path("in.svg"), dir.path("link.svg")).unwrap();
    for output in ["in.svg", "link.svg"] {
        let named = dir.run(&format!("castle explain in.svg -o {output}"));
        assert_refused(named, 2, "is the input");

        let input = File::open(dir.path("in.svg")).unwrap();
        let redirected = dir.command(&format!("castle explain -o {output}")).stdin(input).run();
        assert_refused(redirected, 2, "is the input");
    }
    assert_eq!(dir.read("in.svg"), sample("castle"));
}

#[test]
fn only_a_picture_of_ours_is_written_over() {
    let dir = TestDir::new();
    dir.write("castle.in", sample("castle"));
    let files = [
        ("index.html", "mine\n"),
        ("page.html", "<!doctype html>\n<p>mine</p>\n"),
        ("logo.svg", "<svg xmlns=\"http://www.w3.org/2000/svg\"></svg>\n"),
    ];
    for (name, mine) in files {
        let save = format!("castle explain castle.in -o {name}");
        dir.write(name, mine);
        assert_refused(dir.run(&save), 2, "not one of our pictures");
        assert_eq!(dir.read(name), mine);

        fs::remove_file(dir.path(name)).unwrap();
        dir.run(&save).assert_success();
        let older_picture = dir.read(name);
        dir.run(&format!("{save} --step 1")).assert_success();
        assert_ne!(dir.read(name), older_picture);
    }
}

#[test]
fn a_failure_leaves_the_folder_as_it_was() {
    let dir = TestDir::new();
    let save = |output: &str, input: &str| {
        dir.command(&format!("lights explain -o {output}")).run_with_input(input)
    };
    let input = sample("lights");
    save("old.svg", &input).assert_success();
    let old_picture = dir.read("old.svg");

    assert_refused(save("old.svg", "3 6\n"), 1, "switch 1 of 6");
    assert_refused(save("new.png", &input), 2, ".svg or .html");
    assert_refused(save("missing/new.svg", &input), 2, "cannot write missing/new.svg");
    assert_eq!(dir.list("."), ["old.svg"]);
    assert_eq!(dir.read("old.svg"), old_picture);
}

#[cfg(unix)]
#[test]
fn a_file_name_stays_text() {
    let dir = TestDir::new();
    let name = "<b>성 & \"{title}\"\x01.in";
    dir.write(name, sample("castle"));
    for output in ["out.svg", "out.html"] {
        dir.command("castle explain").args([name, "-o", output]).run().assert_success();
        let written = dir.read(output);
        assert!(written.contains(r"&lt;b&gt;성 &amp; &quot;{title}&quot;\u{1}.in"));
        assert!(!written.contains("<b>"));
        assert!(!written.contains('\x01'));
    }
}
