//! `gen`.

use crate::{Desk, PROBLEMS, hash};

#[test]
fn every_shape_is_valid_and_takes_any_size() {
    let extremes: [&[&str]; 3] = [
        &["--size 1", "--size 2", "--size 3", "--size 70"],
        &[
            "--size 1 --count 3",
            "--size 2 --count 0",
            "--size 3 --count 40",
            "--size 16384 --count 9",
        ],
        &["--size 1 --count 3", "--size 2 --count 0", "--size 128 --count 2"],
    ];
    let desk = Desk::new();
    for (problem, extremes) in PROBLEMS.into_iter().zip(extremes) {
        for line in desk.run(&format!("{problem} gen")).stdout.lines() {
            let generate = format!("{problem} gen {}", line.split(' ').next().unwrap());
            desk.write("in", desk.run(&generate).says(0, &[]).stdout);
            desk.run(&format!("{problem} validate in")).says(0, &[]);
            for flags in extremes {
                desk.write(
                    "in",
                    desk.run(&format!("{generate} --seed 1 {flags}")).says(0, &[]).stdout,
                );
                desk.run(&format!("{problem} in")).says(0, &[]);
            }
        }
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
    assert_eq!(pinned.map(|(line, _)| hash(&Desk::new().run(line).stdout)), pinned.map(|it| it.1));
}

#[test]
fn size_and_count_set_the_header() {
    for (line, header) in [
        ("castle gen row --size 9", "9 1\n"),
        ("castle gen row --size 9 --edition ioi", "1\n9\n"),
        ("lights gen chain --size 7 --count 5", "7 5\n"),
        ("firestorm gen thaw --size 8 --count 5", "3 5\n"),
    ] {
        assert!(Desk::new().run(line).stdout.starts_with(header), "{line}");
    }
}

#[test]
fn a_request_that_cannot_be_met_says_what_can() {
    let desk = Desk::new();
    desk.run("castle gen palace").says(2, &["random, cells"]);
    desk.run("castle gen random --size 16385").says(2, &["1 to 16384"]);
    desk.run("castle gen random --count 3").says(2, &["--size"]);
    desk.run("lights gen chain --count 268435457").says(2, &["0 to 268435456"]);
    desk.run("firestorm gen random --size 6").says(2, &["not N", "a power of two"]);
}
