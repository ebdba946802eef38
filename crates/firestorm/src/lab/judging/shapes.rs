//! The table of shapes, and how many of each go into the suite and into every pack.
//!
//! Few cases have both the largest grid and the most casts: each costs a Python program seconds.

use std::ops::RangeInclusive;

use gridlab_harness::judging::{Batch, Shape};

use super::{MOST_CASTS, MOST_SIDE, layouts};
use crate::lab::case::Case;

const FULL: RangeInclusive<usize> = MOST_SIDE..=MOST_SIDE;
const MOST: RangeInclusive<usize> = MOST_CASTS..=MOST_CASTS;
const ALL_BUT_ONE: usize = firestorm::JUDGE.amount as usize - 1;

/// A pattern in each corner of the smallest grid, and on the largest.
const fn pattern(small_packed: u64, full_packed: u64) -> [Batch; 3] {
    [
        Batch::of(4, 4..=4).counts(1..=1).packed(small_packed),
        Batch::of(2, 8..=16).counts(1..=3),
        Batch::of(2, FULL).counts(1..=2).packed(full_packed),
    ]
}

pub(super) const ALL: &[Shape<Case>] = &[
    Shape {
        name: "random",
        about: "any amounts and any levels",
        make: layouts::random,
        suite: &[
            Batch::of(6, 4..=8).counts(1..=8),
            Batch::of(4, 4..=8).counts(100..=300).packed(1),
            Batch::of(1, 4..=4).counts(MOST).packed(1),
            Batch::of(1, 32..=32).counts(MOST).packed(1),
        ],
    },
    Shape {
        name: "solid",
        about: "thick ice without holes, which melts only at the corners",
        make: layouts::solid,
        suite: &[
            Batch::of(2, 4..=8).counts(1..=5),
            Batch::of(1, 16..=16).counts(MOST).packed(1),
            Batch::of(1, FULL).counts(7..=20),
        ],
    },
    Shape {
        name: "slush",
        about: "a third is holes, so that clumps are ragged and every turn shows",
        make: layouts::slush,
        suite: &[
            Batch::of(24, 4..=4).counts(1..=3),
            Batch::of(16, 8..=8).counts(1..=4).packed(1),
            Batch::of(4, 16..=32).counts(2..=30).packed(1),
            Batch::of(2, FULL).counts(5..=15).packed(1),
        ],
    },
    Shape {
        name: "frost",
        about: "thin ice, which each cast uncovers",
        make: layouts::frost,
        suite: &[
            Batch::of(50, 4..=4).counts(1..=1),
            Batch::of(30, 4..=4).counts(2..=4),
            Batch::of(20, 8..=8).counts(1..=5),
        ],
    },
    Shape {
        name: "thaw",
        about: "about half the ice is gone at the last cast, so every cast matters",
        make: layouts::thaw,
        suite: &[
            Batch::of(12, 4..=4).counts(2..=7).packed(1),
            Batch::of(12, 8..=8).counts(3..=14).packed(1),
            Batch::of(4, 16..=16).counts(20..=140).packed(1),
            Batch::of(1, 32..=32).counts(260..=300),
            Batch::of(2, FULL).counts(MOST).packed(2).slowest(),
        ],
    },
    Shape {
        name: "ladder",
        about: "every level in turn",
        make: layouts::ladder,
        suite: &[
            Batch::of(4, 8..=8).counts(2..=4),
            Batch::of(5, 16..=16).counts(1..=1),
            Batch::of(2, 32..=32).counts(6..=7).packed(1),
            Batch::of(7, FULL).counts(1..=1),
            Batch::of(2, FULL).counts(7..=9).packed(2),
        ],
    },
    Shape {
        name: "one-level",
        about: "the same level over and over: the most blocks, or the largest",
        make: layouts::one_level,
        suite: &[
            Batch::of(3, FULL).counts(MOST).packed(3),
            Batch::of(6, 4..=4).counts(2..=5),
            Batch::of(8, 8..=8).counts(4..=9),
            Batch::of(5, 16..=16).counts(5..=9).packed(2),
        ],
    },
    Shape {
        name: "full",
        about: "the most ice: the largest total and the largest clump",
        make: layouts::full,
        suite: &[Batch::of(1, 4..=4).counts(1..=1), Batch::of(1, FULL).counts(1..=1).packed(1)],
    },
    Shape {
        name: "empty",
        about: "no ice from the start",
        make: layouts::empty,
        suite: &[Batch::of(1, 4..=4).counts(1..=1), Batch::of(1, FULL).counts(2..=5).packed(1)],
    },
    Shape {
        name: "vanishing",
        about: "the last ice goes with the last cast",
        make: layouts::vanishing,
        suite: &pattern(1, 0),
    },
    Shape {
        name: "stairs",
        about: "diagonal bands: the most cells that can melt at once",
        make: layouts::stairs,
        suite: &pattern(0, 1),
    },
    Shape {
        name: "lone",
        about: "one icy cell, in a corner",
        make: layouts::lone,
        suite: &pattern(3, 1),
    },
    Shape {
        name: "checkers",
        about: "the most clumps, which touch only at their corners",
        make: layouts::checkers,
        suite: &pattern(0, 1),
    },
    Shape {
        name: "specks",
        about: "lone cells, and one pair in a corner",
        make: layouts::specks,
        suite: &pattern(2, 2),
    },
    Shape {
        name: "snake",
        about: "one thin winding clump: the longest way through",
        make: layouts::snake,
        suite: &pattern(0, 2),
    },
    Shape {
        name: "halves",
        about: "two clumps, each nearly half the grid",
        make: layouts::halves,
        suite: &pattern(0, 1),
    },
    Shape {
        name: "shores",
        about: "four clumps that would join if the edges met",
        make: layouts::shores,
        suite: &pattern(1, 1),
    },
    Shape {
        name: "well",
        about: "a shaft leads to the middle of a clump, so a search spreads all ways at once",
        make: layouts::well,
        suite: &[Batch::of(1, FULL).counts(1..=1).packed(1)],
    },
    Shape {
        name: "slow-fade",
        about: "all the ice melts a little at every cast, and the thickest outlasts them",
        make: layouts::slow_fade,
        suite: &[Batch::of(1, 4..=8).counts(ALL_BUT_ONE..=ALL_BUT_ONE).packed(1)],
    },
];
