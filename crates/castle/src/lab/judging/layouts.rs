//! The generators. Each is a rule for where walls stand, or for which room a cell is in.

use std::cmp::Reverse;

use castle::JUDGE;
use gridlab_core::Direction::{East, North};
use gridlab_core::{DisjointSets, Pos, Size};
use gridlab_harness::judging::Draw;

use crate::lab::case::Case;
use crate::lab::reference;

pub(super) fn square(draw: &mut Draw, density: usize) -> Case {
    scattered(Size::square(draw.size), density, draw)
}

pub(super) fn oblong(draw: &mut Draw) -> Case {
    scattered(rectangle(draw), draw.within(35..=85), draw)
}

pub(super) fn row(draw: &mut Draw) -> Case {
    scattered(Size { width: draw.size, height: 1 }, draw.within(20..=70), draw)
}

pub(super) fn column(draw: &mut Draw) -> Case {
    scattered(Size { width: 1, height: draw.size }, draw.within(20..=70), draw)
}

pub(super) fn halls(draw: &mut Draw) -> Case {
    // An odd width, so that halls do not line up with a machine's words.
    let width = (draw.size / 4).clamp(2, 37);
    let hall = |pos: Pos| (pos.row / width, pos.col / width);
    walled(Size::square(draw.size), |a, b| hall(a) != hall(b) && !draw.chance(1))
}

pub(super) fn open(draw: &mut Draw) -> Case {
    let at = [draw.size - 1, 0, draw.size / 2][draw.in_turn(3)];
    rooms(Size::square(draw.size), 0, |pos| pos == Pos::new(at, at))
}

pub(super) fn snake(draw: &mut Draw) -> Case {
    let last = draw.size - 1;
    let step = |Pos { row, col }| row * draw.size + if row % 2 == 0 { col } else { last - col };
    corridor(draw, step)
}

pub(super) fn spiral(draw: &mut Draw) -> Case {
    corridor(draw, |pos| {
        let ring = ring(draw.size, pos);
        let (side, along) = (draw.size - 2 * ring, pos.row + pos.col - 2 * ring);
        let outside = draw.size.pow(2) - side.pow(2);
        outside + if pos.row <= pos.col { along } else { 4 * (side - 1) - along }
    })
}

pub(super) fn maze(draw: &mut Draw) -> Case {
    let (size, doors) = (Size::square(draw.size), draw.within(55..=80));
    let mut joined = DisjointSets::new(size.cells());
    walled(size, |a, b| !(draw.chance(doors) && joined.join(size.index(a), size.index(b))))
}

pub(super) fn patches(draw: &mut Draw) -> Case {
    let (size, most) = (rectangle(draw), draw.within(2..=draw.size + 2));
    let mut joined = DisjointSets::new(size.cells());
    walled(size, |a, b| {
        let (a, b) = (size.index(a), size.index(b));
        let fits = joined.size(a) + joined.size(b) <= most;
        joined.root(a) != joined.root(b) && !(fits && draw.chance(60) && joined.join(a, b))
    })
}

/// Looks for best walls of which the right one is neither the southmost nor the only one in its
/// column. In turn it shares its cell with an east wall, or is an east wall below a north one.
pub(super) fn ties(draw: &mut Draw) -> Case {
    let side = [North, East][draw.in_turn(2)];
    draw.best_of(20_000 / draw.size.pow(2).max(50), patches, |case| {
        let (best, rooms) = (reference::solve(case).largest_after_removal, reference::rooms(case));
        let sides = case.size().positions().flat_map(|cell| [(cell, North), (cell, East)]);
        let mut walls = Vec::from_iter(sides.filter(|&(cell, side)| {
            let pair = case.size().step(cell, side).map(|next| (rooms.of[cell], rooms.of[next]));
            pair.is_some_and(|(a, b)| a != b && rooms.sizes[a] + rooms.sizes[b] == best)
        }));
        walls.sort_by_key(|&(cell, side)| (cell.col, Reverse(cell.row), side));
        let Some((&(first, first_side), rest)) = walls.split_first() else { return 0 };
        let has_rival = |&(cell, other): &(Pos, _)| {
            other != side && if side == North { cell == first } else { cell.col == first.col }
        };
        4 * usize::from(first_side == side && rest.iter().any(has_rival))
            + 2 * usize::from(rest.iter().any(|(cell, _)| cell.row > first.row))
            + usize::from(
                rest.iter().any(|(cell, _)| cell.col == first.col && cell.row < first.row),
            )
    })
}

