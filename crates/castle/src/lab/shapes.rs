//! The table of shapes, and how many of each go into the suite and into every pack.

use std::ops::RangeInclusive;

use castle::CAPACITY;
use gridlab_harness::judging::{Batch, Knob, Shape};

use super::case::Case;
use super::extremes::MAX_SIDE;
use super::{generators, kinds, patterns};

/// What `gen --size` sets.
pub(super) const SIZE: Knob = Knob {
    about: "the castle's longer side",
    capacity: 1..=CAPACITY.cells.isqrt(),
    is_power_of_two: false,
    usual: MAX_SIDE,
};

const FULL_SIZE: RangeInclusive<usize> = MAX_SIDE..=MAX_SIDE;

pub(super) const ALL: &[Shape<Case>] = &[
    Shape {
        name: "random",
        about: "each inner wall stands half the time",
        make: |draw| generators::square(draw, 50),
        suite: &[Batch::of(24, 2..=6), Batch::of(3, 10..=35), Batch::of(2, FULL_SIZE).packed(1)],
    },
    Shape {
        name: "cells",
        about: "nine walls in ten stand, so rooms are many and tiny",
        make: |draw| generators::square(draw, 90),
        suite: &[Batch::of(6, 3..=7), Batch::of(2, 17..=35), Batch::of(1, FULL_SIZE).packed(1)],
    },
    Shape {
        name: "halls",
        about: "wide square halls with a few doors",
        make: generators::halls,
        suite: &[Batch::of(4, 4..=12), Batch::of(1, FULL_SIZE).packed(1)],
    },
    Shape {
        name: "oblong",
        about: "wide or tall, with walls of any density",
        make: generators::oblong,
        suite: &[
            Batch::of(80, 3..=6),
            Batch::of(16, 7..=14).packed(2),
            Batch::of(4, FULL_SIZE).packed(2),
        ],
    },
    Shape {
        name: "row",
        about: "a single row",
        make: generators::row,
        suite: &[
            Batch::of(1, 2..=2).packed(1),
            Batch::of(10, 3..=12),
            Batch::of(3, FULL_SIZE).packed(1),
        ],
    },
    Shape {
        name: "column",
        about: "a single column",
        make: generators::column,
        suite: &[
            Batch::of(1, 2..=2).packed(1),
            Batch::of(10, 3..=12),
            Batch::of(3, FULL_SIZE).packed(1),
        ],
    },
    Shape {
        name: "closets",
        about: "every cell is a room: the most rooms, and every wall a tie",
        make: |draw| generators::square(draw, 100),
        suite: &[Batch::of(2, 2..=4).packed(1), Batch::of(1, FULL_SIZE).packed(1)],
    },
    Shape {
        name: "open",
        about: "no walls but those of one closet: the largest room, and the widest search",
        make: patterns::open,
        suite: &[Batch::of(6, 3..=5).packed(1), Batch::of(3, FULL_SIZE).packed(3)],
    },
    Shape {
        name: "snake",
        about: "one winding corridor with a closet at its end: the deepest search",
        make: patterns::snake,
        suite: &[
            Batch::of(8, 3..=6),
            Batch::of(1, 35..=40),
            Batch::of(2, FULL_SIZE).packed(2).slowest(),
        ],
    },
    Shape {
        name: "spiral",
        about: "one corridor that winds inward, in all four directions",
        make: patterns::spiral,
        suite: &[Batch::of(4, 3..=7), Batch::of(1, FULL_SIZE).packed(1)],
    },
    Shape {
        name: "maze",
        about: "branching rooms, full of walls that have one room on both sides",
        make: generators::maze,
        suite: &[
            Batch::of(20, 3..=8),
            Batch::of(4, 12..=20).packed(1),
            Batch::of(2, FULL_SIZE).packed(1),
        ],
    },
    Shape {
        name: "patches",
        about: "rooms of nearly equal size",
        make: generators::patches,
        suite: &[
            Batch::of(36, 3..=8),
            Batch::of(4, 12..=24).packed(1),
            Batch::of(2, FULL_SIZE).packed(1),
        ],
    },
    Shape {
        name: "ties",
        about: "several best walls, placed so that each wrong order of preference shows",
        make: generators::ties,
        suite: &[Batch::of(12, 3..=4), Batch::of(8, 5..=6).packed(4)],
    },
    Shape {
        name: "corner",
        about: "the one best wall is in a corner, far from the largest room",
        make: patterns::corner,
        suite: &[Batch::of(8, 6..=7), Batch::of(8, FULL_SIZE).packed(8)],
    },
    Shape {
        name: "far-end",
        about: "wide or tall, with the one best wall in the last cells",
        make: patterns::far_end,
        suite: &[Batch::of(4, 7..=12).packed(2), Batch::of(4, FULL_SIZE).packed(2)],
    },
    Shape {
        name: "comb",
        about: "one room touches most others, and the last of them is the best",
        make: patterns::comb,
        suite: &[Batch::of(3, 5..=11), Batch::of(1, FULL_SIZE).packed(1)],
    },
    Shape {
        name: "last-door",
        about: "the best two rooms are found first, but touch only in the last row",
        make: patterns::last_door,
        suite: &[Batch::of(1, 12..=15), Batch::of(1, FULL_SIZE).packed(1)],
    },
    Shape {
        name: "wings",
        about: "the two largest rooms lie along opposite edges",
        make: patterns::wings,
        suite: &[Batch::of(4, 5..=8), Batch::of(2, FULL_SIZE).packed(2)],
    },
    Shape {
        name: "halves",
        about: "two rooms, as equal as they can be",
        make: patterns::halves,
        suite: &[Batch::of(4, 2..=6), Batch::of(2, FULL_SIZE).packed(1)],
    },
    Shape {
        name: "rings",
        about: "each room surrounds the next",
        make: patterns::rings,
        suite: &[Batch::of(2, 5..=8).packed(1), Batch::of(1, FULL_SIZE)],
    },
    Shape {
        name: "well",
        about: "a shaft leads to the middle of a hall, so a search spreads all ways at once",
        make: patterns::well,
        suite: &[Batch::of(1, FULL_SIZE).packed(1)],
    },
    Shape {
        name: "nooks",
        about: "a hall full of cells with one way in, which a search that drops a step never finds",
        make: patterns::nooks,
        suite: &[Batch::of(1, FULL_SIZE).packed(1)],
    },
    Shape {
        name: "crowd",
        about: "the best two rooms are smaller than a crowd of others",
        make: patterns::crowd,
        suite: &[Batch::of(1, 10..=16), Batch::of(1, FULL_SIZE).packed(1)],
    },
    Shape {
        name: "far-ties",
        about: "two best walls, at opposite ends of neighbouring columns",
        make: patterns::far_ties,
        suite: &[Batch::of(1, FULL_SIZE).packed(1)],
    },
    Shape {
        name: "last-cell",
        about: "the last search ends on each of the 16 kinds of cell in turn",
        make: kinds::last_cell,
        suite: &[Batch::of(16, 7..=7).packed(2)],
    },
    Shape {
        name: "inner-cells",
        about: "the first and the last cell off the edge are each of the 16 kinds in turn",
        make: kinds::inner_cells,
        suite: &[Batch::of(16, 3..=5).packed(1)],
    },
];
