//! Label the rooms once, then look at the walls between different rooms.
//!
//! ```text
//! +---+---+---+
//! | a   a | b |     Removing a wall joins the rooms on its two sides,
//! +---+   +   +     so it gives the sum of their sizes, unless both
//! | c | a | b |     sides are the same room.
//! +---+---+---+
//! ```

use gridlab_core::{Border, Components, Engine};

use crate::model::Castle;

/// What a castle's editions ask for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Answer {
    /// The number of rooms.
    pub rooms: usize,
    /// The size of the largest room.
    pub largest: usize,
    /// The largest size that removing one wall can give.
    pub largest_after_removal: usize,
    /// The wall that gives it, unless there is only one room. Of equals it is at the westmost cell,
    /// then the southmost, then north before east.
    pub wall: Option<Border>,
}

/// The rooms of `castle`, in about O(cells). [`Components::at`] gives a cell's room, and
/// [`Components::labels`] numbers the rooms of all cells.
pub fn rooms(castle: &Castle, engine: &Engine) -> Components {
    Components::between_walls(&castle.west, &castle.north, engine)
}

/// Solves `castle`, in about O(cells).
pub fn solve(castle: &Castle, engine: &Engine) -> Answer {
    let rooms = rooms(castle, engine);
    let wall = rooms.best_border(engine);
    let largest_after_removal = match wall {
        Some(wall) => wall.joined,
        None => rooms.largest(),
    };
    Answer { rooms: rooms.count(), largest: rooms.largest(), largest_after_removal, wall }
}
