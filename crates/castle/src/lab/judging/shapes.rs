//! The table of shapes, and how many of each go into the suite and into every pack.

use std::ops::RangeInclusive;

use castle::JUDGE;
use gridlab_harness::judging::{Batch, Shape};

use super::layouts;
use crate::lab::case::Case;

const FULL: RangeInclusive<usize> = JUDGE.side..=JUDGE.side;

pub(super) const ALL: &[Shape<Case>] = &[
    Shape {
        name: "random",
        about: "each inner wall stands half the time",
        make: |draw| layouts::square(draw, 50),
        suite: &[Batch::of(24, 2..=6), Batch::of(3, 10..=35), Batch::of(2, FULL).packed(1)],
    },
    Shape {
        name: "cells",
        about: "nine walls in ten stand, so rooms are many and tiny",
        make: |draw| layouts::square(draw, 90),
        suite: &[Batch::of(6, 3..=7), Batch::of(2, 17..=35), Batch::of(1, FULL).packed(1)],
    },
    Shape {
        name: "halls",
        about: "wide square halls with a few doors",
        make: layouts::halls,
        suite: &[Batch::of(4, 4..=12), Batch::of(1, FULL).packed(1)],
    },
    Shape {
        name: "oblong",
        about: "wide or tall, with walls of any density",
        make: layouts::oblong,
        suite: &[
            Batch::of(80, 3..=6),
            Batch::of(16, 7..=14).packed(2),
            Batch::of(4, FULL).packed(2),
        ],
    },
    Shape {
        name: "row",
        about: "a single row",
        make: layouts::row,
        suite: &[
            Batch::of(1, 2..=2).packed(1),
            Batch::of(10, 3..=12),
            Batch::of(3, FULL).packed(1),
        ],
    },
    Shape {
        name: "column",
        about: "a single column",
        make: layouts::column,
        suite: &[
            Batch::of(1, 2..=2).packed(1),
            Batch::of(10, 3..=12),
            Batch::of(3, FULL).packed(1),
        ],
    },
    Shape {
        name: "closets",
        about: "every cell is a room: the most rooms, and every wall a tie",
        make: |draw| layouts::square(draw, 100),
        suite: &[Batch::of(2, 2..=4).packed(1), Batch::of(1, FULL).packed(1)],
    },
    Shape {
        name: "open",
        about: "no walls but those of one closet: the largest room, and the widest search",
        make: layouts::open,
        suite: &[Batch::of(6, 3..=5).packed(1), Batch::of(3, FULL).packed(3)],
    },
    Shape {
        name: "snake",
        about: "one winding corridor with a closet at its end: the deepest search",
        make: layouts::snake,
        suite: &[
            Batch::of(8, 3..=6),
            Batch::of(1, 35..=40),
            Batch::of(2, FULL).packed(2).slowest(),
        ],
    },
    Shape {
        name: "spiral",
        about: "one corridor that winds inward, in all four directions",
        make: layouts::spiral,
        suite: &[Batch::of(4, 3..=7), Batch::of(1, FULL).packed(1)],
    },
    Shape {
        name: "maze",
        about: "branching rooms, full of walls that have one room on both sides",
        make: layouts::maze,
        suite: &[
            Batch::of(20, 3..=8),
            Batch::of(4, 12..=20).packed(1),
            Batch::of(2, FULL).packed(1),
        ],
    },
    Shape {
        name: "patches",
        about: "rooms of nearly equal size",
        make: layouts::patches,
        suite: &[
            Batch::of(36, 3..=8),
            Batch::of(4, 12..=24).packed(1),
            Batch::of(2, FULL).packed(1),
        ],
    },
    Shape {
        name: "ties",
        about: "several best walls, placed so that each wrong order of preference shows",
        make: layouts::ties,
        suite: &[Batch::of(12, 3..=4), Batch::of(8, 5..=6).packed(4)],
    },
    Shape {
        name: "corner",
        about: "the one best wall is in a corner, far from the largest room",
        make: layouts::corner,
        suite: &[Batch::of(8, 6..=7), Batch::of(8, FULL).packed(8)],
    },
    Shape {
        name: "far-end",
        about: "wide or tall, with the one best wall in the last cells",
        make: layouts::far_end,
        suite: &[Batch::of(4, 7..=12).packed(2), Batch::of(4, FULL).packed(2)],
    },
    Shape {
        name: "comb",
        about: "one room touches most others, and the last of them is the best",
        make: layouts::comb,
        suite: &[Batch::of(3, 5..=11), Batch::of(1, FULL).packed(1)],
    },
    Shape {
        name: "last-door",
        about: "the best two rooms are found first, but touch only in the last row",
        make: layouts::last_door,
        suite: &[Batch::of(1, 12..=15), Batch::of(1, FULL).packed(1)],
    },
    Shape {
        name: "wings",
        about: "the two largest rooms lie along opposite edges",
        make: layouts::wings,
        suite: &[Batch::of(4, 5..=8), Batch::of(2, FULL).packed(2)],
    },
    Shape {
        name: "halves",
        about: "two rooms, as equal as they can be",
        make: layouts::halves,
        suite: &[Batch::of(4, 2..=6), Batch::of(2, FULL).packed(1)],
    },
    Shape {
        name: "rings",
        about: "each room surrounds the next",
        make: layouts::rings,
        suite: &[Batch::of(2, 5..=8).packed(1), Batch::of(1, FULL)],
    },
    Shape {
        name: "well",
        about: "a shaft leads to the middle of a hall, so a search spreads all ways at once",
        make: layouts::well,
        suite: &[Batch::of(1, FULL).packed(1)],
    },
    Shape {
        name: "nooks",
        about: "a hall full of cells with one way in, which a search that drops a step never finds",
        make: layouts::nooks,
        suite: &[Batch::of(1, FULL).packed(1)],
    },
    Shape {
        name: "crowd",
        about: "the best two rooms are smaller than a crowd of others",
        make: layouts::crowd,
        suite: &[Batch::of(1, 10..=16), Batch::of(1, FULL).packed(1)],
    },
    Shape {
        name: "far-ties",
        about: "two best walls, at opposite ends of neighbouring columns",
        make: layouts::far_ties,
        suite: &[Batch::of(1, FULL).packed(1)],
    },
];
