//! The table of shapes, and how many of each go into the suite and into every pack.

use std::ops::RangeInclusive;

use gridlab_problem::{Batch, Knob, Shape};
use lights::CAPACITY;

use super::draft::Draft;
use super::extremes::{MAX_ROOMS, MAX_SIDE, MAX_SWITCHES};
use super::{generators, patterns};

/// What `gen --size` sets.
pub(crate) const SIZE: Knob = Knob {
    about: "the barn's side, N",
    capacity: CAPACITY.side,
    is_power_of_two: false,
    usual: MAX_SIDE,
};
/// What `gen --count` sets.
pub(crate) const COUNT: Knob = Knob {
    about: "the number of switches, M",
    capacity: CAPACITY.switches,
    is_power_of_two: false,
    usual: MAX_SWITCHES,
};

const FULL_SIZE: RangeInclusive<usize> = MAX_SIDE..=MAX_SIDE;
const FULL_COUNT: RangeInclusive<usize> = MAX_SWITCHES..=MAX_SWITCHES;
/// Just enough to light every room, so that each line matters. On the longest walks more would
/// catch nothing more, and would push the usual quadratic solution toward its time limit.
const ONE_PER_ROOM: RangeInclusive<usize> = MAX_ROOMS - 1..=MAX_ROOMS - 1;

