//! Castles that put each of the 16 kinds of cell in a telling place. They catch a program that goes
//! on using one cell's walls, such as those of the cell at which its last search ended.
//!
//! A kind is a cell's number, from 0 to 15. Successive seeds take them in turn.

use gridlab_core::Direction::{self, North, South};
use gridlab_core::{Pos, Size};
use gridlab_problem::Draw;

use super::builders::from_walls;
use super::case::{Case, wall_bit};

const KINDS: usize = 16;

/// The last room. Each digit is the number of steps from its first cell, and two cells are joined if
/// their digits are one apart. So the `6` is the farthest cell, whichever of its walls stand.
const LAST_ROOM: [&[u8; 4]; 4] = [b"0123", b"1254", b"2565", b"345."];
/// The `6`.
const FARTHEST: Pos = Pos::new(2, 2);

/// The last room lies on the south edge, one cell from the east. Its best wall runs in a direction
/// in which its farthest cell has none, if there is such a direction.
///
/// ```text
/// a a a a a a c        a a a a a a c
/// a a a a a a c        a a a a a a c
/// a a a a a a c        a a c c c c c
/// b b 0 1 2 3 c        a a 0 1 2 3 c
/// b b 1 2 5 4 c        a a 1 2 5 4 c
/// b b 2 5 6 5 c        a a 2 5 6 5 c
/// b b 3 4 5 c c        a a 3 4 5 c c
/// ```
pub(crate) fn last_cell(draw: &mut Draw) -> Case {
    let kind = draw.in_turn(KINDS) as u8;
    let has_best_wall_north = kind & (wall_bit(North) | wall_bit(South)) == 0;
    let top = draw.size.saturating_sub(4);
    let left = draw.size.saturating_sub(5);
    let farthest = Pos::new(top + FARTHEST.row, left + FARTHEST.col);

    // A digit in the last room, and a letter for each other room.
    let label = |pos: Pos| match (pos.row.checked_sub(top), pos.col.checked_sub(left)) {
        (_, Some(4..)) => b'c',
        (Some(row), Some(col)) if LAST_ROOM[row][col] == b'.' => b'c',
        (Some(row), Some(col)) => LAST_ROOM[row][col],
        (Some(_), None) if has_best_wall_north => b'b',
        (None, Some(_)) if !has_best_wall_north && pos.row + 1 == top => b'c',
        _ => b'a',
    };
    from_walls(Size::square(draw.size), |a, b| {
        let is_in_last_room = label(a).is_ascii_digit();
        let usual_wall = label(a).abs_diff(label(b)) != u8::from(is_in_last_room);
        wall_of(farthest, kind, a, b).unwrap_or(usual_wall)
    })
}

/// Random walls, but for the two cells that are one step in from the first and the last corner.
pub(crate) fn inner_cells(draw: &mut Draw) -> Case {
    let kind = draw.in_turn(KINDS) as u8;
    let first = Pos::new(1, 1);
    let last = Pos::new(draw.size.saturating_sub(2), draw.size.saturating_sub(2));
    from_walls(Size::square(draw.size), |a, b| {
        let fixed = wall_of(first, kind, a, b).or(wall_of(last, kind, a, b));
        fixed.unwrap_or_else(|| draw.chance(50))
    })
}

/// If `cell` is `a` or `b`, whether its `kind` has a wall between them. `a` is north or west of `b`.
fn wall_of(cell: Pos, kind: u8, a: Pos, b: Pos) -> Option<bool> {
    let toward_b = if a.row == b.row { Direction::East } else { South };
    let side = if cell == a { toward_b } else { toward_b.opposite() };
    [a, b].contains(&cell).then_some(kind & wall_bit(side) != 0)
}

#[cfg(test)]
mod tests {
    use std::collections::VecDeque;

    use super::*;
    use crate::lab::reference;

    /// The last cell that a breadth-first search of the last room takes from its queue.
    fn last_cell_searched(case: &Case) -> Pos {
        let rooms = reference::find_rooms(case);
        let is_in_last_room = |pos: &Pos| rooms.room_of[*pos] + 1 == rooms.sizes.len();
        let mut found = vec![case.size().positions().find(is_in_last_room).unwrap()];
        let mut queue = VecDeque::from(found.clone());
        while let Some(pos) = queue.pop_front() {
            for side in Direction::ALL.into_iter().filter(|&side| !case.has_wall(pos, side)) {
                let next = case.size().step(pos, side).unwrap();
                if !found.contains(&next) {
                    found.push(next);
                    queue.push_back(next);
                }
            }
        }
        found[found.len() - 1]
    }

    #[test]
    fn each_kind_comes_last_and_first() {
        for kind in 0..16 {
            let case = last_cell(&mut Draw::new(kind.into(), 7, 0));
            assert_eq!(case.cells[last_cell_searched(&case)], kind);
            let case = inner_cells(&mut Draw::new(kind.into(), 5, 0));
            assert_eq!([1, 3].map(|line| case.cells[Pos::new(line, line)]), [kind; 2]);
        }
    }
}
