//! The pictures in Korean.

use regex_lite::Regex;
use unicode_width::UnicodeWidthStr;

use crate::support::drawings::{explain, html, last_step, svg, text};
use crate::support::drawn_inputs::{single_cells, snake, storm};
use crate::support::{CommandExt, Snapshots, command, english_in};
use crate::support::{mistakes, sample, translated_problems};

/// Checks for English, for the id of a message that is missing, and for lines that are too long.
#[track_caller]
fn assert_korean_in_80_columns(text: &str) {
    let id = Regex::new(r"(caption|legend|picture|stage|table)-|-(cause|fix)").unwrap();
    assert_eq!(english_in(text), None, "{text}");
    assert!(!id.is_match(text), "{text}");
    assert!(text.lines().all(|line| line.width() <= 80), "{text}");
}

#[test]
fn samples_match_their_korean_snapshots() {
    let mut snapshots = Snapshots::in_folder("pictures");
    for problem in translated_problems() {
        let input = sample(&problem);
        let later_step = format!("--step {}", last_step(&problem, &input).min(3));
        for (name, step) in [("input", "--step 0"), ("step", &later_step), ("answer", "")] {
            let arguments = format!("--lang ko {step}");
            let picture = text(&problem, &arguments, &input);
            assert_korean_in_80_columns(&picture);
            snapshots.compare(&format!("{problem}-{name}.ko.txt"), &picture);
            snapshots
                .compare(&format!("{problem}-{name}.ko.svg"), &svg(&problem, &arguments, &input));
        }
    }
}

#[test]
fn mistakes_match_their_korean_snapshots() {
    let mut snapshots = Snapshots::in_folder("pictures");
    for problem in translated_problems() {
        let mut shown = Vec::new();
        for (index, mistake) in mistakes(&problem).iter().enumerate() {
            let name = &mistake.name;
            let options = format!("--lang ko --edition {}", mistake.edition);
            let text =
                command(&format!("{problem} mistakes {name} {options}")).run().assert_success();
            assert_korean_in_80_columns(&text);
            shown.push(text);
            if index == 0 {
                let picture =
                    svg(&problem, &format!("{options} --mistake {name}"), &mistake.example);
                snapshots.compare(&format!("{problem}-{name}.ko.svg"), &picture);
            }
        }
        snapshots.compare(&format!("{problem}-mistakes.ko.txt"), &shown.join("\n"));
    }
}

#[test]
#[ignore = "slow"]
fn the_largest_grids_fit_the_terminal() {
    let largest =
        [("castle", single_cells(50, 50)), ("lights", snake(100)), ("firestorm", storm(6, 3))];
    for (problem, input) in largest {
        assert_korean_in_80_columns(&text(problem, "--lang ko --step 2", &input));
    }
}

#[test]
fn a_page_says_that_it_is_in_korean() {
    let input = sample("castle");
    assert!(html("castle", "--lang ko", &input).contains(r#"<html lang="ko">"#));
    assert!(html("castle", "", &input).contains(r#"<html lang="en">"#));
}

#[test]
fn refusals_are_in_korean_and_keep_their_status() {
    let castle = sample("castle");
    let refused = [
        ("--step 99", &castle),
        ("--mistake typo", &castle),
        ("--mistake rooms-by-size", &castle),
        ("-o picture.png", &castle),
        ("-o no-such-folder/picture.svg", &castle),
        ("", &single_cells(51, 1)),
    ];
    for (arguments, input) in refused {
        let english = explain("castle", arguments, input);
        let korean = explain("castle", &format!("--lang ko {arguments}"), input);
        assert_ne!(english.status, 0, "{english}");
        assert_eq!(korean.status, english.status, "{korean}");
        assert_eq!(english_in(&korean.stderr), None, "{korean}");
    }
}