pub(crate) const ALL: &[Shape<Draft>] = &[
    Shape::new("random", generators::random)
        .about("switches anywhere, so that a large barn stays dark")
        .suite(&[
            Batch::of(6, 2..=2).counts(1..=1).packed(1),
            Batch::of(24, 2..=2).counts(2..=6).packed(1),
            Batch::of(24, 3..=4).counts(4..=19),
            Batch::of(4, 5..=12).counts(200..=600).packed(1),
            Batch::of(1, 20..=30).counts(FULL_COUNT).packed(1),
            Batch::of(1, FULL_SIZE).counts(FULL_COUNT),
        ]),
    Shape::new("dark", generators::dark)
        .about("the first room has no switch, or only its own")
        .suite(&[
            Batch::of(6, 2..=4).counts(1..=6).packed(2),
            Batch::of(1, FULL_SIZE).counts(FULL_COUNT),
        ]),
    Shape::new("corners", patterns::corners)
        .about("switches in the corners, for the corners")
        .suite(&[
            Batch::of(4, 3..=5).counts(1..=12),
            // Written without a separator, rooms (1, 11) and (11, 1) are the same.
            Batch::of(1, 11..=11).counts(3..=3),
            Batch::of(1, FULL_SIZE).counts(1..=1).packed(1),
            Batch::of(1, FULL_SIZE).counts(12..=12).packed(1),
        ]),
    Shape::new("echo", patterns::echo)
        .about("one switch over and over, and then one more that matters")
        .suite(&[
            Batch::of(4, 2..=3).counts(2..=6),
            // A count of them in a byte comes to 0.
            Batch::of(1, 3..=9).counts(257..=257).packed(1),
            Batch::of(1, 2..=2).counts(FULL_COUNT).packed(1),
        ]),
    Shape::new("hub", patterns::hub).about("one room holds the switches for all").suite(&[
        Batch::of(6, 2..=4).counts(3..=15),
        Batch::of(2, 17..=35).counts(300..=1200),
        Batch::of(2, FULL_SIZE).counts(FULL_COUNT).packed(2),
    ]),
    Shape::new("chain", patterns::chain)
        .about("each room along a snake lights the next: the deepest search")
        .suite(&[
            Batch::of(10, 2..=4).counts(3..=15),
            Batch::of(2, 11..=16).counts(120..=300).packed(1),
            Batch::of(2, FULL_SIZE).counts(2 * MAX_SIDE..=3 * MAX_SIDE),
            Batch::of(1, 40..=45).counts(2100..=2200),
            Batch::of(1, 60..=64).counts(FULL_COUNT).packed(1),
            Batch::of(2, FULL_SIZE).counts(ONE_PER_ROOM).packed(2).slowest(),
        ]),
    Shape::new("scatter", patterns::scatter)
        .about("each room along a snake is lit from any before it, up to a dark gap")
        .suite(&[
            Batch::of(16, 3..=5).counts(4..=19),
            Batch::of(4, 10..=30).counts(300..=900).packed(1),
            Batch::of(1, FULL_SIZE).counts(ONE_PER_ROOM).packed(1),
        ]),
    Shape::new("backward", patterns::backward)
        .about("a chain against reading order, listed last to first: the most passes")
        .suite(&[
            Batch::of(4, 3..=4).counts(8..=15).packed(1),
            Batch::of(1, 20..=25).counts(700..=800),
            Batch::of(1, FULL_SIZE).counts(ONE_PER_ROOM).packed(1),
        ]),
    Shape::new("floodgate", patterns::floodgate)
        .about("nearly every room is lit long before it can be reached")
        .suite(&[
            Batch::of(2, 3..=4).counts(15..=15),
            Batch::of(2, 8..=20).counts(400..=400).packed(1),
            Batch::of(1, FULL_SIZE).counts(ONE_PER_ROOM).packed(1),
        ]),
    Shape::new("mirror", patterns::mirror)
        .about("half the barn is lit at once, and every room in it must be entered")
        .suite(&[
            Batch::of(4, 3..=4).counts(8..=15),
            Batch::of(2, 11..=15).counts(230..=300).packed(1),
            Batch::of(2, FULL_SIZE).counts(ONE_PER_ROOM).packed(2),
        ]),
    Shape::new("growth", generators::growth)
        .about("a lit region spreads unevenly, and meets rooms that were lit from afar")
        .suite(&[
            Batch::of(36, 3..=4).counts(2..=9),
            Batch::of(40, 3..=6).counts(8..=19),
            Batch::of(12, 6..=9).counts(25..=60).packed(3),
            Batch::of(6, 12..=25).counts(100..=250).packed(3),
            Batch::of(2, FULL_SIZE).counts(MAX_ROOMS / 3..=MAX_ROOMS / 2).packed(2),
        ]),
    Shape::new("vines", generators::vines)
        .about("thin branches in all directions, lit both early and late")
        .suite(&[
            Batch::of(28, 3..=5).counts(8..=14),
            Batch::of(4, 12..=20).counts(250..=250).packed(2),
            Batch::of(1, FULL_SIZE).counts(MAX_ROOMS / 4..=MAX_ROOMS / 3).packed(1),
        ]),
    Shape::new("comb", generators::comb)
        .about("more than half the barn comes within reach at once: the longest queue")
        .suite(&[
            Batch::of(2, 4..=7).counts(48..=48),
            Batch::of(1, FULL_SIZE).counts(ONE_PER_ROOM).packed(1),
        ]),
    Shape::new("islands", generators::islands)
        .about("lit rooms lie just out of reach, and hold switches")
        .suite(&[
            Batch::of(24, 3..=4).counts(5..=19),
            Batch::of(6, 5..=14).counts(400..=400).packed(2),
            Batch::of(1, FULL_SIZE).counts(FULL_COUNT).packed(1),
        ]),
    Shape::new("moat", generators::moat)
        .about("a walk along the edge, with lit rooms across the dark on the opposite edge")
        .suite(&[
            Batch::of(8, 4..=5).counts(19..=45),
            Batch::of(2, 7..=12).counts(290..=300).packed(2),
            Batch::of(2, FULL_SIZE).counts(FULL_COUNT).packed(2),
        ]),
    Shape::new("haystack", patterns::haystack)
        .about("one room holds nearly every switch, and the early, middle and late ones all matter")
        .suite(&[
            // A short list that runs over gets a short counterexample.
            Batch::of(1, 20..=20).counts(800..=800),
            Batch::of(1, FULL_SIZE).counts(FULL_COUNT).packed(1),
        ]),
    Shape::new("hops", patterns::hops)
        .about("each room lights one that is not next to it: a new search for every room")
        // At the full size, the usual quadratic solution would come near its time limit.
        .suite(&[Batch::of(2, 3..=4).counts(15..=15), Batch::of(1, 60..=60).counts(3599..=3599)]),
];
