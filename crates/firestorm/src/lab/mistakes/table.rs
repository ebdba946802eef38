//! The mistakes that learners make, each as the programs that make it. Their causes and fixes are
//! in `mistakes.ftl`.

use gridlab_problem::Mistake;
use gridlab_problem::Remedy::{Condition, Exchange, Missing, Name, Statement, Trap, Value};

use super::cast::IceTest::{self, NonZero, Positive};
use super::cast::{Melt, Turn};
use super::flood::{Flood, Start};
use super::model::Program;

const CORRECT: Program = Program::CORRECT;
const FROM_EMPTY: Flood = Flood { starts_from_empty: true, ..Flood::CORRECT };

pub(crate) const ALL: &[Mistake<Program>] = &[
    Mistake::new("melt-in-place", "2 1\n0 1 0 0\n1 1 1 0\n0 0 0 0\n0 0 0 0\n0\n")
        .mended_by(&[Name, Trap])
        .made_by(&[Program { melt: Melt { in_place: true, ..Melt::CORRECT }, ..CORRECT }]),
    Mistake::new("counter-clockwise", "2 1\n0 2 0 0\n0 0 0 2\n0 0 0 0\n0 0 0 0\n1\n")
        .mended_by(&[Exchange])
        .made_by(&[Program { turn: Turn::CounterClockwise, ..CORRECT }]),
    Mistake::new("quadrant-shift", "2 1\n0 2 2 0\n0 0 0 0\n0 0 0 0\n0 0 0 0\n2\n").made_by(&[
        Program { turn: Turn::QuadrantsClockwise, ..CORRECT },
        Program { turn: Turn::QuadrantsCounterClockwise, ..CORRECT },
    ]),
    Mistake::new("negative-ice", "2 1\n0 0 0 0\n0 0 0 0\n0 0 0 0\n0 0 0 0\n0\n")
        // With `> 0` in all three places, the negative amounts would do no harm.
        .mended_by(&[Condition])
        .made_by(&[
            below_zero(Positive, NonZero, Positive),
            below_zero(NonZero, NonZero, NonZero),
            below_zero(Positive, NonZero, NonZero),
            below_zero(NonZero, NonZero, Positive),
            below_zero(NonZero, Positive, Positive),
            below_zero(NonZero, Positive, NonZero),
            below_zero(Positive, Positive, NonZero),
        ]),
    Mistake::new("skip-level-zero", "2 1\n1 0 0 0\n0 0 0 0\n0 0 0 0\n0 0 0 0\n0\n")
        .mended_by(&[Statement])
        .made_by(&[Program { skips_level_zero: true, ..CORRECT }]),
    Mistake::new("melt-first", "2 1\n0 1 0 0\n1 1 1 0\n0 0 0 0\n0 0 0 0\n1\n")
        .mended_by(&[Statement])
        .made_by(&[Program { melts_first: true, ..CORRECT }]),
    Mistake::new("lone-cell", "2 1\n0 0 0 0\n0 2 0 0\n0 0 0 0\n0 0 0 0\n0\n")
        .mended_by(&[Value])
        .made_by(&[Program {
            flood: Flood { start: Start::Ignored, ..Flood::CORRECT },
            ..CORRECT
        }]),
    Mistake::new("no-ice", "2 1\n0 0 0 0\n0 0 0 0\n0 0 0 0\n0 0 0 0\n0\n")
        .mended_by(&[Value])
        .made_by(&[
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
        ]),
    Mistake::new("clump-from-empty", "2 1\n0 2 0 0\n0 0 0 0\n0 0 0 0\n0 0 0 0\n0\n")
        .mended_by(&[Condition])
        .made_by(&[
            Program { flood: FROM_EMPTY, ..CORRECT },
            Program { flood: Flood { start: Start::CountedIfIcy, ..FROM_EMPTY }, ..CORRECT },
            Program { flood: Flood { forgets_visits: true, ..FROM_EMPTY }, ..CORRECT },
            Program { flood: Flood { start: Start::Ignored, ..FROM_EMPTY }, ..CORRECT },
        ]),
    Mistake::new("mirrored", "2 1\n0 2 0 0\n0 0 0 2\n0 0 0 0\n0 0 0 0\n1\n").made_by(&[
        Program { turn: Turn::Transpose, ..CORRECT },
        Program { turn: Turn::AntiTranspose, ..CORRECT },
    ]),
    Mistake::new("diagonal-clumps", "2 1\n2 0 0 0\n0 2 0 0\n0 0 0 0\n0 0 0 0\n0\n")
        .made_by(&[Program { flood: Flood { is_diagonal: true, ..Flood::CORRECT }, ..CORRECT }]),
    Mistake::new("icy-border", "2 1\n1 1 0 0\n0 0 0 0\n0 0 0 0\n0 0 0 0\n0\n")
        .made_by(&[Program { melt: Melt { outside_is_icy: true, ..Melt::CORRECT }, ..CORRECT }]),
    Mistake::new("start-counted-twice", "2 1\n2 2 0 0\n0 0 0 0\n0 0 0 0\n0 0 0 0\n0\n")
        .mended_by(&[Value, Missing])
        .made_by(&[
            Program { flood: Flood { start: Start::Unmarked, ..Flood::CORRECT }, ..CORRECT },
            Program { flood: Flood { start: Start::CountedTwice, ..Flood::CORRECT }, ..CORRECT },
        ]),
    Mistake::new("never-queued", "2 1\n2 2 2 0\n0 0 0 0\n0 0 0 0\n0 0 0 0\n0\n")
        .mended_by(&[Missing])
        .made_by(&[Program {
            flood: Flood { queues_neighbours: false, ..Flood::CORRECT },
            ..CORRECT
        }]),
];

/// A program that melts empty cells, by how it tests for ice in each of three places.
const fn below_zero(neighbour_test: IceTest, total_test: IceTest, clump_test: IceTest) -> Program {
    let melt = Melt { melts_empty: true, neighbour_test, ..Melt::CORRECT };
    Program { melt, total_test, clump_test, ..CORRECT }
}
