//! The table of shapes, and how many of each go into the suite and into every pack.
//!
//! Only two cases have both the largest grid and the most casts: each costs a Python program seconds.

use std::ops::RangeInclusive;

use firestorm::CAPACITY;
use gridlab_problem::{Batch, Knob, Shape};

use super::case::Case;
use super::extremes::{MAX_AMOUNT, MAX_CASTS, MAX_SIDE};
use super::{generators, patterns};

/// What `gen --size` sets.
pub(crate) const SIZE: Knob = Knob {
    about: "the grid's side 2^N, not N (for N = 3, give 8)",
    capacity: (1 << *CAPACITY.order.start())..=(1 << *CAPACITY.order.end()),
    is_power_of_two: true,
    usual: MAX_SIDE,
};
/// What `gen --count` sets.
pub(crate) const COUNT: Knob = Knob {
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

pub(crate) const ALL: &[Shape<Case>] = &[
    Shape::new("random", generators::random).about("any amounts and any levels").suite(&[
        Batch::of(6, 4..=8).counts(1..=8),
        Batch::of(4, 4..=8).counts(100..=300).packed(1),
        Batch::of(1, 4..=4).counts(FULL_COUNT).packed(1),
    ]),
    Shape::new("solid", generators::solid)
        .about("thick ice without holes, which melts only at the corners")
        .suite(&[
            Batch::of(2, 4..=8).counts(1..=5),
            Batch::of(1, 16..=16).counts(FULL_COUNT).packed(1),
            Batch::of(1, FULL_SIZE).counts(7..=20),
        ]),
    Shape::new("slush", generators::slush)
        .about("a third is holes, so that clumps are ragged and every turn shows")
        .suite(&[
            Batch::of(24, 4..=4).counts(1..=3),
            Batch::of(16, 8..=8).counts(1..=4).packed(1),
            Batch::of(4, 16..=32).counts(2..=30).packed(1),
            Batch::of(2, FULL_SIZE).counts(5..=15).packed(1),
        ]),
    Shape::new("frost", generators::frost).about("thin ice, which each cast uncovers").suite(&[
        Batch::of(50, 4..=4).counts(1..=1),
        Batch::of(30, 4..=4).counts(2..=4),
        Batch::of(20, 8..=8).counts(1..=5),
    ]),
    Shape::new("thaw", generators::thaw)
        .about("about half the ice is gone at the last cast, so every cast matters")
        .suite(&[
            Batch::of(12, 4..=4).counts(2..=7).packed(1),
            Batch::of(12, 8..=8).counts(3..=14).packed(1),
            Batch::of(4, 16..=16).counts(20..=140).packed(1),
            Batch::of(1, 32..=32).counts(260..=300).packed(1),
        ]),
    Shape::new("ladder", generators::ladder).about("every level in turn").suite(&[
        Batch::of(4, 8..=8).counts(2..=4),
        Batch::of(5, 16..=16).counts(1..=1),
        Batch::of(2, 32..=32).counts(6..=7).packed(1),
        Batch::of(7, FULL_SIZE).counts(1..=1),
        Batch::of(2, FULL_SIZE).counts(7..=9).packed(2),
    ]),
    Shape::new("one-level", generators::one_level)
        .about("the same level over and over: the most blocks, or the largest")
        .suite(&[
            Batch::of(3, FULL_SIZE).counts(5..=9).packed(2),
            Batch::of(6, 4..=4).counts(2..=5),
            Batch::of(8, 8..=8).counts(4..=9),
            Batch::of(5, 16..=16).counts(5..=9).packed(2),
        ]),
    Shape::new("full", generators::full)
        .about("the most ice: the largest total and the largest clump")
        .suite(&[
            Batch::of(1, 4..=4).counts(1..=1),
            Batch::of(1, FULL_SIZE).counts(1..=1).packed(1),
        ]),
    Shape::new("empty", generators::empty).about("no ice from the start").suite(&[
        Batch::of(1, 4..=4).counts(1..=1),
        Batch::of(1, FULL_SIZE).counts(2..=5).packed(1),
    ]),
    Shape::new("vanishing", patterns::vanishing)
        .about("the last ice goes with the last cast")
        .suite(&pattern_batches(1, 0)),
    Shape::new("stairs", patterns::stairs)
        .about("diagonal bands: the most cells that can melt at once")
        .suite(&pattern_batches(0, 1)),
    Shape::new("lone", patterns::lone)
        .about("one icy cell, in a corner")
        .suite(&pattern_batches(3, 1)),
    Shape::new("checkers", patterns::checkers)
        .about("the most clumps, which touch only at their corners")
        .suite(&pattern_batches(0, 1)),
    Shape::new("specks", patterns::specks)
        .about("lone cells, and one pair in a corner")
        .suite(&pattern_batches(2, 2)),
    Shape::new("snake", patterns::snake)
        .about("one thin winding clump: the longest way through")
        .suite(&pattern_batches(0, 2)),
    Shape::new("halves", patterns::halves)
        .about("two clumps, each nearly half the grid")
        .suite(&pattern_batches(0, 1)),
    Shape::new("shores", patterns::shores)
        .about("four clumps that would join if the edges met")
        .suite(&pattern_batches(1, 1)),
    Shape::new("well", patterns::well)
        .about("a shaft leads to the middle of a clump, so a search spreads all ways at once")
        .suite(&[Batch::of(1, FULL_SIZE).counts(1..=1).packed(1)]),
    Shape::new("slow-fade", patterns::slow_fade)
        .about("all the ice melts a little at every cast, and the thickest outlasts them")
        .suite(&[Batch::of(1, 4..=8).counts(LAST_UNIT_LEFT).packed(1)]),
    Shape::new("marathon", generators::marathon)
        .about("mostly the smallest blocks, or the largest, and both early and late casts matter")
        .suite(&[Batch::of(2, FULL_SIZE).counts(FULL_COUNT).packed(2).slowest()]),
    Shape::new("nooks", patterns::nooks)
        .about(
            "a clump full of cells with one way in, which a search that drops a step never finds",
        )
        .suite(&[Batch::of(2, FULL_SIZE).counts(1..=1).packed(2)]),
    Shape::new("bridge", patterns::bridge)
        .about("two clumps that one cell joins, until the last cast melts it")
        .suite(&[Batch::of(4, 4..=4).counts(1..=1).packed(1), Batch::of(1, 8..=8).counts(2..=5)]),
    Shape::new("nugget", patterns::nugget)
        .about("the clump with the most ice is not the largest")
        .suite(&[Batch::of(2, 4..=4).counts(1..=1).packed(1)]),
];