/// ```text
/// b a a a . .     Joining `a` and `b` gives 6, and they share one wall. The largest room, `c`,
/// b . . . . .     touches only closets.
/// b . . . . .
/// . . . . c c
/// . . . . c c
/// ```
pub(super) fn corner(draw: &mut Draw) -> Case {
    let last = draw.size - 1;
    rooms(Size::square(draw.size), draw.in_turn(8), |pos| match pos {
        Pos { row: 0, col: 1..=3 } => Pos::new(0, 1),
        Pos { row: 0..=2, col: 0 } => Pos::new(0, 0),
        Pos { row, col } if row.min(col) + 1 >= last => Pos::new(last, last),
        closet => closet,
    })
}

pub(super) fn far_end(draw: &mut Draw) -> Case {
    let size = Size { width: draw.size, height: draw.within(draw.size.min(2)..=draw.size / 3) };
    // Mirrored both ways, the first cells are the last.
    rooms(size, 0b110 + draw.in_turn(2), |pos| match pos {
        Pos { row: 0, col: col @ 0..=3 } => Pos::new(0, col / 2),
        closet => closet,
    })
}

pub(super) fn comb(draw: &mut Draw) -> Case {
    let last = draw.size - 1;
    rooms(Size::square(draw.size), 0, |pos| match pos {
        Pos { row, col } if row == 0 || col % 3 == 1 => Pos::new(0, 0),
        Pos { row, col } if row == last && col == last / 3 * 3 => Pos::new(row - 1, col),
        closet => closet,
    })
}

/// Beside a comb, whose many pairs of rooms use up the keys and slots that a program has for pairs.
pub(super) fn last_door(draw: &mut Draw) -> Case {
    let (last, comb_end, gap) = (draw.size - 1, draw.size / 7 * 2 + 1, draw.size * 2 / 3);
    rooms(Size::square(draw.size), 0, |pos| match pos {
        Pos { row, col } if col < comb_end && (row == 0 || col % 2 == 0) => Pos::new(0, 0),
        Pos { row, col } if col <= comb_end || col == gap && row < last => pos,
        Pos { col, .. } => Pos::new(0, if col <= gap { comb_end + 1 } else { last }),
    })
}

pub(super) fn wings(draw: &mut Draw) -> Case {
    let west = draw.within(draw.size / 4..=draw.size / 3);
    let east = (draw.size - draw.size * 2 / 5).max(west);
    rooms(Size::square(draw.size), draw.in_turn(2), |pos| match pos.col {
        col if col < west => Pos::new(0, 0),
        col if col >= east => Pos::new(0, east),
        col => Pos::new(pos.row / 2, col),
    })
}

pub(super) fn halves(draw: &mut Draw) -> Case {
    rooms(Size::square(draw.size), draw.in_turn(2), |pos| pos.col < draw.size / 2)
}

pub(super) fn rings(draw: &mut Draw) -> Case {
    rooms(Size::square(draw.size), 0, |pos| ring(draw.size, pos))
}

pub(super) fn well(draw: &mut Draw) -> Case {
    let middle = draw.size / 2;
    let in_shaft = |Pos { row, col }| row == 0 && col <= middle || col == middle && row < middle;
    walled(Size::square(draw.size), |a, b| {
        in_shaft(a) != in_shaft(b) && b != Pos::new(middle, middle)
    })
}

