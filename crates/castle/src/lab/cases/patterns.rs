//! Castles drawn by a rule, each aimed at one weakness of a program.
//!
//! Most rules label each cell with one cell of its room. A cell that is its own label, and no other
//! cell's, is a closet: a room of one cell. The diagrams show a closet as a dot.

use gridlab_core::Direction::{East, North, South, West};
use gridlab_core::{Pos, Size};
use gridlab_problem::Draw;

use super::builders::{Symmetry, corridor, from_rooms, from_walls};
use super::case::Case;

/// No inner walls but those of one closet, which is in turn the last cell, the first and the middle.
pub(crate) fn open(draw: &mut Draw) -> Case {
    let places = [draw.size - 1, 0, draw.size / 2];
    let place = places[draw.in_turn(places.len())];
    let closet = Pos::new(place, place);
    from_rooms(Size::square(draw.size), Symmetry::NONE, |pos| pos == closet)
}

/// A corridor that runs along each row, and turns round at its end.
pub(crate) fn snake(draw: &mut Draw) -> Case {
    let side = draw.size;
    corridor(draw, |Pos { row, col }| {
        let steps_in_row = if row % 2 == 0 { col } else { side - 1 - col };
        row * side + steps_in_row
    })
}

/// A corridor that goes clockwise round each ring, from the outside in.
pub(crate) fn spiral(draw: &mut Draw) -> Case {
    let side = draw.size;
    corridor(draw, |pos| {
        let ring = ring_of(side, pos);
        let ring_side = side - 2 * ring;
        let cells_outside = side.pow(2) - ring_side.pow(2);
        let from_corner = (pos.row - ring) + (pos.col - ring);
        // The north and east sides lead away from the ring's first corner; the other two lead back.
        if pos.row <= pos.col {
            cells_outside + from_corner
        } else {
            let ring_length = 4 * (ring_side - 1);
            cells_outside + ring_length - from_corner
        }
    })
}

/// The one best wall is in a corner, far from the largest room.
///
/// ```text
/// b a a a . .     Joining `a` and `b` gives 6, and they share one wall. The largest room, `c`,
/// b . . . . .     touches only closets.
/// b . . . . .
/// . . . . c c
/// . . . . c c
/// ```
pub(crate) fn corner(draw: &mut Draw) -> Case {
    let last = draw.size - 1;
    from_rooms(Size::square(draw.size), Symmetry::each_in_turn(draw), |pos| match pos {
        Pos { row: 0, col: 1..=3 } => Pos::new(0, 1),
        Pos { row: 0..=2, col: 0 } => Pos::new(0, 0),
        Pos { row, col } if row + 1 >= last && col + 1 >= last => Pos::new(last, last),
        closet => closet,
    })
}

/// A wide or tall castle of closets, whose last four cells are two rooms of two.
pub(crate) fn far_end(draw: &mut Draw) -> Case {
    let height = draw.within(draw.size.min(2)..=draw.size / 3);
    let size = Size { width: draw.size, height };
    let symmetry = Symmetry::HALF_TURN.transposed_in_turn(draw);
    from_rooms(size, symmetry, |pos| match pos {
        Pos { row: 0, col: 0..=1 } => Pos::new(0, 0),
        Pos { row: 0, col: 2..=3 } => Pos::new(0, 1),
        closet => closet,
    })
}

/// One room touches most others, and the last of them is the best to join.
///
/// ```text
/// a a a a a
/// . a . . a
/// . a . b a
/// . a . b a
/// ```
pub(crate) fn comb(draw: &mut Draw) -> Case {
    let last = draw.size - 1;
    let best_col = last / 3 * 3;
    from_rooms(Size::square(draw.size), Symmetry::NONE, |pos| match pos {
        Pos { row, col } if row == 0 || col % 3 == 1 => Pos::new(0, 0),
        Pos { row, col } if row == last && col == best_col => Pos::new(row - 1, col),
        closet => closet,
    })
}

