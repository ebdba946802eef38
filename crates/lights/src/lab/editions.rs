//! How each judge asks the problem. They all read and write alike, so their format is `()`.

use gridlab_harness::Edition;

pub(super) const ALL: &[Edition<()>] = &[
    Edition { name: "boj", about: "programs use the standard streams", files: None, format: () },
    Edition {
        name: "usaco",
        about: "programs may use lightson.in and lightson.out",
        files: Some(["lightson.in", "lightson.out"]),
        format: (),
    },
];

/// The answer as the judges want it.
pub(super) fn output(rooms_lit: usize) -> String {
    format!("{rooms_lit}\n")
}
