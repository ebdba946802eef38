//! The mistakes that learners make, each as the programs that make it. Their causes and fixes are
//! in `mistakes.ftl`.

use gridlab_harness::explaining::Mistake;

use super::cast::IceTest::{self, NonZero, Positive};
use super::cast::{Melt, Turn};
use super::flood::{Flood, Start};
use super::model::Program;

const CORRECT: Program = Program::CORRECT;
const FROM_EMPTY: Flood = Flood { starts_from_empty: true, ..Flood::CORRECT };

pub(super) const ALL: &[Mistake<Program>] = &[
    Mistake {
        name: "melt-in-place",
        cause: "melt-in-place-cause",
        fix: "melt-in-place-fix",
        example: "2 1\n0 1 0 0\n1 1 1 0\n0 0 0 0\n0 0 0 0\n0\n",
        variants: &[Program { melt: Melt { in_place: true, ..Melt::CORRECT }, ..CORRECT }],
    },
    Mistake {
        name: "counter-clockwise",
        cause: "counter-clockwise-cause",
        fix: "counter-clockwise-fix",
        example: "2 1\n0 2 0 0\n0 0 0 2\n0 0 0 0\n0 0 0 0\n1\n",
        variants: &[Program { turn: Turn::CounterClockwise, ..CORRECT }],
    },
    Mistake {
        name: "quadrant-shift",
        cause: "quadrant-shift-cause",
        fix: "quadrant-shift-fix",
        example: "2 1\n0 2 2 0\n0 0 0 0\n0 0 0 0\n0 0 0 0\n2\n",
        variants: &[
            Program { turn: Turn::QuadrantsClockwise, ..CORRECT },
            Program { turn: Turn::QuadrantsCounterClockwise, ..CORRECT },
        ],
    },
    Mistake {
        name: "negative-ice",
        cause: "negative-ice-cause",
        fix: "negative-ice-fix",
        example: "2 1\n0 0 0 0\n0 0 0 0\n0 0 0 0\n0 0 0 0\n0\n",
        // With `> 0` in all three places, the negative amounts would do no harm.
        variants: &[
            below_zero(Positive, NonZero, Positive),
            below_zero(NonZero, NonZero, NonZero),
            below_zero(Positive, NonZero, NonZero),
            below_zero(NonZero, NonZero, Positive),
            below_zero(NonZero, Positive, Positive),
            below_zero(NonZero, Positive, NonZero),
            below_zero(Positive, Positive, NonZero),
        ],
    },
    Mistake {
        name: "skip-level-zero",
        cause: "skip-level-zero-cause",
        fix: "skip-level-zero-fix",
        example: "2 1\n1 0 0 0\n0 0 0 0\n0 0 0 0\n0 0 0 0\n0\n",
        variants: &[Program { skips_level_zero: true, ..CORRECT }],
    },
    Mistake {
        name: "melt-first",
        cause: "melt-first-cause",
        fix: "melt-first-fix",
        example: "2 1\n0 1 0 0\n1 1 1 0\n0 0 0 0\n0 0 0 0\n1\n",
        variants: &[Program { melts_first: true, ..CORRECT }],
    },
    Mistake {
        name: "lone-cell",
        cause: "lone-cell-cause",
        fix: "lone-cell-fix",
        example: "2 1\n0 0 0 0\n0 2 0 0\n0 0 0 0\n0 0 0 0\n0\n",
        variants: &[Program {
            flood: Flood { start: Start::Ignored, ..Flood::CORRECT },
            ..CORRECT
        }],
    },
    Mistake {
        name: "no-ice",
        cause: "no-ice-cause",
        fix: "no-ice-fix",
        example: "2 1\n0 0 0 0\n0 0 0 0\n0 0 0 0\n0 0 0 0\n0\n",
        variants: &[
            Program { no_clump: "-1", ..CORRECT },
            Program { no_clump: "1", ..CORRECT },
            Program { no_clump: "-2147483648", ..CORRECT },
            Program { no_clump: "-2147483647", ..CORRECT },
            Program { no_clump: "-1000000000", ..CORRECT },
            Program { no_clump: "-987654321", ..CORRECT },
            Program { no_clump: "-9223372036854775808", ..CORRECT },
            Program { no_clump: "-9223372036854775807", ..CORRECT },
            Program { no_clump: "-inf", ..CORRECT },
            Program { no_clump: "-Infinity", ..CORRECT },
        ],
    },
    Mistake {
        name: "clump-from-empty",
        cause: "clump-from-empty-cause",
        fix: "clump-from-empty-fix",
        example: "2 1\n0 2 0 0\n0 0 0 0\n0 0 0 0\n0 0 0 0\n0\n",
        variants: &[
            Program { flood: FROM_EMPTY, ..CORRECT },
            Program { flood: Flood { start: Start::CountedIfIcy, ..FROM_EMPTY }, ..CORRECT },
            Program { flood: Flood { forgets_visits: true, ..FROM_EMPTY }, ..CORRECT },
            Program { flood: Flood { start: Start::Ignored, ..FROM_EMPTY }, ..CORRECT },
        ],
    },
    Mistake {
        name: "mirrored",
        cause: "mirrored-cause",
        fix: "mirrored-fix",
        example: "2 1\n0 2 0 0\n0 0 0 2\n0 0 0 0\n0 0 0 0\n1\n",
        variants: &[
            Program { turn: Turn::Transpose, ..CORRECT },
            Program { turn: Turn::AntiTranspose, ..CORRECT },
        ],
    },
    Mistake {
        name: "diagonal-clumps",
        cause: "diagonal-clumps-cause",
        fix: "diagonal-clumps-fix",
        example: "2 1\n2 0 0 0\n0 2 0 0\n0 0 0 0\n0 0 0 0\n0\n",
        variants: &[Program { flood: Flood { is_diagonal: true, ..Flood::CORRECT }, ..CORRECT }],
    },
    Mistake {
        name: "icy-border",
        cause: "icy-border-cause",
        fix: "icy-border-fix",
        example: "2 1\n1 1 0 0\n0 0 0 0\n0 0 0 0\n0 0 0 0\n0\n",
        variants: &[Program { melt: Melt { outside_is_icy: true, ..Melt::CORRECT }, ..CORRECT }],
    },
    Mistake {
        name: "start-counted-twice",
        cause: "start-counted-twice-cause",
        fix: "start-counted-twice-fix",
        example: "2 1\n2 2 0 0\n0 0 0 0\n0 0 0 0\n0 0 0 0\n0\n",
        variants: &[
            Program { flood: Flood { start: Start::Unmarked, ..Flood::CORRECT }, ..CORRECT },
            Program { flood: Flood { start: Start::CountedTwice, ..Flood::CORRECT }, ..CORRECT },
        ],
    },
    Mistake {
        name: "never-queued",
        cause: "never-queued-cause",
        fix: "never-queued-fix",
        example: "2 1\n2 2 2 0\n0 0 0 0\n0 0 0 0\n0 0 0 0\n0\n",
        variants: &[Program {
            flood: Flood { queues_neighbours: false, ..Flood::CORRECT },
            ..CORRECT
        }],
    },
];

/// Why an online judge may accept a program with the mistake of this name.
pub(super) fn why_tolerated(name: &str) -> Option<&'static str> {
    match name {
        "lone-cell" => Some("lone-cell-tolerated"),
        _ => None,
    }
}

/// A program that melts empty cells, by how it tests for ice in each of three places.
const fn below_zero(neighbour_test: IceTest, total_test: IceTest, clump_test: IceTest) -> Program {
    let melt = Melt { melts_empty: true, neighbour_test, ..Melt::CORRECT };
    Program { melt, total_test, clump_test, ..CORRECT }
}
