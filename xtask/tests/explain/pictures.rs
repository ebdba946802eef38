//! The pictures themselves: under snapshots, in the READMEs, and against the solvers.

use std::fs;

use crate::inputs::{cells, sample, samples, snake, storm};
use crate::{PROBLEMS, drawn, mistakes, solved, stdout};

/// One snapshot for the terminal's picture, and one for the SVG.
fn assert_snapshots(name: &str, text: &str, svg: &str) {
    let mut settings = insta::Settings::clone_current();
    settings.set_snapshot_path(xtask::root().join("xtask/snapshots/pictures"));
    settings.set_prepend_module_to_snapshot(false);
    settings.set_omit_expression(true);
    settings.bind(|| {
        insta::assert_snapshot!(format!("{name}.txt"), text);
        insta::assert_snapshot!(format!("{name}.svg"), svg);
    });
}

fn assert_explains(problem: &str, name: &str, arguments: &[&str], input: &str) {
    let text = stdout(problem, &[&["explain"], arguments].concat(), input);
    assert_snapshots(&format!("{problem}-{name}"), &text, &drawn(problem, arguments, input, "svg"));
}

#[test]
fn samples_match_their_snapshots() {
    for problem in PROBLEMS {
        for (name, input) in samples(problem) {
            assert_explains(problem, &name, &[], &input);
        }
        for step in ["0", "3"] {
            assert_explains(problem, &format!("step-{step}"), &["--step", step], &sample(problem));
        }
    }
}

#[test]
fn every_mistake_has_a_valid_example_that_matches_its_snapshots() {
    for problem in PROBLEMS {
        for (name, example) in mistakes(problem) {
            stdout(problem, &["validate"], &example);
            let text = stdout(problem, &["mistakes", &name], "");
            let svg = drawn(problem, &["--mistake", &name], &example, "svg");
            assert!(text.rsplit("\n\n").next().unwrap().contains('≠'), "{name} changes no answer");
            assert_snapshots(&format!("{problem}-{name}"), &text, &svg);
        }
    }
}

#[test]
fn runs_part_where_their_cells_first_differ() {
    // The order of melting and turning cannot matter in the two casts that turn nothing.
    let storm = "2 3\n0 3 0 0\n3 3 3 0\n0 0 0 0\n0 0 0 0\n0 0 1\n";
    let picture = stdout("firestorm", &["explain", "--mistake", "melt-first"], storm);
    assert!(picture.starts_with("Step 3 of 3: the runs part here"), "{picture}");
}

#[test]
fn the_readme_pictures_are_fresh() {
    let passed_rooms = "4 10\n1 1 1 2\n1 2 1 3\n1 2 4 1\n1 3 1 4\n1 3 3 1\n\
                        1 4 2 4\n1 4 2 1\n2 1 4 4\n3 1 4 3\n4 1 3 4\n";
    let traps = [
        ("castle", "same-room", sample("castle")),
        ("lights", "late-light", passed_rooms.to_owned()),
        ("firestorm", "melt-in-place", "2 1\n2 1 3 2\n1 1 4 3\n3 2 2 1\n2 4 3 2\n1\n".to_owned()),
    ];
    for (problem, mistake, input) in traps {
        let pictures = [
            ("sample.svg", drawn(problem, &[], &sample(problem), "svg")),
            ("trap.svg", drawn(problem, &["--mistake", mistake], &input, "svg")),
        ];
        for (name, picture) in pictures {
            let path = xtask::root().join("crates").join(problem).join("pictures").join(name);
            if std::env::var_os("INSTA_UPDATE").is_some_and(|update| update == "always") {
                fs::write(&path, &picture).unwrap();
            }
            let is_fresh = fs::read_to_string(&path).is_ok_and(|old| old == picture);
            assert!(is_fresh, "{} is stale: run `cargo xtask test-all --accept`", path.display());
        }
    }
}

#[test]
fn the_answers_shown_are_the_solvers() {
    let others = [
        ("castle", cells(50, 50)),
        ("castle", "2 2\n14 15\n15 15\n".to_owned()),
        ("lights", snake(30)),
        ("lights", "1 0\n".to_owned()),
        ("firestorm", storm(4, 300)),
        ("firestorm", "0 0\n255\n".to_owned()),
    ];
    let examples = PROBLEMS.into_iter().flat_map(|problem| {
        let named = samples(problem).into_iter().chain(mistakes(problem));
        named.map(move |(_, input)| (problem, input))
    });
    for (problem, input) in examples.chain(others) {
        let picture = stdout(problem, &["explain"], &input);
        let table = picture.split("\n\n").filter(|part| !part.contains("compact form")).last();
        let shown: Vec<_> =
            table.unwrap().lines().map(|it| it.rsplit("  ").next().unwrap()).collect();
        assert_eq!(shown, solved(problem, &input), "{picture}");
    }
}

#[test]
fn the_largest_pages_are_under_5_mb() {
    // A mistake's page holds every step before the runs part, and these part only at the end.
    let largest: [(&str, String, &[&str]); 3] = [
        ("castle", cells(50, 50), &["--mistake", "rooms-by-size"]),
        ("lights", snake(100), &["--mistake", "double-count"]),
        ("firestorm", storm(6, 1000), &[]),
    ];
    for (problem, input, arguments) in largest {
        stdout(problem, &["validate"], &input);
        let bytes = drawn(problem, arguments, &input, "html").len();
        assert!(bytes < 5_000_000, "{problem}'s page has {bytes} bytes");
    }
}
