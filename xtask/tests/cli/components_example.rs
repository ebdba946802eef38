//! Core's `components` example, which reads a PGM image.

use crate::support::{Outcome, TestDir};

fn components(image: &[u8]) -> Outcome {
    let dir = TestDir::new();
    dir.write("image.pgm", image);
    dir.run("components image.pgm")
}

#[test]
fn it_counts_non_zero_pixels() {
    components(b"P5\n# a comment\n3 2\n255\n\n\x01\0\0\0\xff").assert_prints("2\n2\n");
    components(b"P5 3 1 65535 \x01\0\0\0\0\x01").assert_prints("2\n1\n");
    components(b"P5 1 1 255 \0").assert_prints("0\n0\n");
}

#[test]
fn it_refuses_what_is_no_image() {
    components(b"P2 1 1 255 1").assert_error(1, &["P5"]);
    components(b"P5 40000 40000 255 \0").assert_error(1, &["cut short"]);
    components(b"P5 99999999999 99999999999 255 ").assert_error(1, &["fewer than"]);
}
