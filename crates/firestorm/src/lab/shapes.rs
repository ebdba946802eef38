//! The table of shapes, and how many of each go into the suite and into every pack.
//!
//! Only two cases have both the largest grid and the most casts: each costs a Python program seconds.

use std::ops::RangeInclusive;

use firestorm::CAPACITY;
use gridlab_harness::judging::{Batch, Knob, Shape};

use super::case::Case;
use super::extremes::{MAX_AMOUNT, MAX_CASTS, MAX_SIDE};
use super::{generators, patterns};

/// What `gen --size` sets.
pub(super) const SIZE: Knob = Knob {
    about: "the grid's side 2^N, not N (for N = 3, give 8)",
    capacity: (1 << *CAPACITY.order.start())..=(1 << *CAPACITY.order.end()),
    is_power_of_two: true,
    usual: MAX_SIDE,
};
/// What `gen --count` sets.
pub(super) const COUNT: Knob = Knob {
    about: "the number of casts, Q",
    capacity: CAPACITY.casts,
    is_power_of_two: false,
    usual: MAX_CASTS,
};

const FULL_SIZE: RangeInclusive<usize> = MAX_SIDE..=MAX_SIDE;
const FULL_COUNT: RangeInclusive<usize> = MAX_CASTS..=MAX_CASTS;
/// So many casts leave one unit of the thickest ice.
const LAST_UNIT_LEFT: RangeInclusive<usize> = (MAX_AMOUNT - 1)..=(MAX_AMOUNT - 1);

/// A pattern in each corner of the smallest grid, and on the largest. The arguments say how many
/// of the smallest and of the largest go into every pack.
const fn pattern_batches(small_packed: u64, full_packed: u64) -> [Batch; 3] {
    [
        Batch::of(4, 4..=4).counts(1..=1).packed(small_packed),
        Batch::of(2, 8..=16).counts(1..=3),
        Batch::of(2, FULL_SIZE).counts(1..=2).packed(full_packed),
    ]
}

