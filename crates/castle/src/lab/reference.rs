//! The plain solver: flood each room, then try every wall in the order of preference.

use gridlab_core::{Direction, Grid, Pos};

use super::case::Case;
use super::editions::{Answers, Wall};

pub(crate) struct Rooms {
    /// Each cell's room. Rooms are numbered in the order of their first cells.
    pub(crate) of: Grid<usize>,
    pub(crate) sizes: Vec<usize>,
}

pub(crate) fn solve(case: &Case) -> Answers {
    let (size, rooms) = (case.size(), rooms(case));
    let largest = rooms.sizes.iter().copied().max().unwrap_or(0);
    let mut answers =
        Answers { rooms: rooms.sizes.len(), largest, largest_after_removal: largest, wall: None };
    for col in 0..size.width {
        for row in (0..size.height).rev() {
            for side in [Direction::North, Direction::East] {
                let cell = Pos::new(row, col);
                let Some(next) = size.step(cell, side) else { continue };
                let (a, b) = (rooms.of[cell], rooms.of[next]);
                if a != b && rooms.sizes[a] + rooms.sizes[b] > answers.largest_after_removal {
                    answers.largest_after_removal = rooms.sizes[a] + rooms.sizes[b];
                    answers.wall = Some(Wall { cell, side });
                }
            }
        }
    }
    answers
}

pub(crate) fn rooms(case: &Case) -> Rooms {
    const UNSEEN: usize = usize::MAX;
    let mut rooms = Rooms { of: Grid::filled(case.size(), UNSEEN), sizes: Vec::new() };
    for start in case.size().positions() {
        let (room, mut size, mut stack) = (rooms.sizes.len(), 0, vec![start]);
        while let Some(pos) = stack.pop() {
            if rooms.of[pos] == UNSEEN {
                rooms.of[pos] = room;
                size += 1;
                let open = Direction::ALL.into_iter().filter(|&side| !case.has_wall(pos, side));
                stack.extend(open.filter_map(|side| case.size().step(pos, side)));
            }
        }
        if size > 0 {
            rooms.sizes.push(size);
        }
    }
    rooms
}
