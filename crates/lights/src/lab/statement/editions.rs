//! How each judge asks the problem. They all read and write alike, so their format is `()`.

use gridlab_problem::Edition;

use crate::lab::LightsProblem;

const MEMORY_LIMIT_MB: u64 = 512;

pub(crate) const ALL: &[Edition<LightsProblem>] = &[
    Edition {
        name: "boj",
        about: "programs use the standard streams",
        files: None,
        memory_limit_mb: MEMORY_LIMIT_MB,
        has_boj_time: true,
        format: (),
    },
    Edition {
        name: "usaco",
        about: "programs may use lightson.in and lightson.out",
        files: Some(["lightson.in", "lightson.out"]),
        memory_limit_mb: MEMORY_LIMIT_MB,
        has_boj_time: false,
        format: (),
    },
];

/// The answer as the judges want it.
pub(crate) fn output(rooms_lit: usize) -> String {
    format!("{rooms_lit}\n")
}
