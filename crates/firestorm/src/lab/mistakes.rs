//! The mistakes that learners make, each as the programs that make it.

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
        cause: "cells melt during the scan, so later cells see ice that has already gone",
        fix: "First list the cells that will melt, and only then take one from each.",
        example: "2 1\n0 1 0 0\n1 1 1 0\n0 0 0 0\n0 0 0 0\n0\n",
        variants: &[Program { melt: Melt { in_place: true, ..Melt::CORRECT }, ..CORRECT }],
    },
    Mistake {
        name: "counter-clockwise",
        cause: "the blocks turn the wrong way",
        fix: "In a block of side s, counting from 0, move the ice at (r, c) to (c, s - 1 - r).",
        example: "2 1\n0 2 0 0\n0 0 0 2\n0 0 0 0\n0 0 0 0\n1\n",
        variants: &[Program { turn: Turn::CounterClockwise, ..CORRECT }],
    },
    Mistake {
        name: "quadrant-shift",
        cause: "a block's four quadrants move round without being turned",
        fix: "Turn the block cell by cell: in a block of side s, (r, c) goes to (c, s - 1 - r).",
        example: "2 1\n0 2 2 0\n0 0 0 0\n0 0 0 0\n0 0 0 0\n2\n",
        variants: &[
            Program { turn: Turn::QuadrantsClockwise, ..CORRECT },
            Program { turn: Turn::QuadrantsCounterClockwise, ..CORRECT },
        ],
    },
    Mistake {
        name: "negative-ice",
        cause: "cells that have no ice melt too, and go below zero",
        fix: "Melt a cell only if its amount is above 0.",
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
        cause: "a cast of level 0 is skipped, melting and all",
        fix: "Melt after every cast: level 0 turns nothing, but the ice still melts.",
        example: "2 1\n1 0 0 0\n0 0 0 0\n0 0 0 0\n0 0 0 0\n0\n",
        variants: &[Program { skips_level_zero: true, ..CORRECT }],
    },
    Mistake {
        name: "melt-first",
        cause: "the ice melts before the blocks turn",
        fix: "In each cast, turn every block first and melt afterwards.",
        example: "2 1\n0 1 0 0\n1 1 1 0\n0 0 0 0\n0 0 0 0\n1\n",
        variants: &[Program { melts_first: true, ..CORRECT }],
    },
    Mistake {
        name: "lone-cell",
        cause: "a clump of one cell counts as 0",
        fix: "Mark and count the first cell of a clump before looking at its neighbours.",
        example: "2 1\n0 0 0 0\n0 2 0 0\n0 0 0 0\n0 0 0 0\n0\n",
        variants: &[Program {
            flood: Flood { start: Start::Ignored, ..Flood::CORRECT },
            ..CORRECT
        }],
    },
    Mistake {
        name: "no-ice",
        cause: "when no ice is left, the largest clump is given as something other than 0",
        fix: "Start the largest size at 0.",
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
        cause: "a clump is started on a cell with no ice",
        fix: "Start a search only from a cell that has ice and has not been visited.",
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
        cause: "each block is mirrored in a diagonal, which is only half of a turn's work",
        fix: "After swapping a block's rows and columns, reverse each of its rows.",
        example: "2 1\n0 2 0 0\n0 0 0 2\n0 0 0 0\n0 0 0 0\n1\n",
        variants: &[
            Program { turn: Turn::Transpose, ..CORRECT },
            Program { turn: Turn::AntiTranspose, ..CORRECT },
        ],
    },
    Mistake {
        name: "diagonal-clumps",
        cause: "cells that share only a corner are put in one clump",
        fix: "Spread a clump only up, down, left and right.",
        example: "2 1\n2 0 0 0\n0 2 0 0\n0 0 0 0\n0 0 0 0\n0\n",
        variants: &[Program { flood: Flood { is_diagonal: true, ..Flood::CORRECT }, ..CORRECT }],
    },
    Mistake {
        name: "icy-border",
        cause: "the outside of the grid counts as ice, so the edges melt too slowly",
        fix: "Count the neighbours that are inside the grid and have ice; fewer than three melt.",
        example: "2 1\n1 1 0 0\n0 0 0 0\n0 0 0 0\n0 0 0 0\n0\n",
        variants: &[Program { melt: Melt { outside_is_icy: true, ..Melt::CORRECT }, ..CORRECT }],
    },
    Mistake {
        name: "start-counted-twice",
        cause: "the first cell of a clump is counted twice",
        fix: "Mark the first cell as visited before the search, and count it only once.",
        example: "2 1\n2 2 0 0\n0 0 0 0\n0 0 0 0\n0 0 0 0\n0\n",
        variants: &[
            Program { flood: Flood { start: Start::Unmarked, ..Flood::CORRECT }, ..CORRECT },
            Program { flood: Flood { start: Start::CountedTwice, ..Flood::CORRECT }, ..CORRECT },
        ],
    },
    Mistake {
        name: "never-queued",
        cause: "neighbours are marked but never queued, so a clump ends one step from its start",
        fix: "When you mark an icy neighbour as visited, add it to the queue too.",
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
        "lone-cell" => Some("The statement can also be read so that a clump needs two cells."),
        _ => None,
    }
}

/// A program that melts empty cells, by how it tests for ice in each of three places.
const fn below_zero(neighbour_test: IceTest, total_test: IceTest, clump_test: IceTest) -> Program {
    let melt = Melt { melts_empty: true, neighbour_test, ..Melt::CORRECT };
    Program { melt, total_test, clump_test, ..CORRECT }
}