pub(super) const ALL: &[Shape<Case>] = &[
    Shape {
        name: "random",
        about: "any amounts and any levels",
        make: generators::random,
        suite: &[
            Batch::of(6, 4..=8).counts(1..=8),
            Batch::of(4, 4..=8).counts(100..=300).packed(1),
            Batch::of(1, 4..=4).counts(FULL_COUNT).packed(1),
        ],
    },
    Shape {
        name: "solid",
        about: "thick ice without holes, which melts only at the corners",
        make: generators::solid,
        suite: &[
            Batch::of(2, 4..=8).counts(1..=5),
            Batch::of(1, 16..=16).counts(FULL_COUNT).packed(1),
            Batch::of(1, FULL_SIZE).counts(7..=20),
        ],
    },
    Shape {
        name: "slush",
        about: "a third is holes, so that clumps are ragged and every turn shows",
        make: generators::slush,
        suite: &[
            Batch::of(24, 4..=4).counts(1..=3),
            Batch::of(16, 8..=8).counts(1..=4).packed(1),
            Batch::of(4, 16..=32).counts(2..=30).packed(1),
            Batch::of(2, FULL_SIZE).counts(5..=15).packed(1),
        ],
    },
    Shape {
        name: "frost",
        about: "thin ice, which each cast uncovers",
        make: generators::frost,
        suite: &[
            Batch::of(50, 4..=4).counts(1..=1),
            Batch::of(30, 4..=4).counts(2..=4),
            Batch::of(20, 8..=8).counts(1..=5),
        ],
    },
    Shape {
        name: "thaw",
        about: "about half the ice is gone at the last cast, so every cast matters",
        make: generators::thaw,
        suite: &[
            Batch::of(12, 4..=4).counts(2..=7).packed(1),
            Batch::of(12, 8..=8).counts(3..=14).packed(1),
            Batch::of(4, 16..=16).counts(20..=140).packed(1),
            Batch::of(1, 32..=32).counts(260..=300).packed(1),
        ],
    },
    Shape {
        name: "ladder",
        about: "every level in turn",
        make: generators::ladder,
        suite: &[
            Batch::of(4, 8..=8).counts(2..=4),
            Batch::of(5, 16..=16).counts(1..=1),
            Batch::of(2, 32..=32).counts(6..=7).packed(1),
            Batch::of(7, FULL_SIZE).counts(1..=1),
            Batch::of(2, FULL_SIZE).counts(7..=9).packed(2),
        ],
    },
    Shape {
        name: "one-level",
        about: "the same level over and over: the most blocks, or the largest",
        make: generators::one_level,
        suite: &[
            Batch::of(3, FULL_SIZE).counts(5..=9).packed(2),
            Batch::of(6, 4..=4).counts(2..=5),
            Batch::of(8, 8..=8).counts(4..=9),
            Batch::of(5, 16..=16).counts(5..=9).packed(2),
        ],
    },
    Shape {
        name: "full",
        about: "the most ice: the largest total and the largest clump",
        make: generators::full,
        suite: &[
            Batch::of(1, 4..=4).counts(1..=1),
            Batch::of(1, FULL_SIZE).counts(1..=1).packed(1),
        ],
    },
    Shape {
        name: "empty",
        about: "no ice from the start",
        make: generators::empty,
        suite: &[
            Batch::of(1, 4..=4).counts(1..=1),
            Batch::of(1, FULL_SIZE).counts(2..=5).packed(1),
        ],
    },
    Shape {
        name: "vanishing",
        about: "the last ice goes with the last cast",
        make: patterns::vanishing,
        suite: &pattern_batches(1, 0),
    },
    Shape {
        name: "stairs",
        about: "diagonal bands: the most cells that can melt at once",
        make: patterns::stairs,
        suite: &pattern_batches(0, 1),
    },
    Shape {
        name: "lone",
        about: "one icy cell, in a corner",
        make: patterns::lone,
        suite: &pattern_batches(3, 1),
    },
    Shape {
        name: "checkers",
        about: "the most clumps, which touch only at their corners",
        make: patterns::checkers,
        suite: &pattern_batches(0, 1),
    },
    Shape {
        name: "specks",
        about: "lone cells, and one pair in a corner",
        make: patterns::specks,
        suite: &pattern_batches(2, 2),
    },
    Shape {
        name: "snake",
        about: "one thin winding clump: the longest way through",
        make: patterns::snake,
        suite: &pattern_batches(0, 2),
    },
    Shape {
        name: "halves",
        about: "two clumps, each nearly half the grid",
        make: patterns::halves,
        suite: &pattern_batches(0, 1),
    },
    Shape {
        name: "shores",
        about: "four clumps that would join if the edges met",
        make: patterns::shores,
        suite: &pattern_batches(1, 1),
    },
    Shape {
        name: "well",
        about: "a shaft leads to the middle of a clump, so a search spreads all ways at once",
        make: patterns::well,
        suite: &[Batch::of(1, FULL_SIZE).counts(1..=1).packed(1)],
    },
    Shape {
        name: "slow-fade",
        about: "all the ice melts a little at every cast, and the thickest outlasts them",
        make: patterns::slow_fade,
        suite: &[Batch::of(1, 4..=8).counts(LAST_UNIT_LEFT).packed(1)],
    },
    Shape {
        name: "marathon",
        about: "mostly the smallest blocks, or the largest, and both early and late casts matter",
        make: generators::marathon,
        suite: &[Batch::of(2, FULL_SIZE).counts(FULL_COUNT).packed(2).slowest()],
    },
    Shape {
        name: "nooks",
        about: "a clump full of cells with one way in, which a search that drops a step never finds",
        make: patterns::nooks,
        suite: &[Batch::of(2, FULL_SIZE).counts(1..=1).packed(2)],
    },
    Shape {
        name: "bridge",
        about: "two clumps that one cell joins, until the last cast melts it",
        make: patterns::bridge,
        suite: &[Batch::of(4, 4..=4).counts(1..=1).packed(1), Batch::of(1, 8..=8).counts(2..=5)],
    },
    Shape {
        name: "nugget",
        about: "the clump with the most ice is not the largest",
        make: patterns::nugget,
        suite: &[Batch::of(2, 4..=4).counts(1..=1).packed(1)],
    },
];
