//! Random castles. Those drawn by a rule are in `patterns.rs`.
//!
//! A seed must always give the same castle, so the order of the random draws must not change.

use gridlab_core::Direction::{self, East, North};
use gridlab_core::{DisjointSets, Pos, Size};
use gridlab_problem::Draw;

use super::builders::from_walls;
use super::case::Case;
use crate::lab::statement::answers::Wall;
use crate::lab::statement::reference;

/// A square in which each inner wall stands `wall_percent` times in a hundred.
pub(crate) fn square(draw: &mut Draw, wall_percent: usize) -> Case {
    random_walls(draw, Size::square(draw.size), wall_percent)
}

/// A wide or tall castle, with few walls or many.
pub(crate) fn oblong(draw: &mut Draw) -> Case {
    let size = oblong_size(draw);
    let wall_percent = draw.within(35..=85);
    random_walls(draw, size, wall_percent)
}

/// A single row.
pub(crate) fn row(draw: &mut Draw) -> Case {
    line(draw, Size { width: draw.size, height: 1 })
}

/// A single column.
pub(crate) fn column(draw: &mut Draw) -> Case {
    line(draw, Size { width: 1, height: draw.size })
}

/// Square halls, with a few doors between them.
pub(crate) fn halls(draw: &mut Draw) -> Case {
    /// Odd, so that the halls of a large castle do not line up with a machine's words.
    const MAX_HALL_SIDE: usize = 37;
    const DOOR_PERCENT: usize = 1;

    let hall_side = (draw.size / 4).clamp(2, MAX_HALL_SIDE);
    let hall_of = |pos: Pos| Pos::new(pos.row / hall_side, pos.col / hall_side);
    from_walls(Size::square(draw.size), |a, b| {
        hall_of(a) != hall_of(b) && !draw.chance(DOOR_PERCENT)
    })
}

/// Branching rooms without loops: a door opens only between cells that are not yet connected.
pub(crate) fn maze(draw: &mut Draw) -> Case {
    let size = Size::square(draw.size);
    let door_percent = draw.within(55..=80);
    let mut rooms = DisjointSets::new(size.cells());
    from_walls(size, |a, b| {
        if !draw.chance(door_percent) {
            return true;
        }
        let were_apart = rooms.join(size.index(a), size.index(b));
        !were_apart
    })
}

/// Rooms of nearly equal size: two rooms may merge only while they stay within a limit.
pub(crate) fn patches(draw: &mut Draw) -> Case {
    const MERGE_PERCENT: usize = 60;

    let size = oblong_size(draw);
    let max_room_size = draw.within(2..=draw.size + 2);
    let mut rooms = DisjointSets::new(size.cells());
    from_walls(size, |a, b| {
        let near = size.index(a);
        let far = size.index(b);
        if rooms.root(near) == rooms.root(far) {
            return false;
        }
        let fits = rooms.size(near) + rooms.size(far) <= max_room_size;
        if fits && draw.chance(MERGE_PERCENT) {
            rooms.join(near, far);
            return false;
        }
        true
    })
}

/// Several best walls: of many `patches`, the one that tests the tie-break hardest.
pub(crate) fn ties(draw: &mut Draw) -> Case {
    const CELLS_TO_TRY: usize = 20_000;
    const MAX_TRIES: usize = 400;

    let wanted_side = [North, East][draw.in_turn(2)];
    let tries = (CELLS_TO_TRY / draw.size.pow(2)).min(MAX_TRIES);
    draw.best_of(tries, patches, |case| tie_score(case, wanted_side))
}

/// Scores a castle by the wrong tie-breaks that it shows up. Each counts more than all after it.
fn tie_score(case: &Case, wanted_side: Direction) -> usize {
    let walls = best_walls(case);
    let Some((winner, losers)) = walls.split_first() else { return 0 };
    let in_same_column = |loser: &Wall| loser.cell.col == winner.cell.col;

    // A north wall should beat its own cell's east wall, and an east wall a north wall above it.
    let tests_the_sides = |loser: &Wall| match wanted_side {
        North => loser.side == East && loser.cell == winner.cell,
        _ => loser.side == North && in_same_column(loser),
    };
    let is_further_south = |loser: &Wall| loser.cell.row > winner.cell.row;
    let is_straight_above =
        |loser: &Wall| in_same_column(loser) && loser.cell.row < winner.cell.row;

    let mut score = 0;
    if winner.side == wanted_side && losers.iter().any(tests_the_sides) {
        score += 4;
    }
    if losers.iter().any(is_further_south) {
        score += 2;
    }
    if losers.iter().any(is_straight_above) {
        score += 1;
    }
    score
}

/// Every wall that gives the largest room, the winner of the tie-break first.
fn best_walls(case: &Case) -> Vec<Wall> {
    let best_size = reference::solve(case).largest_after_removal;
    let rooms = reference::find_rooms(case);
    let mut walls: Vec<Wall> = case
        .size()
        .positions()
        .flat_map(|cell| [Wall { cell, side: North }, Wall { cell, side: East }])
        .filter(|&wall| rooms.size_after_removing(wall) == Some(best_size))
        .collect();
    walls.sort_by_key(|wall| wall.tie_break_key());
    walls
}

/// Wide and tall in turn.
fn oblong_size(draw: &mut Draw) -> Size {
    let long = draw.size;
    let short = draw.within(long.min(2)..=long - 1);
    if draw.in_turn(2) == 0 {
        Size { width: long, height: short }
    } else {
        Size { width: short, height: long }
    }
}

fn line(draw: &mut Draw, size: Size) -> Case {
    let wall_percent = draw.within(20..=70);
    random_walls(draw, size, wall_percent)
}

fn random_walls(draw: &mut Draw, size: Size, wall_percent: usize) -> Case {
    from_walls(size, |_, _| draw.chance(wall_percent))
}
