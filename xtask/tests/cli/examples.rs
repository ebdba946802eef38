//! Core's examples.

use crate::support::{CommandExt, Outcome, TestDir, command};

fn components(image: &[u8]) -> Outcome {
    let dir = TestDir::new();
    dir.write("image.pgm", image);
    dir.run("components image.pgm")
}

#[test]
fn components_counts_non_zero_pixels() {
    components(b"P5\n# a comment\n3 2\n255\n\n\x01\0\0\0\xff").assert_prints("2\n2\n");
    components(b"P5 3 1 65535 \x01\0\0\0\0\x01").assert_prints("2\n1\n");
    components(b"P5 1 1 255 \0").assert_prints("0\n0\n");
}

#[test]
fn components_refuses_what_is_no_image() {
    components(b"P2 1 1 255 1").assert_error(1, &["P5"]);
    components(b"P5 40000 40000 255 \0").assert_error(1, &["cut short"]);
    components(b"P5 99999999999 99999999999 255 ").assert_error(1, &["fewer than"]);
}

#[test]
fn components_joins_corners_only_when_asked() {
    let dir = TestDir::new();
    dir.write("image.pgm", b"P5 2 2 255 \x01\0\0\x01");
    dir.run("components image.pgm").assert_prints("2\n1\n");
    dir.run("components --diagonal image.pgm").assert_prints("1\n2\n");
    dir.run("components image.pgm 2 --diagonal").assert_prints("1\n2\n");
    dir.run("components --diagonals image.pgm").assert_error(1, &["no option --diagonals"]);
}

#[test]
fn components_reads_comments_and_white_space_as_the_format_says() {
    // A comment ends at CR too, and a vertical tab is white space.
    components(b"P5 #one\r2\x0b1\x0c255\n\x01\x01").assert_prints("1\n2\n");
    // A comment may split a number: the width here is 10.
    components(b"P5 1#split\n0 1 255 0123456789").assert_prints("1\n10\n");
    // A comment's line end does not end the header, and a `#` after the header is a pixel.
    components(b"P5 3 1 255#last\n\n\0#\0").assert_prints("1\n1\n");
}

#[test]
fn islands_touch_at_corners() {
    command("islands").run_with_input("#..#\n.#..\n...#\n").assert_prints("3\n");
    command("islands").run_with_input("#..#\n.#.\n").assert_error(1, &["2:4", "length 3"]);
}

#[test]
fn maze_draws_a_shortest_way() {
    let solve = |maze| command("maze").run_with_input(maze);
    solve("S#G\r\n.#.\r\n...\r\n").assert_prints("6\nS#G\n*#*\n***\n");
    solve("SG").assert_prints("1\nSG\n");
    solve("S#G").assert_error(1, &["no way"]);
    solve("S..").assert_error(1, &["no G"]);
}

#[test]
fn housing_lists_blocks_by_size() {
    let expected = "3\n1 from (3, 1) to (3, 1)\n2 from (1, 5) to (2, 5)\n3 from (1, 2) to (2, 3)\n";
    command("housing").run_with_input("01101\n00101\n10000\n").assert_prints(expected);
}

#[test]
fn one_wall_breaks_only_one() {
    let solve = |maze| command("one_wall").run_with_input(maze);
    solve("S#G\n.#.\n...\n").assert_prints("2\nS*G\n.#.\n...\n");
    // Breaking the first wall is the quickest way to the middle, but the second needs the hammer.
    solve("S#.#G\n...##\n").assert_prints("6\nS#**G\n***##\n");
    solve("S##G").assert_error(1, &["no way"]);
}

fn ripening(input: impl AsRef<[u8]>) -> Outcome {
    command("ripening").run_with_input(input)
}

#[test]
fn ripening_counts_the_days() {
    ripening("3 2\n1 -1 0\n0 0 0\n").assert_prints("4\n");
    ripening("5 1\n1 0 0 0 1\n").assert_prints("2\n");
    ripening("2 1\n1 -1\n").assert_prints("0\n");
    ripening("1 1\n-1\n").assert_prints("0\n");
    ripening("1 1\n0\n").assert_prints("-1\n");
    ripening("2 2\n1 -1\n-1 0\n").assert_prints("-1\n");
}

#[test]
fn ripening_reads_what_the_solvers_read() {
    let pasted = "\u{feff}3,2\r\n\r\n01;-1\t0\r0\u{a0}0 \u{200b}0\x1a";
    ripening(pasted).assert_prints("4\n");
    ripening(Vec::from_iter(pasted.encode_utf16().flat_map(u16::to_le_bytes))).assert_prints("4\n");
    let titled = ripening("예제 입력 1\n2 1\n1 0\n");
    assert_eq!((&*titled.stdout, &*titled.stderr), ("1\n", "1:1: skipped a title line\n"));
}

#[test]
fn ripening_refuses_malformed_input() {
    ripening("").assert_error(1, &["the width", "the end of the input"]);
    ripening("-2 1\n1 0").assert_error(1, &["1:1: the width", "-2"]);
    ripening("2 0").assert_error(1, &["1:3: the height"]);
    ripening("99999 99999\n1").assert_error(1, &["1:7: the height"]);
    ripening("16384 16384\n1").assert_error(1, &["cell (1, 2)", "the end of the input"]);
    ripening("2 1\n1 2").assert_error(1, &["2:3: cell (1, 2) must be -1 to 1, found 2"]);
    ripening("2 1\n1 -2").assert_error(1, &["found -2"]);
    ripening("2 1\n1 - 1").assert_error(1, &["found `-`"]);
    ripening("2 1\n1 0.5").assert_error(1, &["found `0.5`"]);
    ripening("2 1\n1 0 0").assert_error(1, &["2:5: the input must end after the last row"]);
}