pub(super) fn nooks(draw: &mut Draw) -> Case {
    let is_nook = |pos: Pos| pos.row % 3 == 1 && pos.col % 3 == 1;
    let door = |pos: Pos| (pos.row / 3 + pos.col / 3) % 4;
    walled(Size::square(draw.size), |a, b| {
        let way = usize::from(a.row == b.row);
        is_nook(a) && door(a) != way || is_nook(b) && door(b) != 2 + way
    })
}

/// Rooms of 4 cells touch only closets; two rooms of 3 touch each other.
pub(super) fn crowd(draw: &mut Draw) -> Case {
    rooms(Size::square(draw.size), 0b110, |pos| match pos {
        Pos { row: 0, col: col @ 0..=5 } => Pos::new(0, col / 3 * 3),
        Pos { row, col } if row >= 3 && row % 3 < 2 && col % 3 < 2 => {
            Pos::new(row / 3 * 3, col / 3 * 3)
        }
        closet => closet,
    })
}

pub(super) fn far_ties(draw: &mut Draw) -> Case {
    let (middle, last) = (draw.size / 2, draw.size - 1);
    rooms(Size::square(draw.size), 0, |pos| match pos {
        Pos { row: row @ 0..=3, col } if col == middle => Pos::new(row / 2 * 2, col),
        Pos { row, col } if col == middle + 1 && row + 4 > last => {
            Pos::new(last - (last - row) / 2 * 2, col)
        }
        closet => closet,
    })
}

fn ring(side: usize, Pos { row, col }: Pos) -> usize {
    row.min(col).min(side - 1 - row.max(col))
}

/// Wide and tall in turn.
fn rectangle(draw: &mut Draw) -> Size {
    let (long, short) = (draw.size, draw.within(draw.size.min(2)..=draw.size - 1));
    [Size { width: long, height: short }, Size { width: short, height: long }][draw.in_turn(2)]
}

fn scattered(size: Size, density: usize, draw: &mut Draw) -> Case {
    walled(size, |_, _| draw.chance(density))
}

/// Leads through the cells in the order of `step`, and walls off the last.
fn corridor(draw: &Draw, step: impl Fn(Pos) -> usize) -> Case {
    let size = Size::square(draw.size);
    turned(size, draw.in_turn(8), |a, b| {
        step(a).abs_diff(step(b)) != 1 || step(a).max(step(b)) == size.cells() - 1
    })
}

fn rooms<Room: PartialEq>(size: Size, symmetry: usize, room: impl Fn(Pos) -> Room) -> Case {
    turned(size, symmetry, |a, b| room(a) != room(b))
}

/// The bits of `symmetry` swap rows with columns, mirror the rows, and mirror the columns.
fn turned(size: Size, symmetry: usize, has_wall: impl Fn(Pos, Pos) -> bool) -> Case {
    let ([swaps, mirrors_rows, mirrors_cols], Size { width, height }) =
        ([1, 2, 4].map(|bit| symmetry & bit != 0), size);
    let source = |pos: Pos| {
        let (row, col) = if swaps { (pos.col, pos.row) } else { (pos.row, pos.col) };
        let row = if mirrors_rows { height - 1 - row } else { row };
        Pos::new(row, if mirrors_cols { width - 1 - col } else { col })
    };
    let size = if swaps { Size { width: height, height: width } } else { size };
    walled(size, |a, b| has_wall(source(a), source(b)))
}

/// Asks `has_wall` about each pair of neighbours, and makes sure of the two rooms a test needs.
fn walled(size: Size, mut has_wall: impl FnMut(Pos, Pos) -> bool) -> Case {
    let case = Case::from_walls(size, |pos, side| {
        size.step(pos, side).is_none_or(|next| has_wall(pos, next))
    });
    if size.cells() > JUDGE.cells || reference::rooms(&case).sizes.len() > 1 {
        return case;
    }
    Case::from_walls(size, |pos, side| pos == Pos::new(0, 0) || case.has_wall(pos, side))
}
