use std::process::Command;

use crate::{Run, feed};

fn components(image: &[u8]) -> Run {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, image).unwrap();
    feed(Command::new(xtask::binary("components")).arg(file.path()), b"")
}

#[test]
fn it_counts_non_zero_pixels() {
    components(b"P5\n# a comment\n3 2\n255\n\n\x01\0\0\0\xff").prints("2\n2\n");
    components(b"P5 3 1 65535 \x01\0\0\0\0\x01").prints("2\n1\n");
    components(b"P5 1 1 255 \0").prints("0\n0\n");
}

#[test]
fn it_refuses_what_is_no_image() {
    components(b"P2 1 1 255 1").fails(1, &["P5"]);
    components(b"P5 40000 40000 255 \0").fails(1, &["cut short"]);
    components(b"P5 99999999999 99999999999 255 ").fails(1, &["fewer than"]);
}