/// The best two rooms touch only in the last row.
///
/// ```text
/// a a a a a . b b b . c c     The comb `a` comes first. Its many pairs of rooms use up the keys
/// a . a . a . b b b . c c     and slots that a program has for pairs.
/// a . a . a . b b b b c c
/// ```
pub(crate) fn last_door(draw: &mut Draw) -> Case {
    let last = draw.size - 1;
    let comb_width = draw.size / 7 * 2 + 1;
    let gap_col = draw.size * 2 / 3;
    from_rooms(Size::square(draw.size), Symmetry::NONE, |pos| {
        let is_in_comb = pos.col < comb_width && (pos.row == 0 || pos.col % 2 == 0);
        let is_in_gap = pos.col == gap_col && pos.row < last;
        if is_in_comb {
            Pos::new(0, 0)
        } else if pos.col <= comb_width || is_in_gap {
            pos
        } else if pos.col <= gap_col {
            Pos::new(0, comb_width + 1)
        } else {
            Pos::new(0, last)
        }
    })
}

/// Two large rooms along opposite edges, with rooms of two cells between them.
pub(crate) fn wings(draw: &mut Draw) -> Case {
    let west_end = draw.within(draw.size / 4..=draw.size / 3);
    let east_width = draw.size * 2 / 5;
    let east_start = (draw.size - east_width).max(west_end);
    let symmetry = Symmetry::NONE.transposed_in_turn(draw);
    from_rooms(Size::square(draw.size), symmetry, |pos| match pos.col {
        col if col < west_end => Pos::new(0, 0),
        col if col >= east_start => Pos::new(0, east_start),
        col => Pos::new(pos.row / 2, col),
    })
}

/// Two rooms, as equal as they can be.
pub(crate) fn halves(draw: &mut Draw) -> Case {
    let symmetry = Symmetry::NONE.transposed_in_turn(draw);
    from_rooms(Size::square(draw.size), symmetry, |pos| pos.col < draw.size / 2)
}

/// Each room surrounds the next.
pub(crate) fn rings(draw: &mut Draw) -> Case {
    from_rooms(Size::square(draw.size), Symmetry::NONE, |pos| ring_of(draw.size, pos))
}

/// A shaft runs from the first cell along the top row and down, and opens into the middle of a hall.
pub(crate) fn well(draw: &mut Draw) -> Case {
    let middle = draw.size / 2;
    let opening = Pos::new(middle, middle);
    let is_in_shaft =
        |Pos { row, col }| (row == 0 && col <= middle) || (col == middle && row < middle);
    from_walls(Size::square(draw.size), |a, b| is_in_shaft(a) != is_in_shaft(b) && b != opening)
}

/// A hall in which the middle cell of every 3 by 3 block has three walls and one door.
pub(crate) fn nooks(draw: &mut Draw) -> Case {
    let doors = [South, East, North, West];
    let is_closed = |pos: Pos, side| {
        let is_nook = pos.row % 3 == 1 && pos.col % 3 == 1;
        let door = doors[(pos.row / 3 + pos.col / 3) % doors.len()];
        is_nook && side != door
    };
    from_walls(Size::square(draw.size), |a, b| {
        let side = if a.row == b.row { East } else { South };
        is_closed(a, side) || is_closed(b, side.opposite())
    })
}

/// Many rooms of 4 cells touch only closets, and the last two rooms, of 3, touch each other.
pub(crate) fn crowd(draw: &mut Draw) -> Case {
    from_rooms(Size::square(draw.size), Symmetry::HALF_TURN, |pos| match pos {
        Pos { row: 0, col: 0..=2 } => Pos::new(0, 0),
        Pos { row: 0, col: 3..=5 } => Pos::new(0, 3),
        Pos { row, col } if row >= 3 && row % 3 < 2 && col % 3 < 2 => {
            Pos::new(row - row % 3, col - col % 3)
        }
        closet => closet,
    })
}

/// Two rooms of 2 cells at the top of the middle column, and two at the bottom of the next column.
pub(crate) fn far_ties(draw: &mut Draw) -> Case {
    let middle = draw.size / 2;
    let last = draw.size - 1;
    from_rooms(Size::square(draw.size), Symmetry::NONE, |pos| {
        let rows_below = last - pos.row;
        if pos.col == middle && pos.row < 4 {
            Pos::new(pos.row - pos.row % 2, pos.col)
        } else if pos.col == middle + 1 && rows_below < 4 {
            Pos::new(pos.row + rows_below % 2, pos.col)
        } else {
            pos
        }
    })
}

/// How far `pos` is from the nearest edge of a square.
fn ring_of(side: usize, pos: Pos) -> usize {
    let to_north_or_west = pos.row.min(pos.col);
    let to_south_or_east = side - 1 - pos.row.max(pos.col);
    to_north_or_west.min(to_south_or_east)
}
