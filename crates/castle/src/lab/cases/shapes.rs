//! The table of shapes, and how many of each go into the suite and into every pack.

use std::ops::RangeInclusive;

use castle::CAPACITY;
use gridlab_problem::{Batch, Knob, Shape};

use super::case::Case;
use super::extremes::MAX_SIDE;
use super::{generators, kinds, patterns};

/// What `gen --size` sets.
pub(crate) const SIZE: Knob = Knob {
    about: "the castle's longer side",
    capacity: 1..=CAPACITY.cells.isqrt(),
    is_power_of_two: false,
    usual: MAX_SIDE,
};

const FULL_SIZE: RangeInclusive<usize> = MAX_SIDE..=MAX_SIDE;

pub(crate) const ALL: &[Shape<Case>] = &[
    Shape::new("random", |draw| generators::square(draw, 50))
        .about("each inner wall stands half the time")
        .suite(&[Batch::of(24, 2..=6), Batch::of(3, 10..=35), Batch::of(2, FULL_SIZE).packed(1)]),
    Shape::new("cells", |draw| generators::square(draw, 90))
        .about("nine walls in ten stand, so rooms are many and tiny")
        .suite(&[Batch::of(6, 3..=7), Batch::of(2, 17..=35), Batch::of(1, FULL_SIZE).packed(1)]),
    Shape::new("halls", generators::halls)
        .about("wide square halls with a few doors")
        .suite(&[Batch::of(4, 4..=12), Batch::of(1, FULL_SIZE).packed(1)]),
    Shape::new("oblong", generators::oblong)
        .about("wide or tall, with walls of any density")
        .suite(&[
            Batch::of(80, 3..=6),
            Batch::of(16, 7..=14).packed(2),
            Batch::of(4, FULL_SIZE).packed(2),
        ]),
    Shape::new("row", generators::row).about("a single row").suite(&[
        Batch::of(1, 2..=2).packed(1),
        Batch::of(10, 3..=12),
        Batch::of(3, FULL_SIZE).packed(1),
    ]),
    Shape::new("column", generators::column).about("a single column").suite(&[
        Batch::of(1, 2..=2).packed(1),
        Batch::of(10, 3..=12),
        Batch::of(3, FULL_SIZE).packed(1),
    ]),
    Shape::new("closets", |draw| generators::square(draw, 100))
        .about("every cell is a room: the most rooms, and every wall a tie")
        .suite(&[Batch::of(2, 2..=4).packed(1), Batch::of(1, FULL_SIZE).packed(1)]),
    Shape::new("open", patterns::open)
        .about("no walls but those of one closet: the largest room, and the widest search")
        .suite(&[Batch::of(6, 3..=5).packed(1), Batch::of(3, FULL_SIZE).packed(3)]),
    Shape::new("snake", patterns::snake)
        .about("one winding corridor with a closet at its end: the deepest search")
        .suite(&[
            Batch::of(8, 3..=6),
            Batch::of(1, 35..=40),
            Batch::of(2, FULL_SIZE).packed(2).slowest(),
        ]),
    Shape::new("spiral", patterns::spiral)
        .about("one corridor that winds inward, in all four directions")
        .suite(&[Batch::of(4, 3..=7), Batch::of(1, FULL_SIZE).packed(1)]),
    Shape::new("maze", generators::maze)
        .about("branching rooms, full of walls that have one room on both sides")
        .suite(&[
            Batch::of(20, 3..=8),
            Batch::of(4, 12..=20).packed(1),
            Batch::of(2, FULL_SIZE).packed(1),
        ]),
    Shape::new("patches", generators::patches).about("rooms of nearly equal size").suite(&[
        Batch::of(36, 3..=8),
        Batch::of(4, 12..=24).packed(1),
        Batch::of(2, FULL_SIZE).packed(1),
    ]),
    Shape::new("ties", generators::ties)
        .about("several best walls, placed so that each wrong order of preference shows")
        .suite(&[Batch::of(12, 3..=4), Batch::of(8, 5..=6).packed(4)]),
    Shape::new("corner", patterns::corner)
        .about("the one best wall is in a corner, far from the largest room")
        .suite(&[Batch::of(8, 6..=7), Batch::of(8, FULL_SIZE).packed(8)]),
    Shape::new("far-end", patterns::far_end)
        .about("wide or tall, with the one best wall in the last cells")
        .suite(&[Batch::of(4, 7..=12).packed(2), Batch::of(4, FULL_SIZE).packed(2)]),
    Shape::new("comb", patterns::comb)
        .about("one room touches most others, and the last of them is the best")
        .suite(&[Batch::of(3, 5..=11), Batch::of(1, FULL_SIZE).packed(1)]),
    Shape::new("last-door", patterns::last_door)
        .about("the best two rooms are found first, but touch only in the last row")
        .suite(&[Batch::of(1, 12..=15), Batch::of(1, FULL_SIZE).packed(1)]),
    Shape::new("wings", patterns::wings)
        .about("the two largest rooms lie along opposite edges")
        .suite(&[Batch::of(4, 5..=8), Batch::of(2, FULL_SIZE).packed(2)]),
    Shape::new("halves", patterns::halves)
        .about("two rooms, as equal as they can be")
        .suite(&[Batch::of(4, 2..=6), Batch::of(2, FULL_SIZE).packed(1)]),
    Shape::new("rings", patterns::rings)
        .about("each room surrounds the next")
        .suite(&[Batch::of(2, 5..=8).packed(1), Batch::of(1, FULL_SIZE)]),
    Shape::new("well", patterns::well)
        .about("a shaft leads to the middle of a hall, so a search spreads all ways at once")
        .suite(&[Batch::of(1, FULL_SIZE).packed(1)]),
    Shape::new("nooks", patterns::nooks)
        .about("a hall full of cells with one way in, which a search that drops a step never finds")
        .suite(&[Batch::of(1, FULL_SIZE).packed(1)]),
    Shape::new("crowd", patterns::crowd)
        .about("the best two rooms are smaller than a crowd of others")
        .suite(&[Batch::of(1, 10..=16), Batch::of(1, FULL_SIZE).packed(1)]),
    Shape::new("far-ties", patterns::far_ties)
        .about("two best walls, at opposite ends of neighbouring columns")
        .suite(&[Batch::of(1, FULL_SIZE).packed(1)]),
    Shape::new("last-cell", kinds::last_cell)
        .about("the last search ends on each of the 16 kinds of cell in turn")
        .suite(&[Batch::of(16, 7..=7).packed(2)]),
    Shape::new("inner-cells", kinds::inner_cells)
        .about("the first and the last cell off the edge are each of the 16 kinds in turn")
        .suite(&[Batch::of(16, 3..=5).packed(1)]),
];
