//! The plain solver. The fast one is tested against it, and shares no code with it.
//!
//! 1. Flood each room, giving its cells the room's number and counting them.
//! 2. Look at every wall. If the rooms on its two sides differ, removing it adds their sizes.
//!
//! ```text
//! +---+---+---+
//! | 0   0 | 1 |     Room 0 has 3 cells, room 1 has 2, and room 2 has 1.
//! +---+   +   +
//! | 2 | 0 | 1 |     Removing a wall between rooms 0 and 1 gives 3 + 2 = 5 cells.
//! +---+---+---+
//! ```
//!
//! No wall is really removed, and nothing is flooded twice, so the time is O(cells).

use gridlab_core::{Direction, Grid, Pos};

use super::answers::{Answers, Wall};
use crate::lab::cases::case::Case;

/// The room number of a cell that no flood has reached yet.
const NO_ROOM: usize = usize::MAX;

/// A castle's rooms, numbered from 0 in the order of their first cells.
pub(crate) struct Rooms {
    /// The number of each cell's room.
    pub(crate) room_of: Grid<usize>,
    /// How many cells each room has.
    pub(crate) sizes: Vec<usize>,
}

/// Counts the rooms, and finds the largest room and the best wall to remove.
pub(crate) fn solve(case: &Case) -> Answers {
    let rooms = find_rooms(case);
    let largest = rooms.largest();

    // Walls are tried in the order that breaks ties: west to east, then south to north, then a
    // cell's north wall before its east wall. So only a strictly better wall replaces the best.
    // Two sides are enough, since a cell's south and west walls belong to its neighbours too.
    let mut best_size = largest;
    let mut best_wall = None;
    for col in 0..case.size().width {
        for row in (0..case.size().height).rev() {
            for side in [Direction::North, Direction::East] {
                let wall = Wall { cell: Pos::new(row, col), side };
                let Some(size) = rooms.size_after_removing(wall) else { continue };
                if size > best_size {
                    best_size = size;
                    best_wall = Some(wall);
                }
            }
        }
    }

    Answers { rooms: rooms.sizes.len(), largest, largest_after_removal: best_size, wall: best_wall }
}

/// Starts a new room at every cell that no earlier room has taken.
pub(crate) fn find_rooms(case: &Case) -> Rooms {
    let mut room_of = Grid::filled(case.size(), NO_ROOM);
    let mut sizes = Vec::new();
    for start in case.size().positions() {
        if room_of[start] == NO_ROOM {
            let room = sizes.len();
            let size = flood(case, start, room, &mut room_of);
            sizes.push(size);
        }
    }
    Rooms { room_of, sizes }
}

/// Gives the number `room` to every cell that can be walked to from `start`, and counts them.
///
/// It keeps a stack of its own, because recursion would go as deep as the room is large.
fn flood(case: &Case, start: Pos, room: usize, room_of: &mut Grid<usize>) -> usize {
    let mut size = 0;
    let mut stack = vec![start];
    room_of[start] = room;
    while let Some(cell) = stack.pop() {
        size += 1;
        for side in Direction::ALL {
            if case.has_wall(cell, side) {
                continue;
            }
            let Some(next) = case.size().step(cell, side) else { continue };
            // A cell is numbered as it goes on the stack, so it never goes on twice.
            if room_of[next] == NO_ROOM {
                room_of[next] = room;
                stack.push(next);
            }
        }
    }
    size
}

impl Rooms {
    /// The size of the largest room.
    pub(crate) fn largest(&self) -> usize {
        self.sizes.iter().copied().max().unwrap_or(0)
    }

    /// The size of the room that removing `wall` makes, or `None` if that joins nothing.
    pub(crate) fn size_after_removing(&self, wall: Wall) -> Option<usize> {
        // The outer wall has no cell behind it.
        let behind = self.room_of.size().step(wall.cell, wall.side)?;
        let near_room = self.room_of[wall.cell];
        let far_room = self.room_of[behind];
        if near_room == far_room {
            // The trap: adding the two sizes here would count one room twice.
            return None;
        }
        Some(self.sizes[near_room] + self.sizes[far_room])
    }
}
