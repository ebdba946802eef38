//! How the judge asks the problem. There is only one, so its format is `()`.

use std::fmt::Display;

use gridlab_harness::Edition;

pub(super) const ALL: &[Edition<()>] =
    &[Edition { name: "boj", about: "total ice, largest clump", files: None, format: () }];

/// The answers as the judge wants them. A mistaken program's may be negative, or not numbers.
pub(super) fn output(total: impl Display, largest_clump: impl Display) -> String {
    format!("{total}\n{largest_clump}\n")
}
