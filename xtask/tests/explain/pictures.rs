//! The pictures themselves: under snapshots, in the READMEs, and against the solvers.

use std::path::PathBuf;
use std::{env, fs};

use regex_lite::Regex;

use crate::support::drawings::{answers, last_step, svg, text};
use crate::support::drawn_inputs::{single_cells, snake, storm};
use crate::support::{CommandExt, Snapshots, command, mistakes, problems, sample, samples};

#[test]
fn samples_match_their_snapshots() {
    let mut snapshots = Snapshots::in_folder("pictures");
    for problem in problems() {
        let mut compare = |name: &str, arguments: &str, input: &str| {
            snapshots.compare(&format!("{problem}-{name}.txt"), &text(&problem, arguments, input));
            snapshots.compare(&format!("{problem}-{name}.svg"), &svg(&problem, arguments, input));
        };
        for sample in samples(&problem) {
            compare(&sample.name, "", &sample.input);
        }
        let input = sample(&problem);
        let later_step = last_step(&problem, &input).min(3);
        for step in [0, later_step] {
            compare(&format!("step-{step}"), &format!("--step {step}"), &input);
        }
    }
}

#[test]
fn every_mistake_has_a_valid_example_that_matches_its_snapshots() {
    let mut snapshots = Snapshots::in_folder("pictures");
    for problem in problems() {
        for mistake in mistakes(&problem) {
            let name = &mistake.name;
            let edition = format!("--edition {}", mistake.edition);
            let validate = format!("{problem} validate {edition}");
            command(&validate).run_with_input(&mistake.example).assert_success();

            let answer_table = mistake.text.rsplit("\n\n").next().unwrap();
            assert!(answer_table.contains('≠'), "{name} changes no answer");

            let picture = svg(&problem, &format!("{edition} --mistake {name}"), &mistake.example);
            snapshots.compare(&format!("{problem}-{name}.txt"), &mistake.text);
            snapshots.compare(&format!("{problem}-{name}.svg"), &picture);
        }
    }
}

#[test]
fn a_mistake_is_shown_at_the_first_step_that_differs() {
    // The order of melting and turning cannot matter in the two casts that turn nothing.
    let storm = "2 3\n0 3 0 0\n3 3 3 0\n0 0 0 0\n0 0 0 0\n0 0 1\n";
    let picture = text("firestorm", "--mistake melt-first", storm);
    assert!(picture.starts_with("Step 3 of 3: the first difference"), "{picture}");
}

#[test]
fn the_captions_say_which_way_each_run_turns() {
    let shown = command("firestorm mistakes counter-clockwise").env("COLUMNS", "200").run();
    let right = "Right: Cast 1 has level 1. Each 2 by 2 block turns clockwise.";
    let mistaken = "Mistaken: Cast 1 has level 1. Each 2 by 2 block turns counter-clockwise.";
    shown.assert_says(0, &[right, mistaken]);
}

#[test]
fn every_step_has_the_same_size_and_its_grid_at_the_same_height() {
    let size = Regex::new(r#"viewBox="[^"]*""#).unwrap();
    let grid_top_and_scale = Regex::new(r" \d+\) scale\([^)]*\)").unwrap();
    let mut runs: Vec<(String, &str)> = problems().into_iter().map(|name| (name, "")).collect();
    runs.push(("castle".to_owned(), "--lang ko --mistake same-room"));
    for (problem, arguments) in runs {
        let input = sample(&problem);
        let layout_at = |step: &str| {
            let picture = svg(&problem, &format!("{arguments} {step}"), &input);
            [&size, &grid_top_and_scale]
                .map(|part| part.find(&picture).unwrap().as_str().to_owned())
        };
        let default_layout = layout_at("");
        for step in 0..=last_step(&problem, &input) {
            assert_eq!(layout_at(&format!("--step {step}")), default_layout, "{problem} {step}");
        }
    }
}

fn readme_pictures_folder(problem: &str) -> PathBuf {
    xtask::root().join("crates").join(problem).join("pictures")
}

#[test]
fn the_readme_pictures_are_fresh() {
    let mut pictures = Vec::new();
    for problem in problems() {
        let folder = readme_pictures_folder(&problem);
        if folder.exists() {
            pictures.push((folder.join("sample.svg"), svg(&problem, "", &sample(&problem))));
        }
    }

    let passed_rooms = "4 10\n1 1 1 2\n1 2 1 3\n1 2 4 1\n1 3 1 4\n1 3 3 1\n\
                        1 4 2 4\n1 4 2 1\n2 1 4 4\n3 1 4 3\n4 1 3 4\n";
    let castle = sample("castle");
    let traps = [
        ("castle", "same-room", castle.as_str()),
        ("lights", "late-light", passed_rooms),
        ("firestorm", "melt-in-place", "2 1\n2 1 3 2\n1 1 4 3\n3 2 2 1\n2 4 3 2\n1\n"),
    ];
    for (problem, mistake, input) in traps {
        let path = readme_pictures_folder(problem).join("trap.svg");
        pictures.push((path, svg(problem, &format!("--mistake {mistake}"), input)));
    }

    let is_accepting = env::var("INSTA_UPDATE").is_ok_and(|update| update == "always");
    let mut stale = Vec::new();
    for (path, picture) in pictures {
        if is_accepting {
            fs::write(&path, &picture).unwrap();
        }
        let saved = fs::read_to_string(&path).unwrap_or_default();
        if saved != picture {
            stale.push(path);
        }
    }
    assert!(stale.is_empty(), "run `cargo xtask test-all --accept` to redraw {stale:#?}");
}

#[track_caller]
fn assert_shows_the_answers(problem: &str, arguments: &str, input: &str) {
    let picture = text(problem, arguments, input);
    // The table of answers comes last, except for the note on a compact picture.
    let mut paragraphs = picture.rsplit("\n\n");
    let table = paragraphs.find(|paragraph| !paragraph.contains("compact form")).unwrap();
    let mut shown = Vec::new();
    for row in table.lines() {
        let (_name, value) = row.rsplit_once("  ").unwrap();
        shown.push(value);
    }
    assert_eq!(shown, answers(problem, arguments, input), "{picture}");
}

#[test]
#[ignore = "slow"]
fn the_answers_shown_are_the_solvers() {
    for problem in problems() {
        for sample in samples(&problem) {
            assert_shows_the_answers(&problem, "", &sample.input);
        }
        for mistake in mistakes(&problem) {
            let edition = format!("--edition {}", mistake.edition);
            assert_shows_the_answers(&problem, &edition, &mistake.example);
        }
    }
    assert_shows_the_answers("castle", "", &single_cells(50, 50));
    assert_shows_the_answers("castle", "", "2 2\n14 15\n15 15\n");
    assert_shows_the_answers("lights", "", &snake(30));
    assert_shows_the_answers("lights", "", "1 0\n");
    assert_shows_the_answers("firestorm", "", &storm(4, 300));
    assert_shows_the_answers("firestorm", "", "0 0\n255\n");
}
