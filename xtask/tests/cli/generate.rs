//! `gen`.

use crate::support::{CommandExt, command, hash, problems};

/// Writes each of a problem's shapes with `flags`, and checks that `reader` accepts them all.
fn assert_every_shape_is_accepted(problem: &str, flags: &str, reader: &str) {
    let list = command(problem).arg("gen").run().assert_success();
    assert!(!list.is_empty(), "{problem} has no shape");
    for line in list.lines() {
        let (shape, _about) = line.split_once(' ').unwrap();
        let generate = format!("{problem} gen {shape} {flags}");
        let input = command(&generate).run().assert_success();
        let outcome = command(reader).run_with_input(input);
        assert_eq!(outcome.status, 0, "{generate} | {outcome}");
    }
}

#[test]
fn every_shape_is_valid() {
    for problem in problems() {
        assert_every_shape_is_accepted(&problem, "", &format!("{problem} validate"));
    }
}

#[test]
#[ignore = "slow"]
fn every_shape_can_be_solved_at_sizes_outside_the_judges_limits() {
    let extremes = [
        ("castle", "--size 1"),
        ("castle", "--size 2"),
        ("castle", "--size 3"),
        ("castle", "--size 70"),
        ("lights", "--size 1 --count 3"),
        ("lights", "--size 2 --count 0"),
        ("lights", "--size 3 --count 40"),
        ("lights", "--size 16384 --count 9"),
        ("firestorm", "--size 1 --count 3"),
        ("firestorm", "--size 2 --count 0"),
        ("firestorm", "--size 128 --count 2"),
    ];
    for (problem, flags) in extremes {
        assert_every_shape_is_accepted(problem, &format!("--seed 1 {flags}"), problem);
    }
}

#[test]
fn the_bytes_never_change() {
    let pinned = [
        ("castle gen random --seed 1 --size 200", "a3cd05a6cd9f13d5"),
        ("lights gen scatter --seed 1 --size 300 --count 100000", "8882512c2d0ef304"),
        (
            "firestorm gen slush --seed 18446744073709551615 --size 256 --count 50",
            "0cb385f2a39480ff",
        ),
    ];
    let found = pinned.map(|(line, _)| hash(&command(line).run().assert_success()));
    let expected = pinned.map(|(_, hash)| hash);
    assert_eq!(found, expected);
}

#[test]
fn size_and_count_set_the_header() {
    for (line, header) in [
        ("castle gen row --size 9", "9 1\n"),
        ("castle gen row --size 9 --edition ioi", "1\n9\n"),
        ("lights gen chain --size 7 --count 5", "7 5\n"),
        ("firestorm gen thaw --size 8 --count 5", "3 5\n"),
    ] {
        let input = command(line).run().assert_success();
        assert!(input.starts_with(header), "{line}");
    }
}

#[test]
fn a_request_that_cannot_be_met_says_what_can() {
    command("castle gen palace").run().assert_error(2, &["random, cells"]);
    command("castle gen random --size 16385").run().assert_error(2, &["1 to 16384"]);
    command("castle gen random --count 3").run().assert_error(2, &["--size"]);
    command("lights gen chain --count 268435457").run().assert_error(2, &["0 to 268435456"]);
    command("firestorm gen random --size 6").run().assert_error(2, &["not N", "a power of two"]);
}

#[test]
fn the_help_uses_the_problems_own_words() {
    let castle = command("castle gen --help").run().assert_success();
    assert!(castle.contains("the castle's"), "{castle}");
    assert!(!castle.contains("logarithm"), "{castle}");
    assert!(!castle.contains("--count"), "{castle}");
    command("lights gen --help").run().assert_says(0, &["switches"]);
    command("firestorm gen --help").run().assert_says(0, &["a power of two", "casts"]);
}
