//! How the judge asks the problem. There is only one, so its format is `()`.

use std::fmt::Display;

use gridlab_problem::Edition;

use crate::lab::FirestormProblem;

const MEMORY_LIMIT_MB: u64 = 512;

pub(crate) const ALL: &[Edition<FirestormProblem>] = &[Edition {
    name: "boj",
    about: "total ice, largest clump",
    files: None,
    memory_limit_mb: MEMORY_LIMIT_MB,
    has_boj_time: true,
    format: (),
}];

/// The answers as the judge wants them. A mistaken program's may be negative, or not numbers.
pub(crate) fn output(total: impl Display, largest_clump: impl Display) -> String {
    format!("{total}\n{largest_clump}\n")
}
