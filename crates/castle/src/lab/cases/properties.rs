//! What may set the castles that a program fails apart from the others, the simplest first; and
//! the answers that take no work.

use gridlab_core::Direction::{East, North};
use gridlab_core::Pos;
use gridlab_problem::{Property, TrivialAnswer};

use super::case::Case;
use super::extremes::MAX_SIDE;
use crate::lab::statement::answers::Wall;
use crate::lab::statement::reference;

pub(crate) fn all() -> Vec<Property<Case>> {
    vec![
        // The castle's shape.
        Property::new("when-not-square", |case| width(case) != height(case)),
        Property::new("when-wider", |case| width(case) > height(case)),
        Property::new("when-higher", |case| height(case) > width(case)),
        Property::new("when-one-line", |case| width(case) == 1 || height(case) == 1),
        Property::new("when-longest-side", |case| {
            width(case) == MAX_SIDE || height(case) == MAX_SIDE
        }),
        // Its rooms.
        Property::new("when-open-cell", |case| case.cells.cells().contains(&0)),
        Property::new("when-all-single", |case| reference::solve(case).largest == 1),
        Property::new("when-over-100-rooms", |case| reference::solve(case).rooms > 100),
        Property::new("when-over-255-rooms", |case| reference::solve(case).rooms > 255),
        Property::new("when-over-1000-rooms", |case| reference::solve(case).rooms > 1000),
        Property::new("when-large-room", |case| reference::solve(case).largest > 255),
        Property::new("when-wall-inside-room", has_wall_inside_room),
        // The wall to remove.
        Property::new("when-tie", |case| best_walls(case).len() > 1),
        Property::new("when-wall-upright", |case| {
            best_wall(case).is_some_and(|wall| wall.side == East)
        }),
        Property::new("when-wall-level", |case| {
            best_wall(case).is_some_and(|wall| wall.side == North)
        }),
        Property::new("when-wall-in-top-row", |case| best_wall_touches(case, |cell| cell.row == 0)),
        Property::new("when-wall-in-last-row", |case| {
            best_wall_touches(case, |cell| cell.row + 1 == height(case))
        }),
        Property::new("when-wall-in-first-column", |case| {
            best_wall_touches(case, |cell| cell.col == 0)
        }),
        Property::new("when-wall-in-last-column", |case| {
            best_wall_touches(case, |cell| cell.col + 1 == width(case))
        }),
        Property::new("when-largest-left-out", leaves_out_largest),
    ]
}

pub(crate) fn trivial_answers() -> Vec<TrivialAnswer<Case>> {
    vec![
        TrivialAnswer::new("line-rooms", "trivial-cells", |case| case.size().cells()),
        TrivialAnswer::new("line-largest", "trivial-cells", |case| case.size().cells()),
        TrivialAnswer::new("line-after-removal", "trivial-largest", |case| {
            reference::solve(case).largest
        }),
    ]
}

fn width(case: &Case) -> usize {
    case.size().width
}

fn height(case: &Case) -> usize {
    case.size().height
}

/// Every wall between two cells.
fn inner_walls(case: &Case) -> Vec<Wall> {
    let mut walls = Vec::new();
    for cell in case.size().positions() {
        for side in [North, East] {
            if case.has_wall(cell, side) && case.size().step(cell, side).is_some() {
                walls.push(Wall { cell, side });
            }
        }
    }
    walls
}

fn has_wall_inside_room(case: &Case) -> bool {
    let rooms = reference::find_rooms(case);
    inner_walls(case).into_iter().any(|wall| rooms.size_after_removing(wall).is_none())
}

/// Every wall whose removal gives the largest room.
fn best_walls(case: &Case) -> Vec<Wall> {
    let rooms = reference::find_rooms(case);
    let best_size = reference::solve(case).largest_after_removal;
    let mut walls = inner_walls(case);
    walls.retain(|&wall| rooms.size_after_removing(wall) == Some(best_size));
    walls
}

/// The best wall that `usaco` wants. A program that misses every best wall misses this one too.
fn best_wall(case: &Case) -> Option<Wall> {
    reference::solve(case).wall
}

/// The cells on the two sides of the best wall.
fn cells_at_best_wall(case: &Case) -> Option<[Pos; 2]> {
    let wall = best_wall(case)?;
    let behind = case.size().step(wall.cell, wall.side)?;
    Some([wall.cell, behind])
}

fn best_wall_touches(case: &Case, is_wanted: impl Fn(Pos) -> bool) -> bool {
    cells_at_best_wall(case).is_some_and(|[near, far]| is_wanted(near) || is_wanted(far))
}

fn leaves_out_largest(case: &Case) -> bool {
    let Some(cells) = cells_at_best_wall(case) else { return false };
    let rooms = reference::find_rooms(case);
    let joined = cells.map(|cell| rooms.room_of[cell]);
    let largest = rooms.largest();
    (0..rooms.sizes.len()).any(|room| rooms.sizes[room] == largest && !joined.contains(&room))
}
